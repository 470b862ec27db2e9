"""What the traitor, the EX and the SP do differently from a plain victim."""

from damned.bots import beliefs, escape, routes
from damned.rules.board import HALL, Function, Number
from damned.rules.cards import Card, Role, level_of, possible_cards, ruled_out_by
from damned.rules.commands import Command
from damned.rules.forecast import forecast
from damned.rules.manor import END_ROUND, Bomb
from damned.rules.state import Phase
from damned.rules.talk import ABOUT_A_CARD, Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

EXPOSED = 0.75  # the table's suspicion at which there is no cover left to keep
A_LOST_CAUSE = 0.05
TIMID = 0.3
A_CROWD = 3  # in a crew of this size a saboteur can hide


def card_to_claim(view: View, me: Secrets, card: Card) -> Card:
    """At each level, a traitor passes off one card of its own as the one that hides the safe room.

    Its past claims are its memory, so it never tells two stories about one card.
    """
    if me.safe is None:
        return card
    told = {c.subject for c in view.claims if c.seat == me.seat and c.topic in ABOUT_A_CARD}
    if card in told:
        return card
    level, board = level_of(card), view.manor.board
    alike = (c for c in possible_cards(len(view.manor.pawns)) if level_of(c) == level)
    cover = next(lie for lie in alike if me.safe in ruled_out_by(lie, board))
    if cover in told:
        watched = {sighting.card for sighting in me.hand.sightings}
        untold = (c for c in me.hand.known if level_of(c) == level and c not in told | watched)
        return cover if card == next(untold, None) else card
    is_unseen = card == me.hand.card and not view.manor[me.seat].watched
    # A suspected traitor tells the truth: it is doubted, so a lie would reveal the safe room.
    bluffs = any(me.seat in crew for crew in view.spoiled) and not _has_lied(view, me)
    return cover if is_unseen and (view.cast.is_easy or not bluffs) else card


def _has_lied(view: View, me: Secrets, by_round: int = END_ROUND) -> bool:
    own = (claim for claim in view.claims if claim.seat == me.seat and claim.round <= by_round)
    return any(me.safe in claim.rules_out(view.manor.board) for claim in own)


def framed(view: View, me: Secrets) -> tuple[Seat, Card] | None:
    """Whom a traitor calls a liar: the first player whose card it watched, and that card.

    Accusing draws attention, so a traitor that has lied accuses nobody. Nor does it make a charge
    that a second watcher or a sabotage has refuted in advance. One that it has made, it keeps.
    """
    if me.safe is None or view.cast.is_easy or view.cast.temperament(me.seat).boldness < TIMID:
        return None
    if not me.hand.sightings:
        return None
    seat, card, round, _ = me.hand.sightings[0]
    if any(claim.seat == me.seat and claim.why is Why.OTHER_CARD for claim in view.claims):
        return seat, card
    is_vouched_for = any(c.topic is Topic.SEEN and c.subject == card for c in view.claims)
    has_an_alibi = any(seat not in crew for crew in view.spoiled)
    return None if is_vouched_for or has_an_alibi or _has_lied(view, me, round) else (seat, card)


def sabotages(view: View, me: Secrets, people: frozenset[Seat]) -> bool:
    table, is_bomb = beliefs.public(view, people), view.phase is Phase.DEFUSE
    boldness = view.cast.temperament(me.seat).boldness
    is_second = view.manor.bomb is Bomb.HALF
    if me.hand.role is Role.SP and is_bomb:
        # At the first attempt nobody is sure enough, unless a traitor is known already.
        crew = [s for s in view.deciders if is_second or table.suspects[s] > EXPOSED]
        suspects = beliefs.private(view, me, people).suspects
        return sum(suspects[seat] for seat in crew) > 0.8 - 0.2 * boldness
    if me.safe is None:
        return False
    if view.cast.is_easy or table.suspects[me.seat] > EXPOSED:
        return True
    if _has_lied(view, me):  # to be found out would show which room the lie hides
        return is_bomb and is_second and len(view.deciders) >= A_CROWD
    return boldness > TIMID or not is_bomb or is_second


def own_move(view: View, me: Secrets, people: frozenset[Seat]) -> Command | None:
    """A move that leaves the common plan, if this role has a reason for one."""
    manor = view.manor
    if me.safe is not None:
        table = beliefs.public(view, people)
        is_found = table.rooms[me.safe] > 0.3
        if manor.moves_left <= 2 and is_found and (locking := _locking(view, me, me.safe)):
            return locking
        if table.suspects[me.seat] > EXPOSED or (manor.moves_left == 2 and is_found):
            return _taking(view, me, Function.CURE) or _taking(view, me, Function.CLUE)
    elif me.hand.role is Role.EX and manor.moves_left == 2:
        return _taking(view, me, Function.CURE, at_a_cost=False)
    return None


def _locking(view: View, me: Secrets, room: Number) -> Command | None:
    for move in view.choices:
        shuts = {"lock": move.to, "lock_behind": view.manor[me.seat].room}.get(move.key or "")
        if shuts == room:
            return move
    return None


def _taking(view: View, me: Secrets, function: Function, at_a_cost: bool = True) -> Command | None:
    """A move that uses the room up, by coming first in its order."""
    if view.manor.moves_left == 1:
        return None
    said = routes.headings(view)
    expected = view.manor.with_rooms({seat: said[seat] for seat in view.queue if seat in said})
    for move in view.choices:
        if move.to in view.manor.board.rooms_for(function) and move.key is None:
            outlook = forecast(expected.with_pawn(me.seat, room=move.to), move.to)
            robs = bool(forecast(expected.with_pawn(me.seat, room=HALL), move.to).users)
            if (*outlook.asked_first, *outlook.users)[:1] == (me.seat,) and robs == at_a_cost:
                return move
    return None


def goes_alone(view: View, me: Secrets, people: frozenset[Seat]) -> bool:
    """Once too few can get out, a cured EX can still win by being the only one who does."""
    if me.hand.role is not Role.EX or view.manor.moves_left > 1 or not view.manor[me.seat].cured:
        return False
    return escape.best(view, beliefs.private(view, me, people), people).chance < A_LOST_CAUSE
