"""The safe room: which one a bot proposes and why, and where it ends the game."""

from damned.bots import beliefs, escape, planning, role_tactics
from damned.rules import record
from damned.rules.board import Number
from damned.rules.commands import Command
from damned.rules.moves import route
from damned.rules.talk import Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

RULED_OUT = 0.02
A_GUESS = 0.25
PLAIN_TO_ALL = 0.8


def way_out(view: View, me: Secrets, people: frozenset[Seat]) -> escape.Escape:
    """The table's choice, since victims who scatter all lose, unless this one knows better."""
    agreed = escape.best(view, beliefs.public(view, people), people)
    if agreed.other_room is None:
        own = beliefs.private(view, me, people)
        if own.rooms[agreed.room] < RULED_OUT:
            return escape.Escape(0, own.likeliest[0])
    return agreed


def last_room(view: View, me: Secrets, people: frozenset[Seat], rooms: list[Number]) -> Number:
    """Of those within reach. A traitor does not open the safe room for the others."""
    if me.safe in view.manor.board.locked:
        rooms = [room for room in rooms if room != me.safe] or rooms
    wanted = way_out(view, me, people).room_for(me.seat)
    if wanted in rooms and not role_tactics.goes_alone(view, me, people):
        return wanted
    odds = beliefs.private(view, me, people).rooms
    return max(rooms, key=lambda room: round(odds.get(room, 0), 9))


def favourite(view: View, me: Secrets, belief: beliefs.Belief) -> Number:
    """A traitor is never the first to name the safe room, unless all can see it."""
    first, second, *_ = belief.likeliest
    is_secret = first == me.safe and all(
        claim.subject != first for claim in record.on(view.claims, Topic.SAFE)
    )
    return second if is_secret and belief.rooms[first] < PLAIN_TO_ALL else first


def proposal(view: View, me: Secrets, people: frozenset[Seat]) -> Command:
    """An EX that goes alone sends the others to its second choice."""
    belief, why = beliefs.private(view, me, people), None
    room = favourite(view, me, belief)
    if role_tactics.goes_alone(view, me, people):
        room = belief.likeliest[1]
    elif view.manor.moves_left == 1:
        plan = way_out(view, me, people)
        room = plan.room_for(me.seat)
        why = Why.SPLIT if me.seat in plan.others else None
    elif agreed := [
        r for r in escape.proposals(view) if belief.rooms[r] > 0.9 * belief.rooms[room]
    ]:
        room = agreed[-1]
    return Command("claim", topic=Topic.SAFE, subject=room, why=why or _why(view, me, belief, room))


def _why(view: View, me: Secrets, belief: beliefs.Belief, room: Number) -> Why:
    manor, proposed, pawn = view.manor, escape.proposals(view), view.manor[me.seat]
    is_last = manor.moves_left == 1
    is_a_guess = belief.rooms[room] < A_GUESS and not is_last
    if room in proposed and not is_a_guess:
        if is_last and not route(manor.board, pawn.room, room):
            return Why.STRANDED
        return Why.POISONED if is_last and not pawn.cured else Why.TOGETHER
    news = record.on(record.since(view.claims, manor.round), Topic.SAFE, *beliefs.EVIDENCE)
    if is_last and proposed and news[-1].topic is not Topic.SAFE:
        return Why.NEW_PLAN
    ruled_out = {number for claim in view.claims for number in claim.rules_out(manor.board)}
    if room in ruled_out:
        return Why.HIDDEN
    if len(manor.board.numbers) - len(ruled_out) == 1:
        return Why.LAST_LEFT
    if is_a_guess:
        return Why.EARLY
    is_pending = set(planning.untold(manor, view.claims)).intersection(view.queue)
    return Why.PENDING if is_pending else Why.LIKELIEST
