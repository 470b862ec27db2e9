"""Werewolf's own pages."""
