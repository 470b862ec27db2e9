"""How much a bot wants each seat gone, from what its own view shows."""

from collections import defaultdict

from lobby.kit.rules import Seat
from werewolf.rules.cards import WOLF_CARDS, Role
from werewolf.rules.views import Secrets, View

CERTAIN = 20.0
LOVED = -100.0
Scores = dict[Seat, float]


def enmity(view: View, me: Secrets, people: frozenset[Seat]) -> Scores:
    """Above zero for a likely enemy, below for a friend; `CERTAIN` where a card is known."""
    known = {seat: str(seen.card) for seat, seen in enumerate(view.seats, 1) if seen.card}
    known |= dict(me.findings) | dict(me.pack) | {int(view.viewer): me.role}
    wolves = {seat for seat, answer in known.items() if answer in WOLF_CARDS}
    if me.role in WOLF_CARDS:
        scores = _as_a_wolf(view, known, wolves, people)
    else:
        scores = _as_a_villager(view, known.keys() - wolves, wolves, people)
    for seat in (*me.lovers, int(view.viewer)):
        scores[seat] = LOVED
    return scores


def _voice(accuser: Seat, people: frozenset[Seat]) -> float:
    """People count for more, so that talking to a table of bots is worth it."""
    return 2 if accuser in people else 1


def _as_a_villager(
    view: View, good: set[Seat], wolves: set[Seat], people: frozenset[Seat]
) -> Scores:
    scores: Scores = defaultdict(float)
    # Whoever dies in the night was most likely knifed, and so no wolf.
    victims = {s for s, seen in enumerate(view.seats, 1) if not seen.alive and not seen.cause}
    trusted = (good | victims) - wolves
    for stance in view.stances:
        weight = 1.5 if stance.spoken else 1
        if stance.target in trusted:
            scores[stance.seat] += weight
        elif stance.target in wolves:
            scores[stance.seat] -= weight
        elif stance.spoken and stance.seat in trusted and stance.day < view.day:
            scores[stance.target] += 2
    for order, (accuser, target) in enumerate(view.accusations):
        if accuser not in wolves and scores[accuser] < 2:
            scores[target] += _voice(accuser, people) + (order == 0) + 2 * (accuser in trusted)
    return defaultdict(
        float, scores | dict.fromkeys(good, -CERTAIN) | dict.fromkeys(wolves, CERTAIN)
    )


def _as_a_wolf(
    view: View, known: dict[Seat, str], wolves: set[Seat], people: frozenset[Seat]
) -> Scores:
    scores: Scores = defaultdict(float)
    for seat, card in known.items():
        scores[seat] = -CERTAIN if seat in wolves else 2 * (card != Role.VILLAGER)
    for accuser, target in view.accusations:
        if target not in wolves:
            scores[target] += _voice(accuser, people) / 4  # a vote that hides in the crowd
    return scores
