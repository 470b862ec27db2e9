"""The rules of Werewolf. Pure: no Django, clock, socket or global random."""

from lobby.kit.rules import Rules
from werewolf.rules import chat, commands, engine, events, parsing, state, upgrades, victory, views

RULES: Rules[state.State, commands.Command, events.Event, views.View] = Rules(
    start=engine.start,
    apply=engine.apply,
    view=views.view,
    readers=chat.readers,
    outcome=victory.outcome,
    read_command=parsing.read_command,
    state_type=state.State,
    event_type=events.Event,
    step_budget=5000,
    upgrades={1: upgrades.from_format_1},
    view_from_public=views.from_public,
)
