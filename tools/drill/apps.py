import os
from datetime import timedelta
from pathlib import Path

from django.apps import AppConfig

from tools.drill.conditions import VARIABLE, Follower


class Drill(AppConfig):
    """Installed in the drill's halls only."""

    name = "tools.drill"

    def ready(self) -> None:
        from tools.drill.planted_defects import PLANTS
        from tower.contests import entries

        entries.REQUEUE_AFTER = timedelta(seconds=8)
        Follower(Path(os.environ[VARIABLE])).start()
        for name in os.environ.get("DRILL_PLANTS", "").split():
            PLANTS[name]()
