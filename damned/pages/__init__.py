"""Pages outside a room."""
