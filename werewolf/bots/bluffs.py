"""The cards that a wolf claims and the checks that it invents."""

from collections.abc import Iterator

from lobby.kit.rules import Seat
from werewolf.bots.mind import Mind
from werewolf.rules.card import CARDS, SEER, VILLAGER, Role
from werewolf.rules.commands import Command

# How often a pack means to have a false seer, and how often that one speaks first.
BLUFFS, EASY_BLUFFS, OPENS = 0.85, 0.3, 0.6
# The shares of false checks that give up a wolf, frame a good player and clear a wolf.
SACRIFICES, FRAMES, SHIELDS = 0.06, 0.4, 0.25


def story(mind: Mind) -> Iterator[Command]:
    if mind.claimed == SEER or (about_to_pose(mind) == mind.seat):
        if len(mind.reported) < mind.view.day and (check := _false_check(mind)):
            yield check
    elif mind.claimed is None and mind.is_in_peril:
        yield Command("claim", answer=_cover(mind))


def false_seer(mind: Mind) -> Seat | None:
    """Every bot of a pack works out the same one, so they need no word between them."""
    if mind.noise("bluff") > (EASY_BLUFFS if mind.is_easy else BLUFFS):
        return None
    exposed = {said.target for said in mind.view.talk if said.answer == "wolf"}
    free = [
        seat
        for seat, _card in mind.me.pack
        if seat in mind.living and seat not in mind.people and seat not in mind.claims
    ]
    return max(free, key=lambda it: (it in exposed, mind.noise("liar", it)), default=None)


def about_to_pose(mind: Mind) -> Seat | None:
    """The wolf who will claim the seer's card when it next speaks."""
    seers = mind.claimants(SEER)
    if not mind.me.pack or len(seers) > 1 or SEER not in mind.view.board:
        return None
    if seers:
        is_news = any(said.answer == SEER for said in mind.today)
        is_time = is_news and seers[0] in mind.living and seers[0] not in mind.allies
    else:
        is_time = mind.view.day > 1 or mind.has_floor or mind.noise("opens") < OPENS
    return false_seer(mind) if is_time else None


def _false_check(mind: Mind) -> Command | None:
    """Never of one seat twice, and never of more wolves than the board can hold."""
    fresh = [seat for seat in mind.others if seat not in mind.reported]
    night = len(mind.reported)
    fresh.sort(key=lambda seat: mind.noise("check", night, seat))
    allies = [seat for seat in fresh if seat in mind.allies]
    # To frame a god who is known would give the game away.
    plain = [
        seat
        for seat in fresh
        if seat not in mind.allies
        and mind.claims.get(seat, VILLAGER) == VILLAGER
        and not (mind.shown(seat) or mind.view.seats[seat - 1].spared)
    ]
    has_room = sum(chance > 0.95 for chance in mind.beliefs.wolf.values()) < mind.record.wolves
    foes = [seat for seat in plain if seat not in mind.me.lovers]
    pawns = [seat for seat in allies if seat not in mind.people and seat not in mind.me.lovers]
    roll = mind.noise("verdict", night)
    if has_room and pawns and roll < SACRIFICES:
        return Command("report", pawns[0], answer="wolf")
    if has_room and foes and roll < SACRIFICES + FRAMES:
        return Command("report", max(foes, key=mind.suspicion), answer="wolf")
    cleared = (allies if roll > 1 - SHIELDS else []) or plain or fresh
    if not cleared:
        return None
    must_be_a_wolf = mind.suspicion(cleared[0]) > 0.95  # by its own story so far
    return Command("report", cleared[0], answer="wolf" if must_be_a_wolf else "good")


def _cover(mind: Mind) -> Role:
    """A god's card draws out its holder, or saves the wolf if that one is dead."""
    taken = {*mind.claims.values(), *(seen.card for seen in mind.view.seats)}
    covers = [it for it in CARDS.values() if it.is_cover and it.role in mind.view.board]
    if mind.view.seats[mind.seat - 1].armed:
        return next((card.role for card in covers if card.gun), VILLAGER)
    # A dying player with a gun would have shown it by now.
    free = [it.role for it in covers if it.role not in taken and not (it.gun and mind.is_dying)]
    dares = mind.noise("cover", mind.seat) < 0.3 + 0.6 * mind.temperament.boldness
    if free and (dares or VILLAGER not in mind.view.board):
        return free[int(mind.noise("which", mind.seat) * len(free))]
    return VILLAGER
