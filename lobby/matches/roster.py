"""Who sits where, between games."""

from itertools import count
from random import SystemRandom

from lobby.kit.rules import Refused
from lobby.models import Member
from lobby.table import Table


def require_waiting(table: Table) -> None:
    if table.match is not None:
        raise Refused("game_started")


def find(table: Table, member_id: int) -> Member:
    for member in table.members:
        if member.pk == member_id:
            return member
    raise Refused("no_such_member")


def has_room(table: Table) -> bool:
    """A person always gets a seat before a bot does."""
    return sum(1 for member in table.seated if member.user_id) < table.sizes[-1]


def sit(table: Table, member: Member) -> None:
    require_waiting(table)
    if member.seat:
        return
    if not has_room(table):
        raise Refused("table_full")
    bots = [bot for bot in table.seated if bot.user_id is None]
    member.replaced_bot = bool(bots) and not _is_short(table)
    if member.replaced_bot:
        drop(table, bots[-1])
    member.seat = len(table.seated) + 1
    member.save(update_fields=["seat", "replaced_bot"])


def _is_short(table: Table) -> bool:
    """Whether it takes more seats than these before the game can start."""
    size = len(table.seated)
    fitting = [n for n in table.sizes if not table.game.objection(table.options, n)]
    return size not in fitting and any(n > size for n in fitting)


def stand(table: Table, member: Member) -> None:
    require_waiting(table)
    _free_seat(table, member)
    member.seat, member.is_ready, member.replaced_bot = None, False, False
    member.save(update_fields=["seat", "is_ready", "replaced_bot"])
    close_gaps(table)


def _free_seat(table: Table, member: Member) -> None:
    if member.seat and member.replaced_bot:
        seat_bot(table, member.seat)


def set_ready(table: Table, member: Member, ready: bool) -> None:
    require_waiting(table)
    if member.seat is None:
        raise Refused("not_seated")
    member.is_ready = ready
    member.save(update_fields=["is_ready"])


def add_bot(table: Table) -> None:
    require_waiting(table)
    if len(table.seated) >= table.sizes[-1]:
        raise Refused("table_full")
    seat_bot(table, len(table.seated) + 1)


def remove_bot(table: Table) -> None:
    require_waiting(table)
    if not (bots := [member for member in table.seated if member.user_id is None]):
        raise Refused("no_such_member")
    drop(table, bots[-1])


def fill(table: Table, size: int) -> None:
    """Adds or removes bots until the table has this size."""
    require_waiting(table)
    if size not in table.sizes:
        raise Refused("table_size")
    while len(table.seated) < size:
        add_bot(table)
    while len(table.seated) > size and any(member.user_id is None for member in table.seated):
        remove_bot(table)


def draw_seats(table: Table) -> None:
    seated = table.seated
    SystemRandom().shuffle(seated)
    for seat, member in enumerate(seated, 1):
        member.seat = seat
    Member.objects.bulk_update(seated, ["seat"])


def seat_bot(table: Table, seat: int) -> None:
    taken = {member.bot_number for member in table.members}
    number = next(number for number in count() if number not in taken)
    table.members.append(Member.objects.create(room=table.room, seat=seat, bot_number=number))


def drop(table: Table, member: Member) -> None:
    table.members.remove(member)
    member.delete()
    if table.match is None:
        _free_seat(table, member)
        close_gaps(table)


def close_gaps(table: Table) -> None:
    for seat, member in enumerate(table.seated, 1):
        if member.seat != seat:
            member.seat = seat
            member.save(update_fields=["seat"])
