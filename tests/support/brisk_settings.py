"""A real hall whose waits are short, so that whole games fit into a test."""

import gc
import json
import os

from config.settings import *  # noqa: F403

gc.set_threshold(50_000, 20, 100)  # a third of a start would go on collecting

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TIME_BUDGET = float("inf")  # tests share a hall, and an address
GRACE_AFTER_OUTAGE = 3.0
BOT_PAUSE = (0.05, 0.2)
_changes = json.loads(os.environ.get("TEST_SETTINGS", "{}"))
# Dawn comes soon, but a busy machine gets time to drive several browsers through a night.
WEREWOLF_CLOCKS = {"earliest_dawn": 0.5, "latest_held_dawn": 1.0, "knife": 120, "night": 140}
WEREWOLF_CLOCKS |= _changes.pop("WEREWOLF_CLOCKS", {})
globals().update(_changes)
if _changes.get("UNDRAWN"):  # no worker takes these, and so no drawing process starts
    CELERY_TASK_ROUTES |= {"lobby.tasks.draw": {"queue": "undrawn"}}  # noqa: F405
if _changes.get("IS_STAGED"):
    INSTALLED_APPS = [*INSTALLED_APPS, "tests.support.staging.Staging"]  # noqa: F405
