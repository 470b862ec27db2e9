"""A real hall, except that no clock runs out and that pictures are drawn only on request."""

from typing import Any

from config import settings as real
from config.settings import *  # noqa: F403
from tools.bench import DRAWING_SWITCH

# Each deadline is still stored and queued. At the benchmark's pace a real one would always win.
_AN_HOUR = 3600.0
WEREWOLF_CLOCKS = dict.fromkeys(
    ["gargoyle", "knife", "night", "day", "pk", "vote", "decision"], _AN_HOUR
)
DAMNED_CLOCKS = dict.fromkeys(["speech", "move", "decision", "think"], _AN_HOUR)
DAMNED_CLOCKS["idle"] = _AN_HOUR / 2


def _hold_back_pictures(name: str, *_details: Any, **_more: Any) -> dict[str, str] | None:
    is_held = name == "lobby.tasks.draw" and not (real.DATA_DIR / DRAWING_SWITCH).exists()
    return {"queue": "undrawn"} if is_held else None


CELERY_TASK_ROUTES = (_hold_back_pictures, real.CELERY_TASK_ROUTES)  # type: ignore[assignment]
