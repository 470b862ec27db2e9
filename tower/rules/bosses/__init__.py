"""One file for each boss. Its mechanic takes the place of every third turn."""
