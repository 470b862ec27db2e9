"""Programs that are started here, and ended by their ids."""

import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self

import psutil

from config.bootstrap.terminal import gettext

_ = partial(gettext, catalogue="tools.rig")

ROOT = Path(__file__).resolve().parents[2]
INSTALL = {
    "Chromium": "sudo apt install chromium (macOS: brew install chromium), or set CHROMIUM",
    "Firefox": "sudo apt install firefox-esr",
    "WebKit": "sudo apt install webkit2gtk-driver xvfb",
    "npm": "sudo apt install npm (macOS: brew install node)",
    "nginx": "sudo apt install nginx-light (macOS: brew install nginx)",
    "OpenSSL": "sudo apt install openssl",
    "PostgreSQL": "sudo apt install postgresql (macOS: brew install postgresql)",
    "Redis": "sudo apt install redis-server (macOS: brew install redis)",
}
SECONDS_TO_END = 3
SECONDS_TO_START = 240  # on a machine that is busy with other things


class Missing(Exception):
    pass


class WillNotStart(Exception):
    pass


def find(program: str, *candidates: str | Path | None) -> Path:
    for candidate in filter(None, candidates):
        if path := shutil.which(candidate):
            return Path(path)
    message = _("%(program)s is missing. To install it: %(command)s")
    raise Missing(message % {"program": program, "command": INSTALL[program]})


def find_postgresql() -> Path:
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return find("PostgreSQL", *debians, "initdb").resolve()


def find_redis() -> Path:
    return find("Redis", "redis-server")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def lives(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Program:
    """It is ready once it has printed its greeting. It can be killed and started again."""

    user: str | None = None

    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        folder: Path,
        greeting: str = "",
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.name, self.command, self.folder, self.env = name, command, folder, env
        self.greeting = greeting
        self.log = folder / f"{name}.log"
        self.process: subprocess.Popen[bytes] | None = None
        self.left_behind: list[psutil.Process] = []  # children at the time of a kill
        self._greetings_before = 0

    @property
    def output(self) -> str:
        return self.log.read_text("utf-8", errors="replace") if self.log.exists() else ""

    def spawn(self) -> None:
        self._greetings_before = self.output.count(self.greeting)
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                env=self.env,
                user=self.user,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,  # Ctrl-C is for us
            )
        self._spawned_at = time.monotonic()

    @property
    def is_running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def is_ready(self) -> bool:
        if self.is_running and self._has_started():
            return True
        if self.is_running and time.monotonic() - self._spawned_at < SECONDS_TO_START:
            return False
        message = _("%(program)s did not start. Its last words:") % {"program": self.name}
        raise WillNotStart(f"{message}\n{self.output[-3000:]}")

    def _has_started(self) -> bool:
        return self.output.count(self.greeting) > self._greetings_before

    def start(self) -> None:
        self.spawn()
        while not self.is_ready():
            time.sleep(0.05)

    def kill(self) -> None:
        """kill -9, of the program alone. Its children have to notice by themselves."""
        if self.process and self.is_running:
            self.left_behind += psutil.Process(self.process.pid).children(recursive=True)
            self.process.kill()
            self.process.wait()

    @contextmanager
    def hung(self) -> Iterator[None]:
        """It and its children keep their sockets open, and do nothing."""
        assert self.process
        parent = psutil.Process(self.process.pid)
        parent.suspend()  # first, so that it forks no more
        everyone = [parent]
        try:
            everyone += parent.children(recursive=True)
            for process in everyone:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in everyone:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def stop(self) -> None:
        """Leaves nothing running. Children get a moment, in which Python frees its semaphores."""
        self.kill()
        for child in self.left_behind:
            with suppress(psutil.NoSuchProcess):
                child.terminate()
        limit = time.monotonic() + SECONDS_TO_END
        while any(map(lives, self.left_behind)) and time.monotonic() < limit:
            time.sleep(0.01)
        self._end_children()

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *problem: object) -> None:
        self.stop()

    def _end_children(self) -> None:
        for child in self.left_behind:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        while any(map(lives, self.left_behind)):
            time.sleep(0.01)
        self.left_behind.clear()


class Redis(Program):
    """It saves nothing, so a kill empties every queue."""

    def __init__(self, folder: Path) -> None:
        port = free_port()
        options = ["--port", str(port), "--bind", "127.0.0.1", "--save", ""]
        command: list[str | Path] = [find_redis(), *options]
        super().__init__("redis", command, folder, "Ready to accept connections")
        self.url = f"redis://127.0.0.1:{port}/0"


class PostgreSQL(Program):
    """`folder` becomes its own. It need not sync: no kill can touch what the system has taken."""

    def __init__(self, folder: Path, durable: bool = False) -> None:
        self.initdb = find_postgresql()
        port = free_port()
        options = ["-D", "data", "-p", str(port), "-h", "127.0.0.1", "-k", ""]
        options += ["-c", f"fsync={'on' if durable else 'off'}"]
        options += ["-c", "dynamic_shared_memory_type=mmap"]  # in its folder, not in the system's
        command: list[str | Path] = [self.initdb.with_name("postgres"), *options]
        greeting = "ready to accept connections"
        super().__init__("postgresql", command, folder, greeting, {"LC_ALL": "C"})
        self.url = f"postgres://duskhall@127.0.0.1:{port}/postgres"
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses root

    def spawn(self) -> None:
        if not (self.folder / "data").exists():
            if self.user:
                shutil.chown(self.folder, self.user)
            options = ["-U", "duskhall", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
            subprocess.run(
                [self.initdb, "-D", "data", *options],
                user=self.user,
                cwd=self.folder,
                check=True,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )
        super().spawn()

    def kill(self) -> None:
        """With every backend, in the middle of whatever it is doing."""
        if self.process and self.is_running:
            self.process.send_signal(signal.SIGSTOP)  # so that it forks no more
        super().kill()
        self._end_children()

    def stop(self) -> None:
        if self.process and self.is_running:
            self.process.send_signal(signal.SIGQUIT)  # at once, but it frees its shared memory
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(20)
        super().stop()
