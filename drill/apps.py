import os
from datetime import timedelta
from pathlib import Path

from django.apps import AppConfig

from drill.conditions import VARIABLE, Follower


class Drill(AppConfig):
    """Installed in the drill's halls only."""

    name = "drill"

    def ready(self) -> None:
        from drill.plants import PLANTS
        from tower.contests import entries

        entries.ORDER_AGAIN_AFTER = timedelta(seconds=8)
        Follower(Path(os.environ[VARIABLE])).start()
        for name in os.environ.get("DRILL_PLANTS", "").split():
            PLANTS[name]()
