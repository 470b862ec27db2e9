"""Two simple bots to measure better bots against. A test freezes how they play."""

from random import Random

from lobby.kit.bots import Move
from lobby.kit.rules import Seat
from werewolf.bots.pending import follow_the_knife, owed
from werewolf.rules.card import SEER
from werewolf.rules.cards import ACTIONS, SKILLS, WOLF_CARDS
from werewolf.rules.commands import Command
from werewolf.rules.secrets import Secrets
from werewolf.rules.talk import CHECKERS, claims
from werewolf.rules.views import View

HARMFUL = ("vote", *(do for do, it in ACTIONS.items() if it.stake and do not in SKILLS), "shoot")


def at_random(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    """Picks uniformly among its legal moves. Wolves agree on one knife, and nobody explodes."""
    if command := follow_the_knife(view, people):
        return Move(command)
    if not (choices := owed(view)):
        return None
    choices += [choice for choice in view.choices if choice.do in ("duel", "withdraw")]
    return Move(chance.choice(choices))


def naive(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    """Never lies, believes the first claim that it hears, and acts on it. The rest is chance."""
    if (me := view.me) is None:
        return None
    if command := follow_the_knife(view, people) or _tells_findings(view, me):
        return Move(command)
    if not (choices := owed(view)):
        return None
    seer = next((s.seat for s in view.talk if s.answer == SEER), None)
    checks = {s.target: s.answer for s in view.talk if s.do == "report" and s.seat == seer}
    known = checks | dict(me.findings)
    wanted = [Command(do, seer) for do in ("guard", "badge")]
    if seer not in dict(me.pack):
        wanted.append(Command("kill", seer))
    if view.candidates:
        wanted.append(Command("vote", seer))
    else:
        wolves = (seat for seat, answer in known.items() if answer in WOLF_CARDS)
        wanted += [Command(do, wolf) for wolf in wolves for do in HARMFUL]
        wanted += [Command("vote", target) for _, target in view.accusations[:1]]
    if command := next((it for it in wanted if it in choices), None):
        return Move(command)
    cleared = {seer, *(seat for seat, answer in known.items() if answer == "good")}
    harmless = [it for it in choices if it.do not in HARMFUL or it.target not in cleared]
    return Move(chance.choice(harmless or choices))


def _tells_findings(view: View, me: Secrets) -> Command | None:
    """A seer or gravekeeper tells all that it has found."""
    if me.role not in CHECKERS or not me.findings:
        return None
    told = {s.target for s in view.talk if s.seat == view.viewer and s.do == "report"}
    news = [Command("report", seat, answer=it) for seat, it in me.findings if seat not in told]
    if me.role != SEER and claims(view.talk).get(int(view.viewer)) != me.role:
        news = [Command("claim", answer=me.role)]
    return next((remark for remark in news if remark in view.choices), None)
