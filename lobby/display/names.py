"""Tells apart people of one name."""

from collections import Counter
from collections.abc import Iterable

from accounts.models import User
from accounts.names import name_key
from lobby.models import Member, Player


def distinct_names(sitters: Iterable[Member | Player]) -> dict[int, str]:
    return distinct_user_names(sitter.user for sitter in sitters if sitter.user)


def distinct_user_names(people: Iterable[User]) -> dict[int, str]:
    """By user. A guest or a program gives way, with a number, to an account of the same name."""
    users = {user.id: user for user in people}
    names: dict[int, str] = {}
    bearers: Counter[str] = Counter()
    for user in sorted(users.values(), key=lambda user: (user.is_program, user.is_guest, user.id)):
        key = name_key(user.name)
        bearers[key] += 1
        names[user.id] = user.name if bearers[key] == 1 else f"{user.name} ({bearers[key]})"
    return names
