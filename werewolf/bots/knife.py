"""Whom the wolves knife. Every bot of a pack ranks the prey alike, so they need no word."""

from lobby.kit.rules import Seat
from werewolf.bots.mind import Mind
from werewolf.bots.pending import follow_the_knife
from werewolf.bots.preferences import NEVER
from werewolf.rules.card import CARDS, SEER, Role
from werewolf.rules.cards import GODS, VILLAGERS
from werewolf.rules.commands import Command

A_WHOLE_SIDE = 6


def threat(mind: Mind, seat: Seat) -> float:
    """What a seat means to the village, by the card that it has shown or claimed."""
    card = _card(mind, seat)
    return CARDS[card].threat if card in GODS else 0


def _card(mind: Mind, seat: Seat) -> Role | None:
    found = mind.findings.get(seat) if mind.me.card.learns_cards else None
    return found or mind.shown(seat) or mind.claims.get(seat)


def _progress(mind: Mind, seat: Seat) -> float:
    """The share of the living gods, or of the living villagers, that this death would take."""
    if mind.view.options.win != "side":
        return 0
    seats = range(1, len(mind.view.seats) + 1)
    cards = {it: _card(mind, it) for it in seats if it not in mind.allies}
    unknown = list(cards.values()).count(None)
    progress = 0.0
    for side in (GODS, VILLAGERS):
        hidden = sum(it in side for it in mind.view.board) - sum(
            it in side for it in cards.values()
        )
        odds = {
            it: card in side if card else max(hidden, 0) / unknown for it, card in cards.items()
        }
        progress += odds[seat] / max(sum(odds.get(it, 0) for it in mind.living), 1)
    return progress


def pick(mind: Mind) -> Command | None:
    """A person's pick stands. Among bots the pick that ranks lowest does.

    So a bot whose lover is picked can steer the pack to the next prey, and they always agree.
    """
    knife = mind.me.knife
    if knife is None or knife.closed or knife.waiting:
        return None
    picks = dict(knife.picks)
    if not mind.people.isdisjoint(picks):
        return follow_the_knife(mind.view, mind.people)
    wanted = set(picks.values())
    if len(wanted) != 1 or not wanted.isdisjoint(mind.me.lovers):
        offered = [choice.seats[0] for choice in mind.view.choices if choice.do == "kill"]
        ranked = sorted(offered, key=lambda seat: _appeal(mind, seat), reverse=True)
        rest = ranked[max(map(ranked.index, wanted), default=0) :]
        spared = {*mind.me.lovers, *(mind.allies - wanted)}
        wanted = {next((seat for seat in rest if seat not in spared), rest[0])}
    (target,) = wanted
    return None if picks.get(mind.seat) == target else Command("kill", target)


def _appeal(mind: Mind, seat: Seat) -> float:
    if seat in mind.allies:
        return NEVER
    if seat in mind.foxes:
        return NEVER / 2  # the knife cannot hurt it
    if mind.view.day == 1 and mind.people == {seat}:
        return NEVER / 2  # the only person at the table came to play
    noise = 0.4 * mind.noise("knife", mind.view.day, seat)
    if mind.is_easy:
        return noise
    seers = [it for it in mind.claimants(SEER) if it in mind.living]
    if seat in seers and not mind.allies.isdisjoint(seers) and not is_the_last_god(mind, seat):
        return -1  # the death would prove who the true seer was
    is_framed = any(
        said.seat in mind.allies and said.target == seat and said.answer == "wolf"
        for said in mind.view.talk
    )
    # Those whom the village suspects are better left to its vote.
    worth = threat(mind, seat) + A_WHOLE_SIDE * _progress(mind, seat)
    return worth - 2 * mind.repute[seat] - is_framed + noise


def is_the_last_god(mind: Mind, seat: Seat) -> bool:
    """Whether, going by the claims of those outside the pack, this death would win the game."""
    seats = range(1, len(mind.view.seats) + 1)
    gods = [it for it in seats if it not in mind.allies and threat(mind, it)]
    all_are_known = len(gods) >= sum(card in GODS for card in mind.view.board)
    is_alone = [god for god in gods if god in mind.living] == [seat]
    return mind.view.options.win == "side" and all_are_known and is_alone
