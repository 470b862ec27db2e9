"""Views and events, turned into panels and sentences."""
