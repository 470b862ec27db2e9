"""One file for each kind of monster. The Sentry has none: it is what every guard does."""
