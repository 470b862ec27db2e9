"""Names, texts and rendering that all pages and games share."""
