"""Django's sessions in the database."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):  # the class's name is part of every session's signature
    def __init__(self, session_key: str | None = None) -> None:
        """A cookie that can be no key gets a new session. PostgreSQL would raise at a NUL."""
        is_key = session_key is not None and session_key.isascii() and session_key.isalnum()
        super().__init__(session_key if is_key else None)
