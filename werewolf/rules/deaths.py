"""Who dies at dawn, and whom each death takes along."""

from collections.abc import Iterator

from lobby.kit.rules import Seat
from werewolf.rules.cards import WOLF_CARDS, Cause, Role
from werewolf.rules.events import DayBroke, Died
from werewolf.rules.state import Death, State, Turn

Blow = tuple[Seat, Cause]


def night_targets(state: State, role: Role) -> dict[Seat, Seat]:
    """Whom each holder of a card aimed at tonight."""
    return {
        seat: command.target
        for seat, command in state.night.acts.items()
        if state[seat].role is role and command.target is not None
    }


def night_blows(state: State) -> Iterator[Blow]:
    """Every blow that lands at dawn. Where several land on one player, the first is the cause."""
    dreams = night_targets(state, Role.DREAM_SEER)
    for target in night_targets(state, Role.SEER).values():
        if state[target].role is Role.CURSED_FOX:
            yield target, Cause.CHECKED
    for dreamer, sleeper in dreams.items():
        if state[dreamer].last_target == sleeper:
            yield sleeper, Cause.DREAM
    yield from (blow for blow in blows_on_the_waking(state) if blow[0] not in dreams.values())


def blows_on_the_waking(state: State) -> Iterator[Blow]:
    for target in night_targets(state, Role.WITCH).values():
        if state[target].role is not Role.DEMON_HUNTER:
            yield target, Cause.POISON
    for hunter, target in night_targets(state, Role.DEMON_HUNTER).items():
        yield (target, Cause.HUNT) if state[target].role in WOLF_CARDS else (hunter, Cause.BACKLASH)
    knife = state.night.knife
    if knife is not None and state[knife].role is not Role.CURSED_FOX:
        guarded = knife in night_targets(state, Role.GUARD).values()
        saved = any(command.do == "save" for command in state.night.acts.values())
        if guarded == saved:  # the two protections cancel each other
            yield knife, Cause.KNIFE


def linked_blows(state: State, dead: dict[Seat, Cause], at_dawn: bool) -> Iterator[Blow]:
    dreams = night_targets(state, Role.DREAM_SEER) if at_dawn else {}
    for seat, cause in dead.items():
        if seat in dreams:
            yield dreams[seat], Cause.DREAM
        charmed = state[seat].last_target if state[seat].role is Role.WOLF_BEAUTY else None
        if charmed is not None and cause in (Cause.EXILE, Cause.SHOT):
            yield charmed, Cause.CHARM
    if any(lover in dead for lover in state.lovers):
        for lover in state.lovers:
            yield lover, Cause.HEARTBREAK


def bury(state: State, blows: list[Blow], at_dawn: bool) -> dict[Seat, Cause]:
    """Lands the blows, then the linked deaths, and notes what the dead still owe."""
    dead: dict[Seat, Cause] = {}
    for seat, cause in blows:
        dead.setdefault(seat, cause)
    while linked := [
        (seat, cause)
        for seat, cause in linked_blows(state, dead, at_dawn)
        if seat not in dead and state.alive(seat)
    ]:
        dead.update(linked[:1])

    owed = state.aftermath
    for seat, cause in dead.items():
        role = state[seat].role
        state[seat].death = Death(cause, state.day, at_dawn)
        hunter_shoots = role is Role.HUNTER and cause in (Cause.KNIFE, Cause.EXILE)
        if hunter_shoots or (role is Role.WHITE_WOLF and cause is Cause.EXPLODE):
            owed.shooters.append(seat)
    if state.options.last_words and (state.day == 1 or not at_dawn):
        owed.last_words = sorted([*owed.last_words, *dead])
    return dead


def kill_by_day(turn: Turn, victim: Seat, cause: Cause) -> None:
    for seat, its_cause in bury(turn.state, [(victim, cause)], at_dawn=False).items():
        turn.announce(Died(seat, its_cause))


def resolve_dawn(turn: Turn) -> None:
    state = turn.state
    dead = bury(state, list(night_blows(state)), at_dawn=True)
    for role in (Role.GUARD, Role.DREAM_SEER):
        targets = night_targets(state, role)
        for seat in state.holding(role):
            state[seat].last_target = targets.get(seat)
    state.night.knife = None

    seats = tuple(sorted(dead))
    heartbroken = tuple(seat for seat in seats if dead[seat] is Cause.HEARTBREAK)
    turn.announce(DayBroke(state.day, seats, heartbroken))
    for seat in seats:
        turn.whisper(Died(seat, dead[seat]), to=())  # for the reveal at the end
