"""The baseline bots against which strength is measured. A test keeps their play unchanged."""

from collections.abc import Iterator
from random import Random

from damned.bots import beliefs, routes
from damned.rules import commands as c
from damned.rules.board import HALL, Function
from damned.rules.commands import Command
from damned.rules.state import Phase
from damned.rules.talk import ABOUT_A_CARD, Topic
from damned.rules.views import Secrets, View
from lobby.kit.bots import Move
from lobby.kit.rules import Seat


def uniformly(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    return Move(chance.choice(view.choices)) if view.choices else None


def play(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    """Honest in any role. Of claims that cannot all be true, it believes the first."""
    if not view.choices or (me := view.me) is None:
        return None
    manor = view.manor
    match view.phase:
        case Phase.SPEAK:
            claim = next((said for said in _speech(view, me, people) if said in view.choices), None)
            return Move(claim, at_once=True) if claim else Move(c.DONE)
        case Phase.MOVE:
            return Move(routes.best_move(view, me.seat, beliefs.odds(view, me, True, people)))
        case Phase.THINK:
            return Move(c.READY, at_once=True)
        case Phase.OFFER:
            return Move(c.YES)
        case Phase.DISCARD:
            drawers = [s for s in manor.occupants(view.room) if not manor[s].level]
            return Move(c.NO if drawers else c.YES)
        case Phase.WATCH:
            target = max(view.targets, key=lambda s: (not manor[s].watched, manor[s].level))
            return Move(Command("choose", target))
        case Phase.PARTNER:
            target = max(view.targets, key=lambda s: manor.merged_level(me.seat, s) or 0)
            return Move(Command("choose", target))
        case Phase.MERGE | Phase.DEFUSE:
            return Move(c.COOPERATE)
    liked = [s for s in view.targets if s == me.seat or s in people] or view.targets
    return Move(Command("vote", chance.choice(liked)))


def _speech(view: View, me: Secrets, people: frozenset[Seat]) -> Iterator[Command]:
    manor, mine = view.manor, [claim for claim in view.claims if claim.seat == me.seat]
    reported = {claim.subject for claim in mine if claim.topic in ABOUT_A_CARD}
    for card in me.hand.known:
        if card not in reported:
            topic = Topic.HOLD if card == me.hand.card else Topic.SEEN
            yield Command("claim", topic=topic, subject=card)

    said = {claim.topic for claim in mine if claim.round == manor.round}
    if manor.moves_left <= beliefs.ROUNDS_TO_AGREE and Topic.SAFE not in said:
        guess = beliefs.best_guess(view, beliefs.odds(view, me, True, people))
        yield Command("claim", topic=Topic.SAFE, subject=guess)
    if manor.moves_left == 1:
        return
    heading = routes.headings(view).get(me.seat)
    if heading is None:
        heading = routes.best_move(view, me.seat, beliefs.odds(view, me, True, people)).to or HALL
        yield Command("claim", topic=Topic.HEADING, subject=heading)
    merges = manor.board[heading].function in (Function.UPGRADE, Function.DOWNGRADE)
    if merges and manor[me.seat].level and Topic.MERGE not in said:
        yield Command("claim", topic=Topic.MERGE)
