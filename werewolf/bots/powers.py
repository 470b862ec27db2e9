"""How a bot uses each card's power."""

from collections.abc import Callable
from random import Random

from lobby.kit.rules import Seat
from werewolf.bots.mind import Mind
from werewolf.rules.cards import GODS, Role
from werewolf.rules.commands import Command

Appeal = Callable[[Mind, Seat], float]
THREATS = {Role.SEER: 3, Role.WITCH: 2.5, Role.HUNTER: 0.8, Role.IDIOT: 1}
OTHER_GODS = 2


def worth(mind: Mind, seat: Seat) -> float:
    """What a seat means to the village, by the card that it probably holds."""
    card = mind.view.seats[seat - 1].card or mind.claims.get(seat)
    if mind.me.role is Role.GARGOYLE and (found := dict(mind.me.findings).get(seat)):
        return THREATS.get(Role(found), OTHER_GODS) if found in GODS else 0
    if card is None or card is Role.VILLAGER:
        return 0
    return THREATS.get(card, OTHER_GODS) * mind.credit(seat, card)


def _prey(mind: Mind, seat: Seat) -> float:
    if seat in mind.allies or seat in mind.me.lovers:
        return -10
    if mind.is_easy:
        return 0
    liars = (ally for ally in mind.allies if mind.claims.get(ally) is Role.SEER)
    if mind.claims.get(seat) is Role.SEER and any(ally in mind.living for ally in liars):
        return -1  # the death would prove who the true seer was
    framed = any(
        s.seat in mind.allies and s.target == seat for s in mind.view.talk if s.answer == "wolf"
    )
    return worth(mind, seat) - 2 * mind.suspicion(seat) - framed


def _quarry(mind: Mind, seat: Seat) -> float:
    if mind.is_wolf:
        return 1 + _prey(mind, seat)
    return -10 if seat in mind.me.lovers else mind.suspicion(seat)


def _riddle(mind: Mind, seat: Seat) -> float:
    if seat == mind.seat or seat in dict(mind.me.findings):
        return -10
    return -abs(mind.suspicion(seat) - 0.55)


def _ward(mind: Mind, seat: Seat) -> float:
    # On the first night the witch will probably save, and both together would kill.
    if mind.view.day == 1 and Role.WITCH in mind.view.board and seat == mind.seat:
        return 1
    return worth(mind, seat) - mind.suspicion(seat) + (seat in mind.me.lovers)


def _sleeper(mind: Mind, seat: Seat) -> float:
    """A second night's sleep kills, so it puts a likely wolf to sleep twice, and nobody else."""
    if mind.suspicion(seat) > 0.7 and seat not in mind.me.lovers:
        return 5 + (seat == mind.me.last_target)
    return -10 if seat == mind.me.last_target else _ward(mind, seat)


# Each power's liking for a seat, and how far chance may stir it.
APPEALS: dict[str, tuple[Appeal, float]] = {
    "kill": (_prey, 0.4),
    "charm": (_prey, 0.4),
    "check": (_riddle, 0.05),
    "guard": (_ward, 0.5),
    "dream": (_sleeper, 0.5),
    "poison": (_quarry, 0.01),
    "hunt": (_quarry, 0.01),
    "shoot": (_quarry, 0.01),
}
# The chance of a wolf at which a steady bot stakes a life.
STAKES = {"poison": 0.6, "hunt": 0.75, "shoot": 0.4, "duel": 0.65}


def is_worth_it(mind: Mind, do: str, seat: Seat) -> bool:
    needed = STAKES[do] + 0.2 * (0.5 - mind.temperament.boldness) - 0.2 * mind.is_easy
    return _quarry(mind, seat) >= (0 if mind.is_wolf else needed)


def use(mind: Mind, aimed: list[Command], chance: Random) -> Command | None:
    """The best of one power's targets, or None if it is better held back."""
    do = aimed[0].do
    appeal, stir = APPEALS[do]
    best = max(aimed, key=lambda choice: appeal(mind, choice.seats[0]) + stir * chance.random())
    return best if do not in STAKES or is_worth_it(mind, do, best.seats[0]) else None


def by_day(mind: Mind) -> Command | None:
    """A knight's duel or a white wolf's blast, once the table has been heard."""
    offered = mind.view.choices
    if mind.me.role is Role.KNIGHT and mind.others:
        duel = Command("duel", suspect := max(mind.others, key=lambda it: _quarry(mind, it)))
        return duel if duel in offered and is_worth_it(mind, "duel", suspect) else None
    if mind.me.role is Role.WHITE_WOLF and Command("explode") in offered:
        has_heir = not mind.allies.isdisjoint(mind.others)
        if has_heir and mind.is_cornered(mind.seat) and mind.seat not in mind.me.lovers:
            return Command("explode")
    return None
