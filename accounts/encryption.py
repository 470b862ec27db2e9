"""Encrypts what is kept for one browser, under a secret that only that browser stores."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac


def seal(content: bytes, secret: str) -> str:
    return _cipher(secret).encrypt(content).decode()


def unseal(sealed: str, secret: str) -> bytes | None:
    """None unless it was sealed with this secret."""
    try:
        return _cipher(secret).decrypt(sealed)
    except InvalidToken:
        return None


def _cipher(secret: str) -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac(__name__, secret, algorithm="sha256").digest()))
