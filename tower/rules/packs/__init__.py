"""The packs that a run is played with."""
