"""Hits, their consequences, and the monsters' turn."""
