"""The rules of Werewolf. Pure: no Django, clock, socket or global random."""

from lobby.kit.rules import Rules
from werewolf.rules import chat, commands, engine, events, state, victory, views

RULES: Rules[state.State, commands.Command, events.Event, views.View] = Rules(
    start=engine.start,
    apply=engine.apply,
    view=views.view,
    readers=chat.readers,
    outcome=victory.outcome,
    read_command=commands.read_command,
    state_type=state.State,
    event_type=events.Event,
    step_budget=5000,
    view_from_public=views.from_public,
)
