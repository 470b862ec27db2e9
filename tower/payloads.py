"""What the play page is sent, in the active language. Templates get only what the rules show."""

import re
from contextlib import nullcontext
from typing import Annotated, Any, Literal

from django.template.loader import render_to_string
from msgspec import Meta, Struct

from common.errors import isolated
from lobby.kit.rules import Refused
from tower import replies, rules
from tower.display import log, panels
from tower.display.names import Names
from tower.models import Run
from tower.rules.viewing.changes import as_json
from tower.services import Climb, Played, is_switched_off

LOGGED_STEPS = 80
LAST_LINES = 8


class Subject(Struct, frozen=True):
    """A panel that the player may open at any time, without taking a turn."""

    name: Literal["bag", "sheet", "monster", "thing", "open"]  # the last: a shop's or a draft's
    id: Annotated[int, Meta(ge=0, le=2**31)] = 0


def whole(climb: Climb, showing: Subject | None = None) -> dict[str, Any]:
    answer = {"number": climb.run.number, "view": as_json(climb.view), "log": _recent_log(climb)}
    return answer | _due_panel(climb, showing)


def step(played: Played, showing: Subject | None) -> dict[str, Any]:
    reply = played.reply
    answer: dict[str, Any] = {"events": reply.events, "changes": reply.changes, "stir": reply.stir}
    if lines := log.lines(Names(played.climb.book), reply.events):
        answer["log"] = lines
    if played.is_repeat:
        return answer | {"repeat": True, "other": played.is_other}
    return answer | _due_panel(played.climb, showing)


def panel(climb: Climb, subject: Subject) -> str:
    book, state = climb.book, climb.state
    if subject.name in ("bag", "sheet"):
        return _render(climb, subject.name, panels.bag(rules.inventory(book, state), climb.view))
    if subject.name == "monster" and (inspection := rules.inspect(book, state, subject.id)):
        return _render(climb, "monster", panels.monster(inspection, climb.view, subject.id))
    if subject.name == "thing" and (thing := climb.view.things.get(subject.id)):
        card = rules.inspect_item(book, state, subject.id)
        return _render(climb, "thing", {"thing": thing, "card": card})
    if subject.name == "open" and (opened := rules.panel(book, state)):
        return _render(climb, *panels.meeting(opened, climb.view))
    raise Refused("out_of_sight")


def _due_panel(climb: Climb, showing: Subject | None) -> dict[str, str]:
    """A panel that fails is left out, and play goes on. Only a draft cannot be walked away from."""
    with nullcontext() if climb.state.draft else isolated("A panel of the Tower"):
        return _panel_to_show(climb, showing)
    return {}


def _panel_to_show(climb: Climb, showing: Subject | None) -> dict[str, str]:
    book, state = climb.book, climb.state
    if climb.view.ending and (outcome := rules.outcome(book, state)):
        may_go_on = outcome.ending == "victory" and not is_switched_off()
        context = {
            "outcome": outcome,
            "worn": list(outcome.worn.values()),
            "last_lines": [line for lines in _recent_log(climb) for line in lines][-LAST_LINES:],
            "may_go_on": may_go_on and not Run.objects.filter(after=climb.run).exists(),
        }
        return {"panel": _render(climb, "ending", context)}
    if climb.view.panel:
        return {"panel": panel(climb, Subject("open"))}
    return {"panel": panel(climb, showing)} if showing else {}


def _recent_log(climb: Climb) -> list[list[log.Line]]:
    latest = climb.run.steps.order_by("-number").values_list("reply", flat=True)[:LOGGED_STEPS]
    names = Names(climb.book)
    told = (log.lines(names, replies.unpack(reply).events) for reply in reversed(list(latest)))
    return [lines for lines in told if lines]


def _render(climb: Climb, name: str, context: dict[str, Any]) -> str:
    shared = {"names": Names(climb.book), "view": climb.view, "run_id": climb.run.pk}
    html = render_to_string(f"tower/panels/{name}.html", shared | context)
    return re.sub(r">\s+<", "> <", html.strip())
