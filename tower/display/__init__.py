"""Puts views and events into words and pictures. Nothing here sees a run's state."""
