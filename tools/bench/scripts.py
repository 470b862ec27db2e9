"""What the people at a table do next. Pure: a state in, a legal deed out."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from damned import rules as damned
from damned.rules import commands as damned_commands
from damned.rules import state as damned_state
from damned.rules.views import TABLE
from lobby.kit.rules import AnyRules, Command, Seat
from werewolf import rules as werewolf
from werewolf.bots.baselines import naive
from werewolf.rules import chat, choices
from werewolf.rules.cards import PACK
from werewolf.rules.commands import TALK
from werewolf.rules.commands import Command as WerewolfCommand
from werewolf.rules.state import Phase, State

# With twelve alive, that is a turn every five seconds of a three-minute discussion.
TURNS_TO_TALK = 3
BY_BUTTON = 1 / 3  # of those turns: a claim, an accusation and so on. The rest are typed
LINES = {
    "en": (
        "Seat {0} was very quiet yesterday, and {1} followed a little too quickly.",
        "Why would {0} say that, though?",
        "Hold on, let {0} finish. Then I want to hear from {1}.",
        "haha fair enough, {0}",
    ),
    "zh-hans": (
        "{0}号昨天太安静了，{1}号跟得又有点快。",
        "{0}号为什么要这么说呢？",
        "等一下，让{0}号说完，然后再听听{1}号。",
        "哈哈，{0}号说得也对",
    ),
}


class Deed(NamedTuple):
    """A command of the game's, or else a line in a chat."""

    kind: str
    seat: Seat
    command: Command | None = None
    channel: str = ""


class Script(NamedTuple):
    rules: AnyRules
    seats: int
    # Also given how many deeds this phase has had. None while only a clock can move the game on.
    next_deed: Callable[[Any, int, Random], Deed | None]


def line(language: str, chance: Random) -> str:
    """No two are alike, so no cache of the server's can have seen it."""
    text = chance.choice(LINES[language]).format(*chance.sample(range(1, 7), 2))
    return f"{text} #{chance.getrandbits(24):06x}"


def _in_werewolf(state: State, so_far: int, chance: Random) -> Deed | None:
    if state.phase is Phase.DAY:
        return _by_day(state, so_far, chance)
    is_night, pack = state.phase is Phase.NIGHT, state.living_in(PACK)
    if is_night and so_far < len(pack) > 1:
        return Deed("chat", pack[so_far], channel=chat.WOLVES)
    awaited = choices.awaited(state)
    for seat in chance.sample(awaited, len(awaited)):
        if move := naive(werewolf.RULES.view(state, seat), frozenset(), chance):
            return Deed("night" if is_night else "vote", seat, move.command)
    return None


def _by_day(state: State, so_far: int, chance: Random) -> Deed:
    """The living talk, the dead say a line each among themselves, then all call for the vote."""
    living = state.living
    turns = living * TURNS_TO_TALK + [seat for seat in state.seats if seat not in living]
    if so_far >= len(turns):
        unready = [seat for seat in living if seat not in state.ready]
        return Deed("ready", chance.choice(unready), WerewolfCommand("ready"))
    seat = chance.choice(turns)
    if chance.random() < BY_BUTTON and (
        remarks := [it for it in choices.for_seat(state, seat) if it.do in TALK]
    ):
        return Deed("remark", seat, chance.choice(remarks))
    return Deed("chat", seat, channel=chat.channels_of(state, seat)[0])


def _in_damned(state: damned_state.State, so_far: int, chance: Random) -> Deed:
    """A speech is typing, a line and a claim. Every other choice is made at random."""
    seat = chance.choice(state.waiting)
    offered = damned.RULES.view(state, seat).choices
    if state.phase is not damned_state.Phase.SPEAK:
        return Deed("move", seat, chance.choice(offered))
    if so_far == 0:
        return Deed("typing", seat, damned_commands.TYPING)
    if so_far == 1:
        return Deed("chat", seat, channel=TABLE)
    if so_far == 2 and (claims := [it for it in offered if it.do == "claim"]):
        return Deed("remark", seat, chance.choice(claims))
    return Deed("ready", seat, damned_commands.DONE)


SCRIPTS = {
    "werewolf": Script(werewolf.RULES, 12, _in_werewolf),
    "damned": Script(damned.RULES, 6, _in_damned),
}
