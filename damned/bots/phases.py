"""What a bot does in each phase."""

from random import Random

from msgspec import structs

from damned.bots import beliefs, intent, keys, role_tactics, speech
from damned.rules import commands as c
from damned.rules.commands import Command
from damned.rules.state import Phase
from damned.rules.views import Secrets, View
from lobby.kit.bots import Move
from lobby.kit.rules import Seat


def play(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    if not view.choices or (me := view.me) is None:
        return None
    if view.phase is Phase.SPEAK:
        return _speak(view, me, people)
    if view.phase is Phase.THINK:
        return Move(c.READY, at_once=True)
    return Move(_decision(view, me, people))


def _speak(view: View, me: Secrets, people: frozenset[Seat]) -> Move:
    """Claims come at once and the pause after them, which leaves time to read."""
    for remark in speech.remarks(view, me, people):
        if structs.replace(remark, why=None, partner=None) in view.choices:
            return Move(remark, at_once=True)
    return Move(c.DONE)


def _decision(view: View, me: Secrets, people: frozenset[Seat]) -> Command:
    manor = view.manor
    match view.phase:
        case Phase.MOVE:
            return intent.move(view, me, people)
        case Phase.OFFER:
            return c.YES if keys.agrees(view, me, people) else c.NO
        case Phase.DISCARD:
            drawers = [s for s in manor.occupants(view.room) if not manor[s].level]
            return c.NO if drawers and not me.safe else c.YES
        case Phase.WATCH:
            suspects = beliefs.private(view, me, people).suspects
            worth = {
                s: (s != me.seat, not manor[s].watched, suspects[s] * (1 + manor[s].level))
                for s in view.targets
            }
            return Command("choose", max(worth, key=worth.__getitem__))
        case Phase.PARTNER:
            suspects = beliefs.private(view, me, people).suspects
            gain = {
                s: (manor.merged_level(me.seat, s) or 0) * (1 - suspects[s]) for s in view.targets
            }
            return Command("choose", max(gain, key=gain.__getitem__))
        case Phase.MERGE | Phase.DEFUSE:
            return c.SABOTAGE if role_tactics.sabotages(view, me, people) else c.COOPERATE
    return keys.vote(view, me, people)
