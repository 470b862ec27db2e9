"""Watching a finished run again. It reads the journal, and applies no intent."""
