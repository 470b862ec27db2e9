"""Where a bot means to go, and why."""

from msgspec import structs

from damned.bots import beliefs, planning, role_tactics, safe_room
from damned.rules import record
from damned.rules.board import HALL, Function, Number
from damned.rules.cards import MERGES
from damned.rules.commands import Command
from damned.rules.events import Claim
from damned.rules.forecast import forecast
from damned.rules.manor import Manor
from damned.rules.talk import ABOUT_A_CARD, REQUEST_REASONS, Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

_USES = {Function.CURE: Why.CURE, Function.CLUE: Why.DRAW, Function.WATCH: Why.WATCH}


def move(view: View, me: Secrets, people: frozenset[Seat]) -> Command:
    if own := role_tactics.own_move(view, me, people):
        return own
    plain = {m.to or HALL: m for m in view.choices[::-1] if m.key in (None, "unlock")}
    if view.manor.moves_left > 1:
        return plain[_next_room(view, me, people, list(plain))]
    return plain[safe_room.last_room(view, me, people, list(plain))]


def _next_room(view: View, me: Secrets, people: frozenset[Seat], rooms: list[Number]) -> Number:
    """The one that it promised, unless something has happened since that bears on it."""
    manor, today = view.manor, record.since(view.claims, view.manor.round)
    said = planning.expected(today)
    moved = {seat: manor[seat].room for seat in view.order[: view.order.index(me.seat)]}
    if (promised := said.get(me.seat, -1)) in rooms:
        strays = [(said.get(seat), room) for seat, room in moved.items() if said.get(seat) != room]
        is_upset = any(room in _worked_with(manor, promised) for pair in strays for room in pair)
        is_late = manor.moves_left == 2 and bool(strays or _news_after(today, me.seat))
        if view.cast.is_easy or not (is_upset or is_late):
            return promised
    return planning.best_room(view, people, said | moved, rooms)


def _worked_with(manor: Manor, room: Number) -> list[Number]:
    """The rooms whose occupants matter to someone in this one."""
    if manor.board[room].function is Function.DEFUSE:
        return manor.board.rooms_for(Function.DEFUSE)
    return [] if room == HALL else [room]


def _news_after(claims: record.Claims, seat: Seat) -> list[Claim]:
    """The evidence that came after this seat had spoken, among one round's claims."""
    last = max((n for n, claim in enumerate(claims) if claim.seat == seat), default=0)
    return [claim for claim in claims[last + 1 :] if claim.topic in beliefs.EVIDENCE]


def excuse(view: View, me: Secrets) -> Command | None:
    """Nobody may speak while moving, so a bot that left its word explains in its next speech."""
    manor, round = view.manor, view.manor.round - 1
    claims = tuple([c for c in record.since(view.claims, round) if c.round == round])
    promise = next((c for c in claims if c.seat == me.seat and c.destination is not None), None)
    if promise is None or (room := promise.destination or HALL) == manor[me.seat].room:
        return None
    said, shared = planning.expected(claims), _worked_with(manor, room)
    absent = [s for s, r in said.items() if s != me.seat and r in shared and manor[s].room != r]
    if room in manor.board.locked and not manor[me.seat].key:
        why = Why.BARRED
    elif promise.topic is not Topic.HEADING and absent:
        why = Why.STOOD_UP
    elif room != HALL and any(said.get(seat) != room for seat in manor.occupants(room)):
        why = Why.TAKEN
    elif any(claim.topic in ABOUT_A_CARD for claim in _news_after(claims, me.seat)):
        why = Why.LATE_CARD
    else:
        why = Why.RETHOUGHT
    return Command("claim", topic=Topic.HEADING, subject=room, why=why)


def _as_planned(view: View, people: frozenset[Seat]) -> Manor:
    manor, ends = view.manor, planning.destinations(view, people)
    return manor.with_rooms({seat: ends[seat] for seat in manor.seats})


def announcement(view: View, me: Secrets, people: frozenset[Seat]) -> Command:
    """This seat's part in the plan, as a claim."""
    return _part(_as_planned(view, people), me.seat)


def _part(planned: Manor, seat: Seat) -> Command:
    room, board = planned[seat].room, planned.board
    function, outlook = board[room].function, forecast(planned, room)
    if function is Function.DEFUSE and outlook.users:
        return Command("claim", topic=Topic.DEFUSE, subject=room)
    if function in MERGES and (partners := planned.partners(seat)):
        return Command("claim", topic=Topic.MERGE, subject=room, partner=partners[0])
    if seat in outlook.users and function in _USES:
        why = _USES[function]
    elif room in board.locked and planned[seat].key:
        why = Why.UNLOCK
    elif planned.key_finder(room) == seat and board.locked:
        why = Why.KEY
    elif not outlook.users and outlook.asked_first[:1] == (seat,):
        why = Why.DISCARD
    else:
        why = Why.NEAR if planned.moves_left == 2 else Why.WAIT
    return Command("claim", topic=Topic.HEADING, subject=room, why=why)


def request(view: View, people: frozenset[Seat]) -> Command | None:
    """People cannot work the plan out as bots do, so one who has a job in it is told."""
    told = planning.expected(record.since(view.claims, view.manor.round))
    for person in sorted(people.difference(told)):
        part = _part(_as_planned(view, people), person)
        if (why := Why.CREW if part.topic is Topic.DEFUSE else part.why) in REQUEST_REASONS:
            return structs.replace(part, topic=Topic.HEADING, why=why, partner=person)
    return None
