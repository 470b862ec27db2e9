"""Werewolf's part in the examination of every game."""

from copy import deepcopy

from werewolf.bots.plain import at_random
from werewolf.rules.cards import PACK, WOLF_CHAT, Cause, Role
from werewolf.rules.choices import timers
from werewolf.rules.commands import AIMED, PASS, PLAIN, Command
from werewolf.rules.options import Options, Setup
from werewolf.rules.state import Death, Phase

ALL_CARDS = (*Role, Role.VILLAGER)
ODD_CARDS = tuple(
    map(
        Role,
        ["hiddenWolf", "gargoyle", "wolfBeauty", "cupid", "witch", "hunter", "guard", "cursedFox"],
    )
)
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
]
PHASES = set(Phase)
COMMANDS = AIMED | PLAIN | {"link", "claim"}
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
        | {"answer": chance.choice(["good", *Role])}
        for do in sorted(COMMANDS)
    ]


def is_exception(command):
    return command.do == "explode"


def knowledge(state, viewer):
    if state.phase is Phase.OVER:
        return deepcopy(state)
    return _public(state), _private(state, viewer) if isinstance(viewer, int) else None


def _public(state):
    def cause(death):
        return death and (not death.at_dawn or death.cause is Cause.HEARTBREAK) and death.cause

    return (
        (state.phase, state.day, state.deadline, state.sheriff, state.pk, state.speakers),
        [(cause(player.death), player.revealed and player.role) for player in state.players],
        (sorted(state.poll.ballots), sorted(state.ready), state.stances, state.talk),
        ([player.death and player.death.day for player in state.players], state.spared),
        state.poll.ballots if state.options.open_ballots else None,
        (state.aftermath.shooters, state.aftermath.last_words),
        (state.race.standing, state.race.ran) if state.phase is not Phase.SIGNUP else None,
        state.night.last_count if state.phase is Phase.NIGHT else None,
    )


def _private(state, seat):
    me, night = state[seat], state.night
    known = [me.role, me.findings, me.last_target, state.poll.ballots.get(seat, "no ballot")]
    known.append(seat in state.race.answered)
    if me.role in WOLF_CHAT:
        marked = (Role.WHITE_WOLF, Role.WOLF_BEAUTY) if me.role in PACK else (Role.WHITE_WOLF,)
        known.append([p.role in PACK and (p.role in marked and p.role, 1) for p in state.players])
    if me.role is Role.CUPID or seat in state.lovers:
        known.append(state.lovers)
    if me.role is Role.WITCH:
        known.append(sorted(state.spent_potions))
    if state.phase is Phase.NIGHT and me.death is None:
        known.append(night.acts.get(seat))
        if me.role is Role.WITCH:
            known.append(night.knife)
        if seat in state.knife_holders:
            waiting = any(g not in night.acts for g in state.holding(Role.GARGOYLE))
            known += [night.picks, night.knife, night.knife_closed, waiting]
    return known


def disclosed(before, command, after, viewer):
    moved_on = before.moment != after.moment
    if before.phase in (Phase.VOTE, Phase.ELECTION) and moved_on and command.do != "explode":
        return before.poll
    if before.phase is Phase.SIGNUP and moved_on:
        return before.race.ran
    if before.phase is Phase.NIGHT and moved_on and not before.night.knife_closed:
        told = before.knife_holders + before.holding(Role.WITCH)
        return before.night.picks if viewer in told else None
    return None


def disguise(state, chance):
    twin = deepcopy(state)
    chance.choice([_swap_cards, _swap_cards, _swap_blows, _redo_night, _redo_day, _redo_past])(
        twin, chance
    )
    return twin


def _swap_cards(state, chance):
    first, second = chance.sample(state.seats, 2)
    for secret in ("role", "camp", "findings", "last_target"):
        mine, yours = getattr(state[first], secret), getattr(state[second], secret)
        setattr(state[first], secret, yours)
        setattr(state[second], secret, mine)
    swapped = {first: second, second: first}
    state.night.acts = {swapped.get(seat, seat): act for seat, act in state.night.acts.items()}
    state.night.picks = {s: t for s, t in state.night.picks.items() if s in state.knife_holders}


def _swap_blows(state, chance):
    """The same players die at dawn, of other causes."""
    night = state.night
    for witch in state.holding(Role.WITCH):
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
        elif state[seat].role is Role.WITCH:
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
    state.spent_potions = chance.sample(["antidote", "poison"], chance.randrange(3))
    state.lovers = state.lovers and tuple(sorted(chance.sample(state.seats, 2)))
    for player in state.players:
        player.findings = tuple((chance.choice(state.seats), found) for _, found in player.findings)
        if player.death and player.death.at_dawn and player.death.cause is not Cause.HEARTBREAK:
            cause = chance.choice([Cause.KNIFE, Cause.POISON, Cause.DREAM, Cause.HUNT])
            player.death = Death(cause, player.death.day, at_dawn=True)
