"""How a bot uses an ability by default, which follows from the action's intents."""

from collections.abc import Callable
from functools import partial
from itertools import permutations
from operator import getitem
from random import Random

from lobby.kit.rules import Seat
from werewolf.bots.knife import is_the_last_god, threat
from werewolf.bots.mind import Mind
from werewolf.bots.preferences import NEVER
from werewolf.rules.card import EXILE, SEER, Intent
from werewolf.rules.cards import ACTIONS, SKILLS
from werewolf.rules.cards.wolf import EXPLODE
from werewolf.rules.commands import Command

SHOT_STAKE = 0.4
WORTH_SHIELDING = 1
BENEFIT_OF_THE_DOUBT = 0.2  # for a person, whose odd ballot means less than a bot's


def to_harm(mind: Mind, seat: Seat) -> float:
    if seat == mind.seat or seat in mind.me.lovers or seat in mind.allies:
        return NEVER
    if mind.is_wolf:
        return 2 + threat(mind, seat) - mind.repute[seat]
    return mind.suspicion(seat) - BENEFIT_OF_THE_DOUBT * (seat in mind.people)


def to_inspect(mind: Mind, seat: Seat) -> float:
    """A seer looks where it is least sure. A gargoyle wants to know which rival is its friend."""
    if seat == mind.seat or seat in mind.findings or mind.shown(seat):
        return NEVER
    if seat in mind.me.lovers:
        return 2  # its partner's card decides its own camp
    if mind.is_wolf:
        rivals = mind.claimants(SEER)
        is_open = len(rivals) > 1 and mind.findings.keys().isdisjoint(rivals)
        return 1 if is_open and seat in rivals else -(seat in mind.claims)
    return -abs(mind.suspicion(seat) - 0.55)


def to_help(mind: Mind, seat: Seat) -> float:
    if seat in mind.me.lovers:
        return 5 if mind.plays_for_love else 1 + threat(mind, seat)
    return threat(mind, seat) * (1 - mind.suspicion(seat)) - mind.suspicion(seat)


# Each intent's score for a seat, and how much chance may add to it.
APPEALS = {
    Intent.HARM: (to_harm, 0.01),
    Intent.HELP: (to_help, 0.5),
    Intent.INSPECT: (to_inspect, 0.05),
}


def best(
    aimed: list[Command], appeal: Callable[[Seat], float], noise: float, chance: Random
) -> Command:
    return max(
        aimed, key=lambda it: appeal(it.target) + noise * chance.random() if it.target else NEVER
    )


def use(mind: Mind, aimed: list[Command], chance: Random) -> Command | None:
    """The best of one action's choices, or None if it is better held back."""
    action = ACTIONS.get(aimed[0].do)  # a shot has none
    intents, stake = (action.intents, action.stake) if action else ((Intent.HARM,), SHOT_STAKE)
    if len(intents) == 1:
        appeal, noise = APPEALS[intents[0]]
        choice = best(aimed, partial(appeal, mind), noise, chance)
        seats = choice.seats
    else:
        scores = [{seat: APPEALS[it][0](mind, seat) for seat in mind.living} for it in intents]
        ways = ((order, it) for it in aimed for order in permutations(it.seats))
        seats, choice = max(
            ways, key=lambda way: sum(map(getitem, scores, way[0])) + 0.01 * chance.random()
        )
    if stake is None:
        return choice
    least = {Intent.HARM: _stake(mind, choice.do, stake), Intent.HELP: WORTH_SHIELDING}
    aims = zip(intents, seats, strict=True)
    return choice if all(APPEALS[it][0](mind, seat) >= least[it] for it, seat in aims) else None


def _stake(mind: Mind, do: str, stake: float) -> float:
    if mind.is_wolf or (do == "poison" and mind.plays_for_love):
        return 0  # any death outside its own camp will do
    at_risk = 0.2 * (do in ("hunt", "duel") and mind.seat in mind.me.lovers)  # a miss kills two
    return stake + at_risk + 0.2 * (0.5 - mind.temperament.boldness) - 0.2 * mind.is_easy


def by_day(mind: Mind, chance: Random) -> Command | None:
    """Its card's skill, once the table has been heard."""
    skills = [choice for choice in mind.view.choices if choice.do in SKILLS]
    if skills == [Command("explode")]:
        return skills[0] if _explodes(mind) else None
    return use(mind, skills, chance) if skills else None


def _explodes(mind: Mind) -> bool:
    if mind.me.lovers or mind.allies.isdisjoint(mind.others):
        return False  # the last wolf may not
    if not mind.is_easy and any(is_the_last_god(mind, seat) for seat in mind.others):
        return True  # no vote can stop tonight's knife
    if mind.cornered != {mind.seat} or mind.me.card.shoots_after(EXILE):
        return False
    # One who is lost anyway takes its shot, or spares the pack a ballot that would be read.
    dares = mind.noise("blast", mind.seat) < 0.6 * mind.temperament.boldness
    return mind.me.card.shoots_after(EXPLODE) or (dares and mind.repute[mind.seat] > 0.9)
