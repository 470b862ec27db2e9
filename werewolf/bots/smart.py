"""The bot that fills a room's seats: it acts on what it knows and on the day's accusations."""

from random import Random

from lobby.kit.bots import Move
from lobby.kit.rules import Seat
from werewolf.bots.duties import follow_the_knife, owed
from werewolf.bots.opinions import CERTAIN, enmity
from werewolf.rules.cards import WOLF_CARDS, Role
from werewolf.rules.commands import PASS, Command
from werewolf.rules.state import Phase
from werewolf.rules.views import Secrets, View

READY = Command("ready")
FRIENDLY = frozenset({"guard", "dream", "badge"})
WORTH_A_GAMBLE = 3.0


def play(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    me = view.me
    if me is None or not view.choices:
        return None
    if command := follow_the_knife(view, people):
        return Move(command)
    if READY in view.choices and not people.isdisjoint(view.living):
        return Move(READY, at_once=True)
    choices = owed(view)
    if not choices and view.phase is not Phase.DAY:
        return None
    scores = enmity(view, me, people)
    command = volunteer(view, me, scores) or (
        decide(view, me, choices, scores, chance) if choices else None
    )
    return Move(command) if command else None


def volunteer(view: View, me: Secrets, scores: dict[Seat, float]) -> Command | None:
    """What it does unasked in a discussion. With no dice here, asking twice gives one answer."""
    if view.phase is not Phase.DAY or not isinstance(view.viewer, int):
        return None
    size = len(view.seats)
    hunch = {seat: (seat * 7 + view.viewer * view.day * 5) % size / size for seat in view.living}
    suspect = max(view.living, key=lambda seat: scores[seat] + hunch[seat])
    if scores[suspect] >= WORTH_A_GAMBLE + 1 and Command("duel", suspect) in view.choices:
        return Command("duel", suspect)
    talkative = (view.viewer + view.day) % 3 == 0
    answers_back = (suspect, view.viewer) in view.accusations
    has_cause = (
        scores[suspect] >= CERTAIN / 2 or answers_back or (talkative and scores[suspect] >= 0)
    )
    accusation = Command("accuse", suspect)
    return accusation if has_cause and accusation in view.choices else None


def decide(
    view: View, me: Secrets, choices: list[Command], scores: dict[Seat, float], chance: Random
) -> Command:
    aimed = [choice for choice in choices if choice.target is not None]
    if Command("run") in choices:
        eager = me.role is Role.SEER or chance.random() < (0.4 if me.role in WOLF_CARDS else 0.2)
        return Command("run") if eager else PASS
    if Command("save") in choices and (view.day == 1 or scores[me.knifed or 0] <= 0):
        return Command("save")
    if not aimed:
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
    if not friendly and scores[best.seats[0]] <= -CERTAIN / 2 and do in ("vote", "shoot"):
        return Command("abstain") if do == "vote" else PASS
    if do in ("poison", "hunt") and (view.day == 1 or chance.random() > 0.35):
        return PASS
    return best
