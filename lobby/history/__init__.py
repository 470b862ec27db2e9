"""Finished matches: lists, transcripts and summaries."""
