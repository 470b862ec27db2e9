"""How much a bot wants each seat gone, from what its own view shows."""

from collections import defaultdict

from lobby.kit.rules import Seat
from werewolf.rules.cards import WOLF_CARDS, Role
from werewolf.rules.views import Secrets, View

CERTAIN = 20.0
LOVED = -100.0


def enmity(view: View, me: Secrets, people: frozenset[Seat]) -> dict[Seat, float]:
    """Above zero for a likely enemy, below for a friend; `CERTAIN` where a card is known."""
    i_am_wolf = me.role in WOLF_CARDS
    scores: dict[Seat, float] = defaultdict(float)
    known = {seat: str(seen.card) for seat, seen in enumerate(view.seats, 1) if seen.card}
    for seat, answer in (known | dict(me.findings) | dict(me.pack)).items():
        if answer in WOLF_CARDS:
            scores[seat] = -CERTAIN if i_am_wolf else CERTAIN
        elif not i_am_wolf:
            scores[seat] = -CERTAIN
        elif answer != Role.VILLAGER:
            scores[seat] = 2  # a wolf would rather be rid of a god

    friends = {seat for seat, score in scores.items() if score < 0} | {view.viewer}
    enemies = {seat for seat, score in scores.items() if score >= CERTAIN}
    for order, (accuser, target) in enumerate(view.accusations):
        if target in friends:
            scores[accuser] += 1
        elif accuser not in enemies:
            # People's voices count for more, so that talking to a table of bots is worth it.
            scores[target] += (2 if accuser in people else 1) + (order == 0)

    for seat in (*me.lovers, int(view.viewer)):
        scores[seat] = LOVED
    return scores
