"""A real server in a process of its own, on loopback."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

from rig.halls import MANAGE, SERVE, Web


def environment(**changes):
    """Ours, without what would tie a child to the test run's settings, data or language."""
    ours = ("DJANGO_SETTINGS_MODULE", "DUSKHALL_DATA", "DATABASE_URL", "LC_ALL", "LC_MESSAGES")
    kept = {name: value for name, value in os.environ.items() if name not in ours}
    return {**kept, "LANG": "C.UTF-8", **changes}


def migrated_database():
    """Made once for all workers, since migrating is half of a server's start."""
    folder = Path(os.environ["TEST_RUN_FOLDER"]) / "migrated"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            migrate = [*MANAGE, "migrate", "--verbosity=0"]
            subprocess.run(migrate, env=environment(DUSKHALL_DATA=str(folder)), check=True)
    return folder


class Hall(Web):
    def __init__(
        self, folder, command=None, settings=None, brisk=True, migrated=False, **variables
    ):
        env = environment(DUSKHALL_DATA=str(folder / "data"), **variables)
        if brisk:
            env["DJANGO_SETTINGS_MODULE"] = "tests.support.brisk_settings"
            env["TEST_SETTINGS"] = json.dumps(settings or {})
        is_new = "TEST_RUN_FOLDER" in os.environ and not (folder / "data").exists()
        if is_new and (brisk or migrated):
            shutil.copytree(migrated_database(), folder / "data")
        super().__init__("hall", folder, env, command or SERVE)
        self.log = folder / f"{self.port}.log"

    def __exit__(self, *problem):
        output = self.output  # before its children are ended in the middle of their work
        self.stop()
        print(output)  # shown when a test fails
        assert problem[0] or "Traceback" not in output
