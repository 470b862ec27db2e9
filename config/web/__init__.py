"""Middleware and routes that belong to no app."""
