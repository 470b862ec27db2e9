"""The rules of Damned. Pure: no Django, clock, socket or global random."""

from damned.rules import commands, ending, engine, events, state, views
from lobby.kit.rules import EVERYONE, Rules

RULES: Rules[state.State, commands.Command, events.Event, views.View] = Rules(
    start=engine.start,
    apply=engine.apply,
    view=views.view,
    readers=lambda state, channel: EVERYONE,
    outcome=ending.outcome,
    read_command=commands.read_command,
    state_type=state.State,
    event_type=events.Event,
    step_budget=5000,
    speech=commands.speech,
    timeless=commands.NOTE_TAKING,
)
