"""What a bot says and answers. A naive one is honest, and believes what it hears first."""

from collections.abc import Iterator
from functools import partial
from random import Random

from damned.bots import beliefs, routes
from damned.rules import commands as c
from damned.rules.board import HALL, Function
from damned.rules.cards import Card, Role, level_of, possible_cards, ruled_out_by
from damned.rules.commands import Command, Topic
from damned.rules.state import Phase
from damned.rules.views import Secrets, View
from lobby.kit.bots import Move
from lobby.kit.rules import Seat

SPOILS_A_MERGE = 0.25  # a traitor who always did would be found out


def play(view: View, people: frozenset[Seat], chance: Random, naive: bool) -> Move | None:
    if not view.choices or (me := view.me) is None:
        return None
    manor, plots = view.manor, me.hand.role is Role.TRAITOR and not naive
    match view.phase:
        case Phase.SPEAK:
            # Claims come at once and the pause after them, which leaves time to read.
            speech = _speech(view, me, naive, people)
            claim = next((said for said in speech if said in view.choices), None)
            return Move(claim, at_once=True) if claim else Move(c.DONE)
        case Phase.MOVE:
            return Move(routes.best_move(view, me.seat, beliefs.odds(view, me, naive, people)))
        case Phase.THINK:
            return Move(c.READY, at_once=True)
        case Phase.OFFER:
            return Move(c.NO if plots and manor[me.seat].key else c.YES)
        case Phase.DISCARD:
            drawers = [s for s in manor.occupants(view.room) if not manor[s].level]
            return Move(c.NO if drawers and not plots else c.YES)
        case Phase.WATCH:
            target = max(view.targets, key=lambda s: (not manor[s].watched, manor[s].level))
            return Move(Command("choose", target))
        case Phase.PARTNER:
            target = max(view.targets, key=lambda s: manor.merged_level(me.seat, s) or 0)
            return Move(Command("choose", target))
        case Phase.MERGE | Phase.DEFUSE:
            spoils = plots and (view.phase is Phase.DEFUSE or chance.random() < SPOILS_A_MERGE)
            return Move(c.SABOTAGE if spoils else c.COOPERATE)
    liked = [s for s in view.targets if s == me.seat or s in people] or view.targets
    return Move(Command("vote", chance.choice(liked)))


def _speech(view: View, me: Secrets, naive: bool, people: frozenset[Seat]) -> Iterator[Command]:
    """All that is still to be said, the most pressing first."""
    manor, mine = view.manor, [claim for claim in view.claims if claim.seat == me.seat]
    reported = {claim.subject for claim in mine if claim.topic in (Topic.HOLD, Topic.SEEN)}
    for card in me.hand.known:
        story = card if naive else _story(view, me, card)
        if story not in reported:
            topic = Topic.HOLD if card == me.hand.card else Topic.SEEN
            yield Command("claim", topic=topic, subject=story)
    accused = {claim.subject for claim in mine if claim.topic is Topic.ACCUSE}
    for liar in () if naive else beliefs.caught_lying(view, me):
        if liar not in accused:
            yield Command("claim", topic=Topic.ACCUSE, subject=liar)

    said = {claim.topic for claim in mine if claim.round == manor.round}
    chances = partial(beliefs.odds, view, me, naive, people)
    if manor.moves_left <= beliefs.ROUNDS_TO_AGREE and Topic.SAFE not in said:
        yield Command("claim", topic=Topic.SAFE, subject=beliefs.best_guess(view, chances()))
    if manor.moves_left == 1:
        return
    heading = routes.headings(view).get(me.seat)
    if heading is None:
        heading = routes.best_move(view, me.seat, chances()).to or HALL
        yield Command("claim", topic=Topic.HEADING, subject=heading)
    merges = manor.board[heading].function in (Function.UPGRADE, Function.DOWNGRADE)
    if merges and manor[me.seat].level and Topic.MERGE not in said:
        yield Command("claim", topic=Topic.MERGE)


def _story(view: View, me: Secrets, card: Card) -> Card:
    """A traitor passes off the first card that it sees as one that rules out the safe room."""
    if me.safe is None or card != me.hand.known[0]:
        return card
    board, alike = view.manor.board, possible_cards(len(view.manor.pawns))
    return next(
        lie
        for lie in alike
        if level_of(lie) == level_of(card) and me.safe in ruled_out_by(lie, board)
    )
