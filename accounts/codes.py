"""Short codes that people read out, copy by hand and type on phones."""

import unicodedata
from hashlib import sha256

from django.utils.crypto import get_random_string

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L
LONGEST_INPUT = 300  # normalising a run of accents takes quadratic time


def new_code(length: int) -> str:
    return get_random_string(length, ALPHABET)


def read_code(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed[:LONGEST_INPUT])
    return "".join(filter(str.isalnum, plain)).upper()


def fingerprint(code: str) -> str:
    """What is stored of a secret code. Such codes are too long to guess, so no salt is needed."""
    return sha256(read_code(code).encode()).hexdigest()
