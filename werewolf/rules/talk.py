"""Table talk: what a player may claim, true or not. It is public, and changes no ruling."""

from collections.abc import Sequence
from functools import cache

from lobby.kit.rules import Refused, Seat
from werewolf.rules.cards import GODS, Camp, Role
from werewolf.rules.commands import Command, at_each
from werewolf.rules.events import Said
from werewolf.rules.state import Stance, State, Turn

REMARKS_A_DAY = 12
CHECKERS = (Role.SEER, Role.GRAVEKEEPER)
VIEWS = frozenset({"accuse", "vouch", "intend", "unsure"})  # any of these answers a question
UNSURE = Command("unsure")


def claims(talk: Sequence[Said]) -> dict[Seat, Role]:
    """The card that each seat last claimed, in the order that they first spoke up."""
    return {said.seat: Role(said.answer) for said in talk if said.do == "claim"}


def asker(talk: Sequence[Said], seat: Seat) -> Seat | None:
    """Who is waiting for this seat's view."""
    for said in reversed(talk):
        if said.seat == seat and said.do in VIEWS:
            return None
        if said.do == "ask" and said.target == seat:
            return said.seat
    return None


def choices(state: State, seat: Seat) -> list[Command]:
    """For a seat that may speak now. One that has said its fill may still answer a question."""
    if not state.options.live:
        return []
    mine = [said for said in state.talk if said.seat == seat]
    has_breath = sum(said.day == state.day for said in mine) < REMARKS_A_DAY
    if not has_breath and asker(state.talk, seat) is None:
        return []
    others = state.others(seat)
    offered = [] if seat in state.accusations else at_each("accuse", others)
    offered += [*at_each("vouch", others), *at_each("intend", others), UNSURE]
    if not has_breath:
        return offered
    board, claimed = {player.role for player in state.players}, claims(mine).get(seat)
    offered += at_each("ask", others)
    offered += [_claim(role) for role in _CLAIMABLE if role in board and role is not claimed]
    if Role.SEER in board or claimed in CHECKERS:
        offered += [it for other in state.seats if other != seat for it in _reports(other)]
    return offered


def say(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    if command.about is not None and command.about not in state.seats:
        raise Refused("bad_target")
    claimed = claims(state.talk).get(seat)
    if command.do == "report" and claimed not in CHECKERS:
        say(turn, seat, _claim(Role.SEER))  # to report a check is to claim the card
    if command.do == "accuse":
        state.stances.append(Stance(state.day, seat, command.seats[0], spoken=True))
    said = Said(
        state.day,
        seat,
        command.do,
        command.target,
        command.answer,
        command.why,
        command.about,
        nth=sum(earlier.do == command.do for earlier in state.talk),
        nth_reason=sum(it.why is command.why for it in state.talk) if command.why else 0,
        from_the_grave=command.do == "report" and claimed is Role.GRAVEKEEPER,
    )
    state.talk.append(said)
    turn.announce(said)


_CLAIMABLE = [role for role in Role if role in GODS or role is Role.VILLAGER]


@cache
def _claim(role: Role) -> Command:
    return Command("claim", answer=role.value)


@cache
def _reports(target: Seat) -> list[Command]:
    return [Command("report", target, answer=side.value) for side in (Camp.WOLF, Camp.GOOD)]
