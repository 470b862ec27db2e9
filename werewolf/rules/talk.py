"""Table talk: what a player may claim, true or not. It is public, and changes no ruling."""

from collections.abc import Sequence
from functools import cache, lru_cache

from lobby.kit.rules import Refused, Seat
from werewolf.rules.card import CARDS, SEER, VILLAGER, Camp, Role
from werewolf.rules.commands import Command, at_each
from werewolf.rules.events import Said
from werewolf.rules.state import Stance, State, Turn

REMARKS_A_DAY = 12
CHECKERS = frozenset(role for role, card in CARDS.items() if card.reports)
VIEWS = frozenset({"accuse", "vouch", "intend", "unsure"})  # any of these answers a question
UNSURE, DENY = Command("unsure"), Command("deny")
CLAIMABLE = tuple(role for role, card in CARDS.items() if card.camp is Camp.GOOD)


def claims(talk: Sequence[Said]) -> dict[Seat, Role]:
    """The card that each seat last claimed, in the order that they first spoke up."""
    return {said.seat: said.answer for said in talk if said.do == "claim"}


def is_hostile(said: Said) -> bool:
    return said.do in ("accuse", "intend") or said.answer == "wolf"


def asker(talk: Sequence[Said], seat: Seat) -> Seat | None:
    """Who is waiting for this seat's view."""
    for said in reversed(talk):
        if said.seat == seat and said.do in VIEWS:
            return None
        if said.target == seat and said.do == "ask":
            return said.seat
    return None


def choices(state: State, seat: Seat) -> list[Command]:
    """For a seat that may speak now. One that has said its fill may still answer a question."""
    if not state.options.live:
        return []
    mine = [said for said in state.talk if said.seat == seat]
    has_remarks_left = sum([said.day == state.day for said in mine]) < REMARKS_A_DAY
    if not has_remarks_left and asker(state.talk, seat) is None:
        return []
    others = tuple(state.others(seat))
    offered = list(_views(others, may_accuse=seat not in state.accusations))
    if has_remarks_left:
        board = frozenset([player.role for player in state.players])
        offered += _questions(others)
        offered += _claims(board, claims(mine).get(seat), seat, len(state.players))
    return offered


@lru_cache(maxsize=1024)
def _views(others: tuple[Seat, ...], may_accuse: bool) -> tuple[Command, ...]:
    accusations = at_each("accuse", others) if may_accuse else []
    return (*accusations, *at_each("vouch", others), *at_each("intend", others), UNSURE)


@lru_cache(maxsize=1024)
def _questions(others: tuple[Seat, ...]) -> tuple[Command, ...]:
    return tuple(at_each("ask", others))


@lru_cache(maxsize=1024)
def _claims(
    board: frozenset[Role], claimed: Role | None, seat: Seat, size: int
) -> tuple[Command, ...]:
    cards = [_claim(role) for role in CLAIMABLE if role in board and role != claimed]
    checked = range(1, size + 1) if SEER in board or claimed in CHECKERS else ()
    return (DENY, *cards, *(it for other in checked if other != seat for it in _reports(other)))


def say(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    if command.about is not None and command.about not in state.seats:
        raise Refused("bad_target")
    claimed = claims(state.talk).get(seat)
    if command.do == "report" and claimed not in CHECKERS:
        say(turn, seat, _claim(SEER))  # to report a check is to claim the card
    if command.do == "accuse":
        state.stances.append(Stance(state.day, seat, command.seats[0], spoken=True))
    manner = _manner(state, seat, command)
    first = state.options.cast.seed % 60  # so that games do not all open with the same words
    alike = [it for it in state.talk if it.do == command.do and it.manner == manner]
    said = Said(
        state.day,
        seat,
        command.do,
        command.target,
        command.answer,
        command.why,
        command.about,
        nth=first + len(alike),
        nth_reason=first + [it.why for it in state.talk].count(command.why) if command.why else 0,
        from_the_grave=command.do == "report"
        and claimed is not None
        and CARDS[claimed].reports == "graves",
        manner=manner,
    )
    state.talk.append(said)
    turn.announce(said)


def _manner(state: State, seat: Seat, command: Command) -> str:
    """How a remark stands to what went before, which its wording shows."""
    if command.do == "claim" and command.answer != VILLAGER:
        card = command.answer
        is_single = [player.role for player in state.players].count(card) == 1
        return "counter" if is_single and card in claims(state.talk).values() else ""
    if command.do != "intend":
        return ""
    today = (it for it in state.talk if it.day == state.day and not it.from_the_grave)
    aims = {it.seat: it.target for it in today if is_hostile(it)}
    if seat in aims:
        return "still" if aims[seat] == command.target else "instead"
    return "too" if command.why is None and command.target in aims.values() else ""


@cache
def _claim(role: Role) -> Command:
    return Command("claim", answer=role)


@cache
def _reports(target: Seat) -> list[Command]:
    return [Command("report", target, answer=side.value) for side in (Camp.WOLF, Camp.GOOD)]
