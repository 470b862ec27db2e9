"""When a player outside the wolves' camp tells its card, and what it has found."""

from collections.abc import Iterator

from werewolf.bots.mind import Mind
from werewolf.rules.card import SEER, VILLAGER
from werewolf.rules.cards import GODS
from werewolf.rules.commands import Command
from werewolf.rules.reasons import Why
from werewolf.rules.state import Phase


def story(mind: Mind) -> Iterator[Command]:
    me, card = mind.me, mind.me.role
    if card not in GODS:  # the fox passes for a villager
        if mind.claimed is None and mind.is_in_peril:
            yield Command("claim", answer=VILLAGER)
        return
    if mind.claimed != card:
        if mind.shown(mind.seat) or not _comes_out(mind):
            return
        if card != SEER or not me.findings:  # a report claims the seer's card by itself
            yield Command("claim", answer=card)
    for seat, answer in me.findings if me.card.reports else ():
        if seat not in mind.reported:
            is_beloved = seat in me.lovers and seat in mind.living
            yield Command("report", seat, answer="good" if is_beloved else answer)
    if me.card.potions and me.last_target and all(s.why is not Why.SAVED for s in mind.said):
        yield Command("vouch", me.last_target, why=Why.SAVED)


def _comes_out(mind: Mind) -> bool:
    """Whether a god gains more by being believed than it loses by being known to the wolves."""
    view, card = mind.view, mind.me.role
    rivals = [seat for seat in mind.claimants(card) if seat in mind.living or card == SEER]
    is_contested = rivals and view.board.count(card) == 1
    is_framed = any(said.target == mind.seat and said.answer == "wolf" for said in mind.today)
    if is_contested or is_framed or mind.is_in_peril:
        return True
    if card == SEER:
        has_news = view.day > 1 or "wolf" in mind.findings.values()
        return has_news or view.phase is Phase.CAMPAIGN or mind.temperament.boldness > 0.2
    if mind.me.card.reports == "graves" and len(seers := mind.claimants(SEER)) > 1:
        reported = (said.target for said in view.talk if said.answer == "wolf")
        return not mind.findings.keys().isdisjoint([*seers, *reported])  # it settles their quarrel
    return False
