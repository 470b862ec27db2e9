"""Where a bot means to go, and why."""

from damned.bots import aims, beliefs, escape, planning
from damned.rules.board import HALL, Function, Number
from damned.rules.commands import Command
from damned.rules.forecast import forecast
from damned.rules.talk import Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

RULED_OUT = 0.02


def _plan(view: View, people: frozenset[Seat]) -> planning.Ends:
    """Easy bots take the first plan that comes to mind."""
    return planning.destinations(view, people, 1 if view.cast.is_easy else planning.EFFORT)


def move(view: View, me: Secrets, people: frozenset[Seat]) -> Command:
    if own := aims.own_move(view, me, people):
        return own
    plain = {m.to: m for m in view.choices[::-1] if m.key in (None, "unlock")}
    if view.manor.moves_left > 1:
        return plain.get(_plan(view, people)[me.seat]) or view.choices[0]
    rooms = beliefs.private(view, me, people).rooms
    wanted = (
        None if aims.goes_alone(view, me, people) else way_out(view, me, people).room_for(me.seat)
    )
    if me.safe and me.safe in view.manor.board.locked and len(plain) > 1:
        plain.pop(me.safe, None)
    return plain.get(wanted) or plain[max(plain, key=lambda room: rooms.get(room or HALL, 0))]


def way_out(view: View, me: Secrets, people: frozenset[Seat]) -> escape.Escape:
    """The table's choice, since victims who scatter all lose, unless this one knows better."""
    agreed, own = (
        escape.best(view, beliefs.public(view, people), people),
        beliefs.private(view, me, people),
    )
    if own.rooms[agreed.room_for(me.seat)] < RULED_OUT and agreed.other_room is None:
        return escape.best(view, own, people)
    return agreed


def announcement(view: View, me: Secrets, people: frozenset[Seat]) -> Command:
    """This seat's part in the plan, as a claim."""
    ends, manor = _plan(view, people), view.manor
    room, pawn = ends[me.seat], manor[me.seat]
    for seat in manor.seats:
        manor = manor.with_pawn(seat, room=ends[seat])
    function, outlook = manor.board[room].function, forecast(manor, room)
    if function is Function.DEFUSE and outlook.users:
        return Command("claim", topic=Topic.DEFUSE, subject=room)
    if function in (Function.UPGRADE, Function.DOWNGRADE) and (partners := manor.partners(me.seat)):
        return Command("claim", topic=Topic.MERGE, subject=room, partner=partners[0])
    uses = {Function.CURE: Why.CURE, Function.CLUE: Why.DRAW, Function.WATCH: Why.WATCH}
    why = uses.get(function) if me.seat in outlook.users else None
    if room in manor.board.locked and pawn.key:
        why = why or Why.UNLOCK
    elif manor.key_finder(room) == me.seat and manor.board.locked:
        why = why or Why.KEY
    elif not outlook.users and outlook.asked_first[:1] == (me.seat,):
        why = why or Why.DISCARD
    return Command("claim", topic=Topic.HEADING, subject=room, why=why or Why.WAIT)


def safe_room(view: View, me: Secrets, people: frozenset[Seat]) -> Command:
    """The room to propose. An EX that goes alone sends the others to its second choice."""
    belief = beliefs.private(view, me, people)
    ranked = sorted(belief.rooms, key=lambda room: -belief.rooms[room])
    room, is_split = ranked[0], False
    if aims.goes_alone(view, me, people):
        room = ranked[1]
    elif view.manor.moves_left == 1:
        plan = way_out(view, me, people)
        room, is_split = plan.room_for(me.seat), me.seat in plan.others
    why = Why.SPLIT if is_split else _why_safe(view, me, belief, room)
    return Command("claim", topic=Topic.SAFE, subject=room, why=why)


def _why_safe(view: View, me: Secrets, belief: beliefs.Belief, room: Number) -> Why:
    manor = view.manor
    proposals = (c for c in view.claims if c.topic is Topic.SAFE and c.round == manor.round)
    if any(claim.subject == room and claim.seat != me.seat for claim in proposals):
        return Why.TOGETHER
    ruled_out = {number for claim in view.claims for number in claim.rules_out(manor.board)}
    left = len(manor.board.numbers) - len(ruled_out)
    if room in ruled_out:
        return Why.HIDDEN
    if left == 1:
        return Why.LAST_LEFT
    return Why.EARLY if belief.rooms[room] < 0.25 and manor.moves_left > 1 else Why.LIKELIEST
