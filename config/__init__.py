"""Settings, URLs, ASGI, Celery, the duskhall command and the embedded server."""
