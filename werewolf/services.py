"""Every change to saved boards."""

from collections.abc import Sequence

from accounts.models import User
from lobby.kit.rules import Refused
from werewolf.models import SavedBoard
from werewolf.rules.boards import check_board, write_board
from werewolf.rules.card import Role

MOST_SAVED_BOARDS = 50


def save_board(owner: User, name: str, cards: Sequence[Role]) -> None:
    """Replaces the owner's board of that name, if there is one."""
    check_board(cards)
    if SavedBoard.objects.filter(owner=owner).exclude(name=name).count() >= MOST_SAVED_BOARDS:
        raise Refused("too_many_boards")
    SavedBoard.objects.update_or_create(
        owner=owner, name=name, defaults={"cards": write_board(cards)}
    )


def forget_board(owner: User, board_id: int) -> None:
    SavedBoard.objects.filter(owner=owner, pk=board_id).delete()
