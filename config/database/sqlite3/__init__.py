"""Django's backend, with writers that take turns."""
