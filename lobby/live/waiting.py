"""The panels of a room between games."""

from msgspec import Struct, structs

from lobby.games import Fragment, Panels
from lobby.live.company import Company, Person
from lobby.models import Member
from lobby.services import roster
from lobby.table import Table


class Waiting(Struct, frozen=True):
    may_sit: bool
    size: int
    missing: int
    objection: str
    game: str
    full: bool
    has_bots: bool
    awaits_someone: bool
    usual_sizes: tuple[int, ...]
    host_starts: bool
    starts_at: str  # while a countdown runs
    host: bool = False
    seated: bool = False
    ready: bool = False


class WaitingRoom:
    def __init__(self, table: Table, company: Company) -> None:
        seated, sizes, game, room = table.seated, table.sizes, table.game, table.room
        size, people = len(seated), sum(1 for sitter in seated if sitter.user_id)
        awaited = {sitter.pk for sitter in table.awaited}
        faces = (face for m, face in zip(seated, company.faces, strict=True) if m.pk in awaited)
        self.unready = Fragment("lobby/live/names.html", tuple(faces))
        self.waiting = Waiting(
            may_sit=roster.has_room(table),
            size=size,
            missing=max(sizes[0] - size, 0),
            objection=table.objection or "",
            game=room.game,
            full=size >= sizes[-1],
            has_bots=people < size,
            awaits_someone=bool(awaited),
            usual_sizes=tuple(n for n in sorted(game.usual_sizes) if n in sizes and n >= people),
            host_starts=not (game.starts_by_itself and people),
            starts_at=f"{room.starts_at.timestamp():.2f}" if room.starts_at else "",
        )
        places, sitters = (
            range(1, max(size, sizes[0]) + 1),
            dict(enumerate(company.seated(table), 1)),
        )
        self.ring = {
            "stage": Fragment("lobby/live/waiting_stage.html", (places, room.code)),
            **{f"face-{n}": _seat(sitters.get(n)) for n in places},
        }

    def panels(self, member: Member, host: bool) -> Panels:
        own = structs.replace(
            self.waiting, host=host, seated=member.seat is not None, ready=member.is_ready
        )
        controls = Fragment("lobby/live/waiting_controls.html", own, (self.unready,))
        return self.ring | {"controls": controls}


def _seat(sitter: Person | None) -> Fragment:
    if sitter is None:
        return Fragment("lobby/live/empty_seat.html")
    return Fragment("lobby/live/waiting_seat.html", sitter.ready, (sitter.face.portrait,))
