"""What each card may do at night, and what happens at once when it does."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from lobby.kit.rules import Seat
from werewolf.rules.cards import WOLF_CARDS, Camp, Role, camp_of
from werewolf.rules.commands import PASS, Command, at_each
from werewolf.rules.events import Acted, Learned, Linked
from werewolf.rules.state import State, Turn


def note(turn: Turn, seat: Seat, command: Command) -> None:
    turn.whisper(Acted(seat, command.do, command.seats), [seat])


def learn(turn: Turn, seat: Seat, target: Seat, answer: str) -> None:
    player = turn.state[seat]
    player.findings += ((target, answer),)
    turn.whisper(Learned(seat, player.role, target, answer), [seat])


def side_of(role: Role) -> str:
    return Camp.WOLF.value if role in WOLF_CARDS else Camp.GOOD.value


def seer_choices(state: State, seat: Seat) -> list[Command]:
    return at_each("check", state.living)


def seer_checks(turn: Turn, seat: Seat, command: Command) -> None:
    (target,) = command.seats
    role = turn.state[target].role
    learn(turn, seat, target, Camp.GOOD.value if role is Role.HIDDEN_WOLF else side_of(role))


def gargoyle_choices(state: State, seat: Seat) -> list[Command]:
    checked = dict(state[seat].findings)
    return at_each("check", (s for s in state.others(seat) if s not in checked)) or [PASS]


def gargoyle_checks(turn: Turn, seat: Seat, command: Command) -> None:
    if command.target is None:
        note(turn, seat, command)
    else:
        learn(turn, seat, command.target, turn.state[command.target].role.value)


def witch_choices(state: State, seat: Seat) -> list[Command]:
    self_save, knife = state.options.self_save, state.night.knife
    may_save_herself = self_save == "always" or (self_save == "first" and state.day == 1)
    choices = []
    if "antidote" in state.potions and knife is not None and (knife != seat or may_save_herself):
        choices.append(Command("save"))
    if "poison" in state.potions:
        choices += at_each("poison", state.living)
    return [*choices, PASS]


def witch_pours(turn: Turn, seat: Seat, command: Command) -> None:
    if command != PASS:
        turn.state.spent_potions.append("antidote" if command.do == "save" else "poison")
    if command.do == "save":
        turn.state[seat].last_target = turn.state.night.knife
    note(turn, seat, command)


def guard_choices(state: State, seat: Seat) -> list[Command]:
    return at_each("guard", (s for s in state.living if s != state[seat].last_target))


def cupid_choices(state: State, seat: Seat) -> list[Command]:
    if state.day > 1:
        return []
    return [Command("link", targets=pair) for pair in combinations(state.living, 2)]


def cupid_links(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    state.lovers = command.targets
    first, second = (camp_of(state[lover].role) for lover in state.lovers)
    for member in (seat, *state.lovers):
        state[member].camp = first if first is second else Camp.LOVERS
    turn.whisper(Linked(state.lovers), (seat, *state.lovers))


def beauty_choices(state: State, seat: Seat) -> list[Command]:
    return at_each("charm", state.others(seat))


def beauty_charms(turn: Turn, seat: Seat, command: Command) -> None:
    turn.state[seat].last_target = command.target
    note(turn, seat, command)


def demon_hunter_choices(state: State, seat: Seat) -> list[Command]:
    return [*at_each("hunt", state.others(seat)), PASS] if state.day > 1 else []


def dream_seer_choices(state: State, seat: Seat) -> list[Command]:
    return at_each("dream", state.others(seat))


class Ability(NamedTuple):
    choices: Callable[[State, Seat], list[Command]]
    use: Callable[[Turn, Seat, Command], None] = note
    changeable: bool = False


ABILITIES = {
    Role.SEER: Ability(seer_choices, seer_checks),
    Role.GARGOYLE: Ability(gargoyle_choices, gargoyle_checks),
    Role.WITCH: Ability(witch_choices, witch_pours),
    Role.GUARD: Ability(guard_choices, changeable=True),
    Role.CUPID: Ability(cupid_choices, cupid_links),
    Role.WOLF_BEAUTY: Ability(beauty_choices, beauty_charms),
    Role.DEMON_HUNTER: Ability(demon_hunter_choices),
    Role.DREAM_SEER: Ability(dream_seer_choices),
}
