"""A real server in a process of its own, on loopback."""

import json
import os
import shutil
import subprocess
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from tools.rig.halls import MANAGE, SERVE, Web
from tools.rig.programs import ROOT

MIGRATED = ROOT / ".migrated_cache"


def environment(**changes):
    """Ours, without what would tie a child to the test run's settings, data or language."""
    ours = ("DJANGO_SETTINGS_MODULE", "DUSKHALL_DATA", "DATABASE_URL", "LC_ALL", "LC_MESSAGES")
    kept = {name: value for name, value in os.environ.items() if name not in ours}
    return {**kept, "LANG": "C.UTF-8", **changes}


@cache
def migrated_database():
    """A data folder to copy, which is kept until a migration or a dependency changes."""
    sources = [*ROOT.glob("*/migrations/*.py"), *ROOT.glob("[!.]*/*/migrations/*.py")]
    contents = [path.read_bytes() for path in [*sorted(sources), ROOT / "requirements.txt"]]
    folder = MIGRATED / sha256(b"".join(contents)).hexdigest()[:16]
    with FileLock(MIGRATED / "lock"):
        if not folder.exists():
            with TemporaryDirectory(dir=MIGRATED) as draft:
                migrate = [*MANAGE, "migrate", "--verbosity=0"]
                subprocess.run(migrate, env=environment(DUSKHALL_DATA=f"{draft}/data"), check=True)
                Path(draft, "data").rename(folder)
    return folder


class Hall(Web):
    def __init__(
        self, folder, command=None, settings=None, brisk=True, migrated=False, **variables
    ):
        env = environment(DUSKHALL_DATA=str(folder / "data"), **variables)
        if brisk:
            env["DJANGO_SETTINGS_MODULE"] = "tests.support.brisk_settings"
            env["TEST_SETTINGS"] = json.dumps(settings or {})
        if (brisk or migrated) and not (folder / "data").exists():
            shutil.copytree(migrated_database(), folder / "data")
        super().__init__("hall", folder, env, command or SERVE)
        self.log = folder / f"{self.port}.log"

    def __exit__(self, *problem):
        output = self.output  # before its children are ended in the middle of their work
        self.stop()
        print(output)  # shown when a test fails
        assert problem[0] or "Traceback" not in output
