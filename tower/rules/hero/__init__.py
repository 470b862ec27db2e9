"""What the hero has and does."""
