"""Who would get a room's function if it were executed now, judged from public facts alone."""

from msgspec import Struct

from damned.rules.board import Function, Number
from damned.rules.manor import Manor
from lobby.kit.rules import Seat


class Forecast(Struct, frozen=True):
    users: tuple[Seat, ...] = ()  # one player, or a defusal's whole crew
    asked_first: tuple[Seat, ...] = ()  # who could use the room up by discarding
    idle: str = ""  # why nobody would use it


def forecast(manor: Manor, room: Number) -> Forecast:
    line = manor.occupants(room)
    match manor.board[room].function:
        case Function.CURE:
            return _first([seat for seat in line if not manor[seat].cured], "all_cured")
        case Function.CLUE if not manor.decks[0]:
            return Forecast(idle="deck_empty")
        case Function.CLUE:
            for place, seat in enumerate(line):
                if not manor[seat].level:
                    return Forecast((seat,), line[:place])
            return Forecast(asked_first=line, idle="all_hold_cards")
        case Function.WATCH:
            return _first(list(line) if manor.watchable() else [], "nothing_to_watch")
        case Function.UPGRADE | Function.DOWNGRADE:
            return _first([seat for seat in line if manor.partners(seat)], "no_pair")
        case Function.DEFUSE:
            why = manor.why_no_defusal()
            return Forecast(idle=why) if why else Forecast(manor.crew())
    return Forecast(idle="hall")


def _first(able: list[Seat], otherwise: str) -> Forecast:
    return Forecast((able[0],)) if able else Forecast(idle=otherwise)
