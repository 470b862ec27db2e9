"""Werewolf's part in the examination of every game."""

from copy import deepcopy

from tests.werewolf import knowledge as known
from tests.werewolf.accounts import LISTED
from werewolf.bots.baselines import at_random
from werewolf.rules.card import CARDS
from werewolf.rules.choices import timers
from werewolf.rules.commands import PASS, Command
from werewolf.rules.options import Options, Setup
from werewolf.rules.parsing import TARGETS
from werewolf.rules.state import Death, Phase

ALL_CARDS = (*(role for role in CARDS if role in LISTED), "villager")
ODD_CARDS = (
    "hiddenWolf",
    "gargoyle",
    "wolfBeauty",
    "cupid",
    "witch",
    "hunter",
    "guard",
    "cursedFox",
)
# Every other card is dealt beside these, a few at a time, at each pace.
COMPANIONS = ("wolf", "wolfBeauty", "gargoyle", "seer", "witch", "hunter", "dreamSeer", "villager")
OTHERS = [role for role in CARDS if role not in LISTED]
PACES = [Options(pace="timed", live=True), Options(live=True), Options(pace="timed", win="total")]
HOUSE_RULES = {"sheriff": True, "last_words": True, "in_turn": True}
SWITCHED = {"open_ballots": True, "mute_night": False, "mute_votes": True, "one_room": True}
SETUPS = [
    Setup(roles=ALL_CARDS, options=Options(pace="timed", live=True)),
    Setup(roles=ALL_CARDS[::-1], options=Options(pace="host", live=True, win="total")),
    Setup(roles=ODD_CARDS, options=Options(pace="timed", self_save="always", last_words=True)),
    Setup(players=4, options=Options(pace="timed", live=True, **SWITCHED)),
    Setup(roles=ODD_CARDS, options=Options(pace="host", live=True, sheriff=True, **SWITCHED)),
    Setup(players=9, options=Options(pace="timed", live=True, **HOUSE_RULES)),
    Setup(players=12, options=Options(pace="host", live=True, sheriff=True)),
    Setup(players=7, template="noVillagers", options=Options(pace="host", **HOUSE_RULES)),
    Setup(players=16, template="noVillagers", options=Options(pace="timed", last_words=True)),
    *(
        Setup(board=(*OTHERS[first : first + 4], *COMPANIONS, "villager"), options=options)
        for first in range(0, len(OTHERS), 4)
        for options in PACES
    ),
]
PHASES = set(Phase)
HAS_EARLY_STAGE = any(account.acts == "early" for account in known.ACCOUNTS.values())
COMMANDS = {do for do in TARGETS if do != "wake" or HAS_EARLY_STAGE}
knowledge, disclosed = known.knowledge, known.disclosed
nudge = at_random
timers_of = timers


def phase_of(state):
    return state.phase


def seats_of(state):
    return state.seats


def probes(state, chance):
    seats = range(len(state.players) + 2)
    return [
        {"do": do, "target": chance.choice(seats), "targets": chance.choices(seats, k=2)}
        | {"answer": chance.choice(["good", *CARDS])}
        for do in sorted(COMMANDS)
    ]


def is_exception(command):
    return command.do == "explode"


def disguise(state, chance):
    twin = deepcopy(state)
    chance.choice([_swap_cards, _swap_cards, _swap_blows, _redo_night, _redo_day, _redo_past])(
        twin, chance
    )
    return twin


def _swap_cards(state, chance):
    first, second = chance.sample(state.seats, 2)
    for secret in ("role", "camp", "findings", "memory"):
        mine, yours = getattr(state[first], secret), getattr(state[second], secret)
        setattr(state[first], secret, yours)
        setattr(state[second], secret, mine)
    swapped = {first: second, second: first}
    state.night.acts = {swapped.get(seat, seat): act for seat, act in state.night.acts.items()}
    state.night.picks = {s: t for s, t in state.night.picks.items() if s in known.holders(state)}


def _swap_blows(state, chance):
    """The same players die at dawn, of other causes."""
    night = state.night
    for witch in state.living_in(["witch"]):
        if night.knife and night.acts.get(witch, PASS).do != "save":
            poisoned = night.acts.get(witch, PASS).target
            night.acts[witch], night.knife = Command("poison", night.knife), poisoned


def _redo_night(state, chance):
    night, living = state.night, state.living
    for seat, act in list(night.acts.items()):
        if chance.random() < 0.3:
            del night.acts[seat]
        elif act.do in ("guard", "dream", "charm", "hunt", "poison"):
            night.acts[seat] = Command(act.do, chance.choice(living))
        elif act.targets:
            night.acts[seat] = Command(act.do, targets=tuple(sorted(chance.sample(living, 2))))
        elif state[seat].role == "witch":
            night.acts[seat] = chance.choice([PASS, Command("poison", chance.choice(living))])
    night.picks = {seat: chance.choice(living) for seat in night.picks}
    night.knife = night.knife and chance.choice(living)
    night.held_until = night.held_until and night.held_until + 1


def _redo_day(state, chance):
    state.poll.ballots = {v: chance.choice([None, *state.living]) for v in state.poll.ballots}
    if state.phase is Phase.SIGNUP:
        state.race.ran = sorted(seat for seat in state.race.answered if chance.random() < 0.5)
        state.race.standing = list(state.race.ran)


def _redo_past(state, chance):
    state.seed += 1
    state.lovers = state.lovers and tuple(sorted(chance.sample(state.seats, 2)))
    for player in state.players:
        player.findings = tuple((chance.choice(state.seats), found) for _, found in player.findings)
        for key, seats in player.memory.items():
            if chance.random() < 0.5:
                player.memory[key] = tuple(chance.sample(state.seats, len(seats)))
        if player.role == "witch":
            kept = {key: seats for key, seats in player.memory.items() if seats}
            spent = chance.sample(["antidote", "poison"], chance.randrange(3))
            player.memory = kept | dict.fromkeys(spent, ())
        if player.death and player.death.at_dawn and player.death.cause != "heartbreak":
            cause = chance.choice(["knife", "poison", "dream", "hunt"])
            player.death = Death(cause, player.death.day, at_dawn=True)
