"""Asking for keys, giving them, and taking them from a suspect."""

from damned.bots import beliefs, routes
from damned.rules import commands as c
from damned.rules.commands import Command
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat


def _is_suspect(view: View, me: Secrets, belief: beliefs.Belief, seat: Seat) -> bool:
    return belief.suspects[seat] > 0.4 + 0.3 * view.cast.temperament(me.seat).trust


def _exit_is_shut(view: View, belief: beliefs.Belief) -> bool:
    shut = sum(belief.rooms[room] for room in view.manor.board.locked)
    return view.manor.moves_left == 1 and shut > 0.3


def initiative(view: View, me: Secrets, people: frozenset[Seat]) -> Command | None:
    """On the last move the key belongs with whoever goes first, who opens the door for the rest."""
    manor = view.manor
    if not any(pawn.key and pawn.room == view.room for pawn in manor.pawns):
        return None
    if not (offers := [choice for choice in view.choices if choice.do in ("give", "ask")]):
        return None
    belief = beliefs.private(view, me, people)
    line = [s for s in manor.occupants(view.room) if not _is_suspect(view, me, belief, s)]
    is_urgent = _exit_is_shut(view, belief)
    if manor[me.seat].key:
        gift = Command("give", line[0])
        return gift if is_urgent and gift in offers and line[0] != me.seat and not me.safe else None
    for offer in offers:
        if offer.target not in line:
            if view.grab_called:
                return None
            return c.GRAB if c.GRAB in view.choices else offer if is_urgent else None
    if is_urgent and line[0] == me.seat:
        return offers[0]
    return None


def agrees(view: View, me: Secrets, people: frozenset[Seat]) -> bool:
    assert view.offer is not None
    if view.offer.is_gift:
        return True
    manor, belief, asker = view.manor, beliefs.private(view, me, people), view.offer.seat
    if me.safe or _is_suspect(view, me, belief, asker):
        return False
    if _exit_is_shut(view, belief):
        return view.order.index(asker) < view.order.index(me.seat)
    return routes.headings(view).get(me.seat) not in manor.board.locked


def vote(view: View, me: Secrets, people: frozenset[Seat]) -> Command:
    """From the most suspected to the least. A tie goes to whoever moves first, so votes agree."""
    table = beliefs.public(view, people).suspects
    if me.safe and me.seat in view.targets and view.grab_from:
        return Command("vote", me.seat)
    line = [seat for seat in view.manor.occupants(view.room) if seat in view.targets]
    if view.grab_from is None:
        others = [seat for seat in line if seat != me.seat]
        return Command("vote", max(others, key=lambda seat: round(table[seat], 1)))
    return Command("vote", min(line, key=lambda seat: round(table[seat], 1)))
