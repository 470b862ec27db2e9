"""Health, metrics, logs, backups and retention."""
