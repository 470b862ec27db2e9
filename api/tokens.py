"""Who a token stands for: always a program, never the person who owns it."""

from accounts.codes import fingerprint, new_code
from accounts.models import User
from lobby.kit.rules import Refused

PREFIX = "dusk_"  # by which config.ops.logs and secret scanners know one
LENGTH = 40


def new_token() -> str:
    return PREFIX + new_code(LENGTH)


def program_of(authorization: str) -> User:
    """From the value of an Authorization header. Raises Refused."""
    scheme, _space, token = authorization.strip().partition(" ")
    active = User.objects.filter(is_active=True, owner__is_active=True)
    holders = active.filter(token__fingerprint=fingerprint(token))
    if scheme.lower() != "bearer" or (program := holders.first()) is None:
        raise Refused("bad_token")
    if program.is_banned:
        raise Refused("banned")
    return program
