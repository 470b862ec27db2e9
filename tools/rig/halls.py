"""A whole hall in either mode, which leaves nothing behind."""

import asyncio
import os
import shutil
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.rig.programs import ROOT, PostgreSQL, Program, Redis, free_port

MODES = EMBEDDED, CLUSTER = "embedded", "cluster"
MANAGE = [sys.executable, str(ROOT / "manage.py")]
SERVE = [*MANAGE, "serve", "--port", "{port}"]
# Nothing else is passed on, so no variable can lead a throwaway hall to a real one's data.
INHERITED = ("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "PYTHONPYCACHEPREFIX")
CELERY_PROGRAMS = {
    "timers-worker": (["worker"], "[queues]"),
    "pictures-worker": (["worker", "-Q", "pictures"], "[queues]"),
    "beat": (["beat"], "is starting"),
}


def inherited() -> dict[str, str]:
    env = {name: os.environ[name] for name in INHERITED if name in os.environ}
    return env | {"LANG": "C.UTF-8", "PYTHONUNBUFFERED": "1"}


def celery(name: str, folder: Path, env: Mapping[str, str]) -> Program:
    words, greeting = CELERY_PROGRAMS[name]
    return Program(name, [*MANAGE, *words], folder, greeting, env)


class Web(Program):
    """Any command that serves a hall on `{port}`."""

    def __init__(
        self, name: str, folder: Path, env: Mapping[str, str], command: Sequence[object] = SERVE
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        words = [str(word).replace("{port}", str(self.port)) for word in command]
        super().__init__(name, words, folder, env=env)

    def _has_started(self) -> bool:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as http:
            try:
                http.request("GET", "/healthz")
                return http.getresponse().status == HTTPStatus.OK
            except (OSError, HTTPException):
                return False


@dataclass
class Hall:
    mode: str
    env: dict[str, str]  # under which any other command of the hall's meets its data
    programs: list[Program] = field(default_factory=list)

    @property
    def webs(self) -> list[Web]:
        return [program for program in self.programs if isinstance(program, Web)]

    @property
    def urls(self) -> list[str]:
        return [web.url for web in self.webs]


async def start(*programs: Program) -> None:
    for program in programs:
        program.spawn()
    for program in programs:
        while not await asyncio.to_thread(program.is_ready):
            await asyncio.sleep(0.1)


@asynccontextmanager
async def throwaway(
    mode: str,
    variables: Mapping[str, str] | None = None,
    webs: int = 2,
    prepare: Callable[[Hall], Awaitable[None]] | None = None,
    durable: bool = False,
) -> AsyncIterator[Hall]:
    """The variables may name other settings. `prepare` runs before any web process does.

    `webs` is for a cluster, and so is `durable`, which makes PostgreSQL wait for the disk.
    """
    with ExitStack() as made:

        def new_folder() -> Path:
            return Path(made.enter_context(TemporaryDirectory(prefix="duskhall-rig-")))

        async def add(*programs: Program) -> None:
            for program in programs:
                hall.programs.append(program)
                made.callback(program.stop)
            await start(*programs)

        folder = new_folder()
        env = inherited() | {"DUSKHALL_DATA": str(folder / "data")}
        hall = Hall(mode, {**env, **(variables or {})})
        if mode == CLUSTER:
            database, redis = PostgreSQL(new_folder(), durable), Redis(folder)
            hall.env |= {"DATABASE_URL": database.url, "REDIS_URL": redis.url}
            hall.env["SECRET_KEY"] = os.urandom(32).hex()
            await add(database, redis)
        elif migrated := os.environ.get("RIG_MIGRATED_DATA"):  # spares the tests a migration
            shutil.copytree(migrated, folder / "data")
        if prepare:
            await prepare(hall)
        await add(Web("web", folder, hall.env))  # it migrates
        if mode == CLUSTER:
            await add(
                *(Web(f"web-{number}", folder, hall.env) for number in range(2, webs + 1)),
                *(celery(name, folder, hall.env) for name in CELERY_PROGRAMS),
            )
        yield hall
