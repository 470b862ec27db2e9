"""The bot that fills a room's seats: it acts on what it knows, and on who has accused whom."""

from random import Random

from lobby.kit.bots import Move
from lobby.kit.rules import Seat
from werewolf.bots.duties import follow_the_knife, owed
from werewolf.bots.opinions import CERTAIN, Scores, enmity
from werewolf.rules.cards import WOLF_CARDS, Role
from werewolf.rules.commands import PASS, Command
from werewolf.rules.state import Phase
from werewolf.rules.views import Secrets, View

READY = Command("ready")
FRIENDLY = frozenset({"guard", "dream", "badge"})
GAMBLES = frozenset({"poison", "hunt", "shoot"})
WORTH_SAYING, WORTH_A_LIFE, WORTH_A_DUEL = 2.5, 2.0, 7.0


def play(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    me = view.me
    if me is None or not view.choices or waits_for_the_knife(view, me):
        return None
    if command := follow_the_knife(view, people):
        return Move(command)
    if READY in view.choices and not people.isdisjoint(view.living):
        return Move(READY, at_once=True)
    choices = owed(view)
    if not choices and view.phase is not Phase.DAY:
        return None
    scores = enmity(view, me, people)
    if view.phase is Phase.DAY and (command := speak_up(view, me, scores)):
        return Move(command)
    return Move(decide(view, me, choices, scores, chance)) if choices else None


def waits_for_the_knife(view: View, me: Secrets) -> bool:
    """A witch with her antidote does. None may come, so without a clock she waits only a while."""
    hopeful = view.phase is Phase.NIGHT and "antidote" in me.potions and me.knifed is None
    return hopeful and (view.timed or (view.options.live and view.last_count is None))


def speak_up(view: View, me: Secrets, scores: Scores) -> Command | None:
    """What it does unasked in a discussion. With no dice here, asking twice gives one answer."""
    seat, size = int(view.viewer), len(view.seats)
    hunch = {other: (other * 7 + seat * view.day * 5) % size / size for other in view.living}
    suspect = max(view.living, key=lambda other: scores[other] + hunch[other])
    if scores[suspect] >= WORTH_A_DUEL and Command("duel", suspect) in view.choices:
        return Command("duel", suspect)
    times_accused = sum(target == suspect for _, target in view.accusations)
    restless = (seat + view.day) % 6 == 0 and scores[suspect] >= 0
    has_cause = scores[suspect] >= WORTH_SAYING and times_accused < 2
    accusation = Command("accuse", suspect)
    speaks = scores[suspect] >= CERTAIN or has_cause or restless
    return accusation if speaks and accusation in view.choices else None


def decide(
    view: View, me: Secrets, choices: list[Command], scores: Scores, chance: Random
) -> Command:
    if Command("run") in choices:
        eager = me.role is Role.SEER or chance.random() < (0.4 if me.role in WOLF_CARDS else 0.2)
        return Command("run") if eager else PASS
    if Command("save") in choices and scores[me.knifed or 0] < WORTH_A_LIFE:
        return Command("save")
    if not (aimed := [choice for choice in choices if choice.target is not None]):
        return PASS if PASS in choices else chance.choice(choices)

    do = aimed[0].do
    friendly = do in FRIENDLY or view.phase is Phase.ELECTION

    def appeal(choice: Command) -> float:
        (target,) = choice.seats
        seen_before = do == "check" and target in dict(me.findings)
        if seen_before or (do == "dream" and target == me.last_target):
            return -CERTAIN * 2
        if do == "guard" and target == view.viewer:
            return chance.random()
        return (-scores[target] if friendly else scores[target]) + chance.random() * 1.5

    best = max(aimed, key=appeal)
    score = scores[best.seats[0]]
    if do == "vote" and not friendly and score <= -CERTAIN / 2:
        return Command("abstain")
    sure_enough = score >= (0 if me.role in WOLF_CARDS else WORTH_A_LIFE)
    return PASS if do in GAMBLES and not sure_enough else best
