"""Fills a throwaway hall's database before its server starts. It runs as a process of its own."""
