"""Who may know what. It reads a state's stored fields, and shares no code with rules or views."""

import re
from copy import deepcopy
from importlib import import_module
from pathlib import Path

from tests.werewolf.accounts import LISTED

ACCOUNTS = dict(LISTED)
for path in sorted(Path(__file__).with_name("cards").glob("test_*.py")):
    role = re.sub("_(.)", lambda it: it[1].upper(), path.stem.removeprefix("test_"))
    if role not in ACCOUNTS:
        ACCOUNTS[role] = import_module(f"tests.werewolf.cards.{path.stem}").ACCOUNT


def living(state, **traits):
    """The seats whose accounts have these values."""
    return [
        seat
        for seat, player in enumerate(state.players, 1)
        if player.death is None
        and all(getattr(ACCOUNTS[player.role], name) == it for name, it in traits.items())
    ]


def holders(state):
    ranks = sorted({account.knife for account in ACCOUNTS.values()} - {0})
    return next(filter(None, (living(state, knife=rank) for rank in ranks)), [])


def knowledge(state, viewer):
    if state.phase == "over":
        return deepcopy(state)
    return _public(state), _private(state, viewer) if isinstance(viewer, int) else None


def _public(state):
    def cause(death):
        return death and (not death.at_dawn or death.cause == "heartbreak") and death.cause

    return (
        (state.phase, state.day, state.deadline, state.sheriff, state.pk, state.speakers),
        [(cause(it.death), it.revealed and it.role, it.armed) for it in state.players],
        (sorted(state.poll.ballots), sorted(state.ready), state.stances, state.talk),
        ([player.death and player.death.day for player in state.players], state.spared),
        state.poll.ballots if state.options.open_ballots else None,
        (state.aftermath.shooters, state.aftermath.last_words),
        (state.race.standing, state.race.ran) if state.phase != "signup" else None,
        state.night.last_count if state.phase == "night" else None,
    )


def _private(state, seat):
    me = state.players[seat - 1]
    account = ACCOUNTS[me.role]
    known = [me.role, me.findings, [me.memory.get(key) for key in account.recalls]]
    known += [state.poll.ballots.get(seat, "no ballot"), seat in state.race.answered]
    if account.knife == 1 or account.sees_pack:
        marks = ("all", "pack") if account.knife == 1 else ("all",)
        cards = [(player.role, ACCOUNTS[player.role]) for player in state.players]
        known.append([it.knife == 1 and (it.marked_for in marks and role, 1) for role, it in cards])
    if account.sees == "lovers" or seat in state.lovers:
        known.append(state.lovers)
    if state.phase == "night" and me.death is None:
        known += _tonight(state, seat, account)
    return known


def _tonight(state, seat, account):
    night = state.night
    known = [night.acts.get(seat), night.knife if account.sees == "victim" else None]
    # In a timed room the early stage goes by the clock alone.
    is_by_the_clock = state.options.live and state.options.pace == "timed"
    is_early = night.early_held or (not is_by_the_clock and _is_awaited(state, "early"))
    if account.acts not in ("", "early") and state.day in account.nights:
        known.append(is_early)
    if seat in holders(state):
        waits = is_early or _is_awaited(state, "before the knife")
        known += [night.picks, night.knife, night.knife_closed, is_early, waits]
    return known


def _is_awaited(state, when):
    seats = (seat for seat in living(state, acts=when) if seat not in state.night.acts)
    return any(state.day in ACCOUNTS[state.players[seat - 1].role].nights for seat in seats)


def disclosed(before, command, after, viewer):
    moved_on = before.moment != after.moment
    if before.phase in ("vote", "election") and moved_on and command.do != "explode":
        return before.poll
    if before.phase == "signup" and moved_on:
        return before.race.ran
    if before.phase == "night" and moved_on and not before.night.knife_closed:
        told = holders(before) + living(before, sees="victim")
        return before.night.picks if viewer in told else None
    return None
