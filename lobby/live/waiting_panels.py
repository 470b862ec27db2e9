"""The panels of a room between games."""

from msgspec import Struct, structs

from lobby.games import Fragment, Panels
from lobby.live.people_panels import PeoplePanels, Person
from lobby.matches import roster
from lobby.models import Member
from lobby.table import Table


class Waiting(Struct, frozen=True):
    may_sit: bool
    size: int
    needed: int  # the fewest seats that can start
    most: int
    missing: int
    surplus: int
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
    def __init__(self, table: Table, panels: PeoplePanels) -> None:
        seated, sizes, game, room = table.seated, table.sizes, table.game, table.room
        size, people = len(seated), sum(1 for sitter in seated if sitter.user_id)
        awaited = {sitter.pk for sitter in table.awaited}
        faces = (face for m, face in zip(seated, panels.faces, strict=True) if m.pk in awaited)
        self.unready = Fragment("lobby/live/names.html", tuple(faces))
        if fixed := game.fixed_size(table.options):
            fitting, offered = range(fixed, fixed + 1), [fixed]
        else:
            fitting, offered = sizes, sorted(game.usual_sizes)
        self.waiting = Waiting(
            may_sit=roster.has_room(table),
            size=size,
            needed=fitting[0],
            most=fitting[-1],
            missing=max(fitting[0] - size, 0),
            surplus=max(size - fitting[-1], 0),
            objection=table.objection or "",
            game=room.game,
            full=size >= sizes[-1],
            has_bots=people < size,
            awaits_someone=bool(awaited),
            usual_sizes=tuple(n for n in offered if n in sizes and n >= people),
            host_starts=not (game.starts_by_itself and people),
            starts_at=f"{room.starts_at.timestamp():.2f}" if room.starts_at else "",
        )
        places, sitters = (
            range(1, max(size, fitting[0]) + 1),
            dict(enumerate(panels.seated(table), 1)),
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
