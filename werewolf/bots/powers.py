"""How a bot uses each card's power."""

from collections.abc import Callable
from random import Random

from lobby.kit.rules import Seat
from werewolf.bots.knife import is_the_last_god, threat
from werewolf.bots.leanings import NEVER
from werewolf.bots.mind import Mind
from werewolf.rules.cards import Role
from werewolf.rules.commands import Command

EXPLODE = Command("explode")
# The chance of a wolf at which a steady bot stakes a life.
STAKES = {"poison": 0.6, "hunt": 0.75, "shoot": 0.4, "duel": 0.65}
BENEFIT_OF_THE_DOUBT = 0.2  # for a person, whose odd ballot means less than a bot's


def _quarry(mind: Mind, seat: Seat) -> float:
    if seat == mind.seat or seat in mind.me.lovers or seat in mind.allies:
        return NEVER
    if mind.is_wolf:
        return 2 + threat(mind, seat) - mind.repute[seat]
    return mind.suspicion(seat) - BENEFIT_OF_THE_DOUBT * (seat in mind.people)


def _hostage(mind: Mind, seat: Seat) -> float:
    """The beauty charms the best whom the knife will leave alive."""
    picks = dict(mind.me.knife.picks) if mind.me.knife else {}
    return 0 if seat == picks.get(mind.seat) else _quarry(mind, seat)


def _riddle(mind: Mind, seat: Seat) -> float:
    """A seer looks where it is least sure. A gargoyle wants to know which rival is its friend."""
    if seat == mind.seat or seat in mind.findings or mind.shown(seat):
        return NEVER
    if seat in mind.me.lovers:
        return 2  # its partner's card decides its own camp
    if mind.is_wolf:
        rivals = mind.claimants(Role.SEER)
        is_open = len(rivals) > 1 and mind.findings.keys().isdisjoint(rivals)
        return 1 if is_open and seat in rivals else -(seat in mind.claims)
    return -abs(mind.suspicion(seat) - 0.55)


def _ward(mind: Mind, seat: Seat) -> float:
    # On the first night the witch will probably save, and both together would kill.
    if mind.view.day == 1 and Role.WITCH in mind.view.board and seat == mind.seat:
        return 1
    if seat in mind.me.lovers:
        return 5 if mind.plays_for_love else 1 + threat(mind, seat)
    return threat(mind, seat) * (1 - mind.suspicion(seat)) - mind.suspicion(seat)


def _sleeper(mind: Mind, seat: Seat) -> float:
    """A second night's sleep kills, so it puts a likely wolf to sleep twice, and nobody else."""
    if mind.suspicion(seat) > 0.7 and seat not in mind.me.lovers:
        return 6 + (seat == mind.me.last_target)
    return NEVER if seat == mind.me.last_target else _ward(mind, seat)


# Each power's liking for a seat, and how far chance may stir it.
APPEALS: dict[str, tuple[Callable[[Mind, Seat], float], float]] = {
    "charm": (_hostage, 0.4),
    "check": (_riddle, 0.05),
    "guard": (_ward, 0.5),
    "dream": (_sleeper, 0.5),
    **dict.fromkeys(STAKES, (_quarry, 0.01)),
}


def use(mind: Mind, aimed: list[Command], chance: Random) -> Command | None:
    """The best of one power's targets, or None if it is better held back."""
    do = aimed[0].do
    appeal, stir = APPEALS[do]
    best = max(aimed, key=lambda choice: appeal(mind, choice.seats[0]) + stir * chance.random())
    return best if do not in STAKES or appeal(mind, best.seats[0]) >= _stake(mind, do) else None


def _stake(mind: Mind, do: str) -> float:
    if mind.is_wolf or (do == "poison" and mind.plays_for_love):
        return 0  # any death outside its own camp will do
    at_risk = 0.2 * (do in ("hunt", "duel") and mind.seat in mind.me.lovers)  # a miss kills two
    return STAKES[do] + at_risk + 0.2 * (0.5 - mind.temperament.boldness) - 0.2 * mind.is_easy


def saves(mind: Mind, victim: Seat) -> bool:
    if victim in mind.me.lovers:
        return True
    return not mind.plays_for_love and mind.suspicion(victim) < 0.6


def link(mind: Mind, pairs: list[Command], chance: Random) -> Command:
    """With cupid in the pair, just one unknown card can make it a camp that must beat everyone.

    So only the bold tie two others.
    """
    joins = chance.random() > mind.temperament.boldness
    return chance.choice([pair for pair in pairs if (mind.seat in pair.targets) == joins])


def by_day(mind: Mind, chance: Random) -> Command | None:
    """A knight's duel or a wolf's blast, once the table has been heard."""
    offered = mind.view.choices
    if duels := [choice for choice in offered if choice.do == "duel"]:
        return use(mind, duels, chance)
    return EXPLODE if EXPLODE in offered and _explodes(mind) else None


def _explodes(mind: Mind) -> bool:
    if mind.me.lovers or mind.allies.isdisjoint(mind.others):
        return False  # the last wolf may not
    if not mind.is_easy and any(is_the_last_god(mind, seat) for seat in mind.others):
        return True  # no vote can stop tonight's knife
    if mind.cornered != {mind.seat}:
        return False
    # One who is lost anyway takes its shot, or spares the pack a ballot that would be read.
    dares = mind.whim("blast", mind.seat) < 0.6 * mind.temperament.boldness
    return mind.me.role is Role.WHITE_WOLF or (dares and mind.repute[mind.seat] > 0.9)
