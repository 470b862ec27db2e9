"""A real hall whose waits are short."""

import gc
from typing import Any

from config import settings as real
from config.settings import *  # noqa: F403

gc.set_threshold(50_000, 20, 100)  # a third of each restart would go on collecting

INSTALLED_APPS = [*real.INSTALLED_APPS, "tools.drill.apps.Drill"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

BOT_PAUSE = (0.2, 0.6)
START_COUNTDOWN = 0.5
GRACE_AFTER_OUTAGE = 2.0
WEREWOLF_CLOCKS = {"earliest_dawn": 0.5, "latest_held_dawn": 1, "knife": 3, "night": 5}
WEREWOLF_CLOCKS |= {"gargoyle": 2, "day": 3, "pk": 2, "vote": 3, "decision": 2}
DAMNED_CLOCKS = {
    "speech": 4,
    "speech_per_round": 0,
    "idle": 2,
    "move": 2,
    "decision": 2,
    "think": 1,
}
# The journal does not say who played a seat, so the audit needs people to keep theirs.
TAKEOVER_AFTER = IDLE_HOST_AFTER = 24 * 3600.0

# No worker takes these. Recaps of games this quick would use up the machine.
CELERY_TASK_ROUTES = real.CELERY_TASK_ROUTES | {"lobby.tasks.draw": {"queue": "undrawn"}}
CELERY_BEAT_SCHEDULE = {
    name: {**entry, "schedule": 4.0} if name in ("settle-runs", "records", "boards") else entry
    for name, entry in dict[str, Any](real.CELERY_BEAT_SCHEDULE).items()
}
