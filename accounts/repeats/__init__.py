"""Makes every form safe to send twice: the view runs once, and a repeat gets the same answer."""
