"""The embedded server and its limits."""
