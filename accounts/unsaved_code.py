"""A new recovery code, which stays in the session, sealed, until its owner has saved it."""

from django.http import HttpRequest

from accounts.codes import fingerprint
from accounts.encryption import seal, unseal
from accounts.models import User
from accounts.repeats.tokens import browser_secret

KEY = "unsaved_recovery_code"


def hold(request: HttpRequest, code: str, onward: str) -> None:
    request.session[KEY] = {"code": seal(code.encode(), browser_secret(request)), "onward": onward}


def read(request: HttpRequest) -> str | None:
    """None too if another device has replaced it since."""
    user = request.user
    if not (isinstance(user, User) and (held := request.session.get(KEY))):
        return None
    code = (unseal(held["code"], browser_secret(request)) or b"").decode()
    return code if fingerprint(code) == user.recovery_fingerprint else None


def lead_on_to(request: HttpRequest, onward: str) -> str:
    """Gives the address that confirming led to until now."""
    held = request.session[KEY]
    request.session[KEY] = held | {"onward": onward}
    return str(held["onward"])


def confirm(request: HttpRequest) -> str | None:
    """Forgets the code, and gives the address that its owner was on the way to."""
    onward: str | None = request.session.pop(KEY, {}).get("onward")
    return onward
