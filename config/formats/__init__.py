"""Corrections to Django's formats, by language."""
