"""The two database backends, and migrating at start-up."""
