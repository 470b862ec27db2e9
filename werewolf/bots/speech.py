"""What a bot says. It throws no dice here, so asking twice gives one answer."""

from collections.abc import Iterator

from lobby.kit.rules import Seat
from werewolf.bots import bluffs
from werewolf.bots.mind import Mind
from werewolf.rules import talk
from werewolf.rules.cards import GODS, Role
from werewolf.rules.commands import Command
from werewolf.rules.events import Said
from werewolf.rules.reasons import Why
from werewolf.rules.state import Phase

MOST_VIEWS_A_DAY = 2


def next_remark(mind: Mind) -> Command | None:
    offered = mind.view.choices
    if talk.UNSURE not in offered:
        return None
    return next((remark for remark in _remarks(mind) if remark.bare in offered), None)


def _remarks(mind: Mind) -> Iterator[Command]:
    """The most pressing first."""
    yield from bluffs.story(mind) if mind.is_wolf else _truth(mind)
    if talk.asker(mind.view.talk, mind.seat):
        yield from _answer(mind)
    yield from _view(mind)
    yield from _small_talk(mind)
    if mind.view.floor == mind.seat and all(it.seat != mind.seat for it in mind.view.talk[-1:]):
        yield from _answer(mind)  # nobody gives up the floor without a word


def _truth(mind: Mind) -> Iterator[Command]:
    me, card = mind.me, mind.me.role
    if card not in GODS:
        if mind.claimed is None and (mind.is_cornered(mind.seat) or _is_dying(mind)):
            yield Command("claim", answer=Role.VILLAGER.value)
        return
    if mind.claimed is not card:
        if not _comes_out(mind):
            return
        if card is not Role.SEER or not me.findings:  # a report claims the seer's card by itself
            yield Command("claim", answer=card.value)
    for seat, answer in me.findings:
        if seat not in mind.reported:
            yield Command("report", seat, answer=answer)
    if card is Role.WITCH and me.last_target and all(s.why is not Why.SAVED for s in mind.said):
        yield Command("vouch", me.last_target, why=Why.SAVED)


def _is_dying(mind: Mind) -> bool:
    return mind.view.phase is Phase.LAST_WORDS


def _comes_out(mind: Mind) -> bool:
    """Whether a god gains more by being believed than it loses by being known to the wolves."""
    view, me = mind.view, mind.me
    if view.seats[mind.seat - 1].card:
        return False
    is_contested = me.role in mind.claims.values() and view.board.count(me.role) == 1
    is_framed = any(s.target == mind.seat and s.answer == "wolf" for s in view.talk)
    if is_contested or is_framed or mind.is_cornered(mind.seat) or _is_dying(mind):
        return True
    if me.role is Role.SEER:
        has_news = view.day > 1 or any(answer == "wolf" for _, answer in me.findings)
        return has_news or view.phase is Phase.CAMPAIGN or mind.temperament.boldness > 0.2
    if me.role is Role.GRAVEKEEPER:  # it can settle a quarrel between seers
        quarrel = {it for s in view.talk if s.answer == "wolf" for it in (s.seat, s.target)}
        has_rivals = list(mind.claims.values()).count(Role.SEER) > 1
        return has_rivals and not quarrel.isdisjoint(dict(me.findings))
    return False


def _opinion(mind: Mind, do: str, seat: Seat) -> Command:
    why, about = mind.public_reason(seat, against=do != "vouch")
    return Command(do, seat, why=why, about=about)


def _against(mind: Mind, suspect: Seat) -> Iterator[Command]:
    """It accuses where it has grounds of its own, and otherwise only says how it will vote."""
    accusation = _opinion(mind, "accuse", suspect)
    is_chorus = list(mind.aims.values()).count(suspect) >= 2
    vote_is_next = mind.view.phase is Phase.DAY
    if not (vote_is_next and (is_chorus or accusation.why is Why.FOLLOWING)):
        yield accusation
    if vote_is_next:
        yield _opinion(mind, "intend", suspect)


def _suspect(mind: Mind) -> Seat:
    return mind.suspect([seat for seat in mind.view.pk if seat != mind.seat])


def _answer(mind: Mind) -> Iterator[Command]:
    suspect = _suspect(mind)
    if mind.public_reason(suspect).why is not Why.HUNCH or mind.temperament.boldness >= 0.5:
        yield from _against(mind, suspect)
    yield _opinion(mind, "vouch", mind.friend()) if mind.seat in mind.aims else talk.UNSURE


def _since(mind: Mind, said: Said) -> tuple[Said, ...]:
    return mind.view.talk[mind.view.talk.index(said) :]


def _view(mind: Mind) -> Iterator[Command]:
    given = [said for said in mind.said_today if said.do in ("accuse", "intend")]
    if len(given) >= MOST_VIEWS_A_DAY:
        return
    if given and not any(said.answer for said in _since(mind, given[-1])):
        return  # only a claim or a check is news enough to speak again
    suspect, aim = _suspect(mind), mind.aims.get(mind.seat)
    if aim == suspect or (aim and mind.enmity(suspect) < mind.enmity(aim) + 0.1):
        return
    why = mind.public_reason(suspect).why
    echoes = sum(
        s.day == mind.view.day and s.target == suspect and s.why is why for s in mind.view.talk
    )
    urge = mind.temperament.talk + 0.5 - mind.whim("urge", mind.seat, mind.view.day)
    has_floor = mind.view.floor == mind.seat
    if why is Why.HUNCH and not has_floor and (mind.aims or urge < 0.6):
        return
    is_early = sum(said.day == mind.view.day for said in mind.view.talk) < len(mind.living) / 2
    if why is Why.FOLLOWING and is_early and not (has_floor or mind.people & mind.aims.keys()):
        return
    if has_floor or aim or urge > 0.35 * echoes:
        remarks = _against(mind, suspect)
        # The second to make a point just takes sides.
        yield from (it.bare if echoes and not (has_floor or aim) else it for it in remarks)


def _small_talk(mind: Mind) -> Iterator[Command]:
    view = mind.view
    if any(said.do in ("vouch", "ask") for said in mind.said_today):
        return
    if mind.whim("chat", mind.seat, view.day) > mind.temperament.talk * 0.7:
        return
    today = [said for said in view.talk if said.day == view.day]
    if sum(said.do == "vouch" for said in today) < 2:
        vouch = _opinion(mind, "vouch", friend := mind.friend())
        is_new = all(said.target != friend for said in (*today, *mind.said))
        if is_new and vouch.why is not Why.HUNCH and mind.suspicion(friend) < 0.2:
            yield vouch
    heard = {said.seat for said in today}
    quiet = [seat for seat in mind.others if seat not in heard]
    may_ask = view.phase is Phase.DAY and not view.options.in_turn and len(heard) > 2
    if quiet and may_ask and all(said.do != "ask" for said in today):
        yield Command("ask", max(quiet, key=lambda it: mind.suspicion(it) + (it in mind.people)))
