"""A real hall whose waits are short, so that whole games fit into a test."""

import json
import os

from config.settings import *  # noqa: F403

BOT_PAUSE = (0.05, 0.2)
WEREWOLF_CLOCKS = {"earliest_dawn": 0.5, "latest_held_dawn": 1.0}
globals().update(json.loads(os.environ.get("TEST_SETTINGS", "{}")))
