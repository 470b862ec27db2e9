"""A guest's saved boards, when they are brought to an account."""

from collections.abc import Iterator
from itertools import count

from django.utils.translation import gettext as _

from accounts import merging
from accounts.models import User

STEM = 34  # leaves room for a number in a board's name


def describe(guest: User, heir: User) -> Iterator[str]:
    if boards := guest.werewolf_boards.count():
        yield _("Saved boards: %(count)d") % {"count": boards}


def prepare(guest: User, heir: User) -> None:
    """A board is numbered if the account has other cards under its name."""
    own = dict(heir.werewolf_boards.values_list("name", "cards"))
    boards = list(guest.werewolf_boards.all())
    taken = {*own, *(board.name for board in boards)}
    for board in boards:
        if own.get(board.name, board.cards) != board.cards:
            names = (f"{board.name[:STEM]} ({number})" for number in count(2))
            board.name = next(name for name in names if name not in taken)
            board.save(update_fields=["name"])
            taken.add(board.name)


merging.register("werewolf", prepare, describe)
