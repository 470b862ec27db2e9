"""A real server in a process of its own, on loopback."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
from filelock import FileLock

from tests.support.programs import ROOT, free_port, until

MANAGE = [sys.executable, str(ROOT / "manage.py")]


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


class Hall:
    def __init__(self, folder, command=None, settings=None, brisk=True, **variables):
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = command or [*MANAGE, "serve", "--port", "{port}"]
        self.env = environment(DUSKHALL_DATA=str(folder / "data"), **variables)
        if brisk:
            self.env["DJANGO_SETTINGS_MODULE"] = "tests.support.brisk_settings"
            self.env["TEST_SETTINGS"] = json.dumps(settings or {})
            if "TEST_RUN_FOLDER" in os.environ and not (folder / "data").exists():
                shutil.copytree(migrated_database(), folder / "data")
        self.log = folder / f"{self.port}.log"
        self.process = None

    def start(self):
        command = [str(part).format(port=self.port) for part in self.command]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=self.env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        until(self._is_ready, seconds=90)

    def _is_ready(self):
        assert self.process.poll() is None, self.output
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).status_code == 200
        except httpx.TransportError:
            return False

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    def kill(self):
        """kill -9, of the reloader's child too."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, 9)
        self.process.wait()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *problem):
        self.kill()
        print(self.output)  # shown when a test fails
        assert problem[0] or "Traceback" not in self.output
