"""What a bot says. Nothing here is random, so asking twice gives one answer.

Each kind of remark looks for its occasion before it thinks, since a room asks after every change.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, takewhile

from lobby.kit.rules import Seat
from werewolf.bots import bluffs, explanations, honest_claims, preferences
from werewolf.bots.beliefs import Reason
from werewolf.bots.mind import Mind
from werewolf.rules import talk
from werewolf.rules.card import EXILE, SEER
from werewolf.rules.cards.knight import DUEL
from werewolf.rules.cards.wolf import EXPLODE
from werewolf.rules.commands import Command
from werewolf.rules.state import Phase

MOST_VIEWS_A_DAY = 2
MOST_VOUCHERS_A_DAY = 2  # at the whole table
PLEAS = frozenset({"deny", "claim"})


def pressing(mind: Mind) -> Command | None:
    """A claim, a check or an answer: what must be said even when people are ready to vote."""
    return _first_open(mind, _pressing(mind))


def next_remark(mind: Mind) -> Command | None:
    kinds = (_pressing, _denial, _view, _good_word, _question, _before_passing)
    return _first_open(mind, chain.from_iterable(kind(mind) for kind in kinds))


def _first_open(mind: Mind, remarks: Iterable[Command]) -> Command | None:
    offered, cause = mind.view.choices, mind.view.seats[mind.seat - 1].cause
    is_unmasked = mind.is_wolf and cause in (EXPLODE, DUEL)
    if is_unmasked or talk.UNSURE not in offered:
        return None
    return next((remark for remark in remarks if remark.bare in offered), None)


def _pressing(mind: Mind) -> Iterator[Command]:
    yield from bluffs.story(mind) if mind.is_wolf else honest_claims.story(mind)
    if talk.asker(mind.view.talk, mind.seat):
        yield from _answer(mind)


def _opinion(do: str, seat: Seat, reason: Reason | None) -> Command:
    return Command(do, seat, why=reason.why, about=reason.about) if reason else Command(do, seat)


def _against(mind: Mind, suspect: Seat, reason: Reason | None) -> Iterator[Command]:
    """The first to name a seat accuses it. Later ones say how they will vote, if they can."""
    votes_next = mind.view.phase is Phase.DAY and mind.has_vote(mind.seat)
    if not (votes_next and (mind.accusers(suspect) or mind.seat in mind.aims)):
        yield _opinion("accuse", suspect, reason)
    if votes_next:
        yield _opinion("intend", suspect, reason)


def _answer(mind: Mind) -> Iterator[Command]:
    suspect = preferences.suspect(mind)
    reasons = [*explanations.sayable(mind, suspect), explanations.fallback(mind, suspect)]
    given = {(said.why, said.about) for said in mind.said_today if said.target == suspect}
    reason = next((it for it in reasons[:-1] if it not in given), reasons[0])
    guesses = mind.temperament.boldness >= 0.5 and mind.view.phase is not Phase.CAMPAIGN
    if reason != explanations.HUNCH or guesses or mind.is_dying or mind.seat in mind.aims:
        yield from _against(mind, suspect, reason)
    friend = preferences.friend(mind)
    for reason in explanations.sayable(mind, friend, against=False)[:1]:
        yield _opinion("vouch", friend, reason)
    yield talk.UNSURE


def _denial(mind: Mind) -> Iterator[Command]:
    """It always answers a person's charge or a check, and a bot's charge if it is in the mood."""
    accusers = mind.accusers(mind.seat)
    if not accusers or any(said.do in PLEAS for said in mind.said_today):
        return
    is_checked = any(said.target == mind.seat and said.answer == "wolf" for said in mind.today)
    is_stung = is_checked or _is_in_the_mood(mind, "deny", 0.6) or mind.seat in mind.view.pk
    if not mind.people.isdisjoint(accusers) or (is_stung and mind.claimed != SEER):
        yield talk.DENY


def _is_in_the_mood(mind: Mind, to: str, readiness: float, at_least: float = 0) -> bool:
    return mind.noise(to, mind.seat, mind.view.day) < at_least + readiness * mind.temperament.talk


def _has_cause_for_a_view(mind: Mind) -> bool:
    given = [said for said in mind.said_today if said.do in ("accuse", "intend")]
    if not given:
        is_needed = mind.has_floor or len(mind.living) <= 5
        return is_needed or _is_in_the_mood(mind, "view", 0.6, at_least=0.5)
    if len(given) >= MOST_VIEWS_A_DAY:
        return False
    stands_alone = len(mind.accusers(mind.aims.get(mind.seat, 0))) < 2
    return mind.has_news(since=given[-1]) or (stands_alone and bool(mind.cornered))


def _view(mind: Mind) -> Iterator[Command]:
    """It makes a new point if it has one. The bigger a chorus, the fewer join it."""
    if not _has_cause_for_a_view(mind):
        return
    suspect, aim = preferences.suspect(mind), mind.aims.get(mind.seat)
    if suspect == aim:
        return
    chorus, must_speak = len(mind.accusers(suspect)), mind.has_floor or aim is not None
    if not must_speak and chorus >= 3 + 3 * mind.temperament.talk:
        return
    if reason := explanations.unsaid(mind, suspect):
        yield from _against(mind, suspect, reason)
    elif chorus:
        reason = explanations.fallback(mind, suspect)
        is_new = reason.about and all(reason != (s.why, s.about) for s in mind.today)
        if must_speak or chorus < 1 + 3 * mind.temperament.talk:
            yield from _against(mind, suspect, reason if is_new else None)
    elif aim or _dares_to_guess(mind):
        yield from _against(mind, suspect, explanations.fallback(mind, suspect))


def _dares_to_guess(mind: Mind) -> bool:
    """On the first day only the bold guess first. The fox never does."""
    if mind.is_fox or mind.view.phase is Phase.CAMPAIGN:
        return False
    if mind.view.day > 1:
        return len(set(mind.aims.values())) < 2
    return not mind.aims and mind.claimed is None and mind.temperament.boldness > 0.5


def _good_word(mind: Mind) -> Iterator[Command]:
    """For its lover under attack, or else for one whom it trusts: best, one who needs it."""
    vouchers = [said for said in mind.today if said.do == "vouch"]
    if any(said.seat == mind.seat for said in vouchers):
        return
    attacked = [seat for seat in mind.aims.values() if seat != mind.seat]
    for lover in (seat for seat in mind.me.lovers if seat in attacked):
        yield _opinion("vouch", lover, explanations.unsaid(mind, lover, against=False))
    if len(vouchers) >= MOST_VOUCHERS_A_DAY or not _is_in_the_mood(mind, "vouch", 0.7):
        return
    if bluffs.about_to_pose(mind):
        return  # the pack's story is not out yet
    praised = {said.target for said in (*vouchers, *mind.said)}
    for seat in dict.fromkeys([*attacked, preferences.friend(mind)]):
        if seat in praised or mind.shown(seat) or _has_just_pleaded(mind, seat):
            continue
        if mind.suspicion(seat) < 0.2 and (
            reason := explanations.unsaid(mind, seat, against=False)
        ):
            yield _opinion("vouch", seat, reason)


def _has_just_pleaded(mind: Mind, seat: Seat) -> bool:
    """A card that is claimed under attack deserves no praise until its holder could answer."""
    lately = mind.today[-len(mind.living) // 2 :]
    return bool(mind.accusers(seat)) and any(it.seat == seat and it.do == "claim" for it in lately)


def _question(mind: Mind) -> Iterator[Command]:
    """Once a day somebody draws out a quiet seat: a person's, if there is one."""
    view, heard = mind.view, {said.seat for said in mind.today}
    if view.floor or len(heard) < 3 or any(said.do == "ask" for said in mind.today):
        return
    if mind.seat in view.ready:
        return  # the vote could open before the answer
    if _is_in_the_mood(mind, "ask", 0.5):
        quiet = [it for it in mind.others if it not in heard and not talk.asker(view.talk, it)]
        for seat in sorted(quiet, key=lambda it: (it not in mind.people, -mind.suspicion(it))):
            yield Command("ask", seat)


def _before_passing(mind: Mind) -> Iterator[Command]:
    """Nobody gives up the floor without a word, and the dying leave the table some advice."""
    if not mind.has_floor:
        return
    speech = [it.do for it in takewhile(lambda it: it.seat == mind.seat, reversed(mind.today))]
    is_wronged = mind.view.seats[mind.seat - 1].cause == EXILE and not mind.shown(mind.seat)
    if is_wronged and PLEAS.isdisjoint(speech):
        yield talk.DENY
    if not speech:
        yield from _answer(mind)
    elif mind.is_dying and speech[0] in PLEAS:
        yield from (remark for remark in _answer(mind) if remark != talk.UNSURE)
