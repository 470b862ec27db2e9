"""Cells, paths and lines of sight."""
