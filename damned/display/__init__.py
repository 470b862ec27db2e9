"""Views and events, made ready for templates."""
