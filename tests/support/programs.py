"""Programs that some tests need, and throwaway servers made from them."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
INSTALL = {
    "Chromium": "sudo apt install chromium (macOS: brew install chromium), or set CHROMIUM",
    "PostgreSQL": "sudo apt install postgresql (macOS: brew install postgresql)",
    "Redis": "sudo apt install redis-server (macOS: brew install redis)",
}


def require(program, *candidates):
    for candidate in filter(None, candidates):
        if path := shutil.which(candidate):
            return path
    complain = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return complain(f"{program} is missing. To install it: {INSTALL[program]}")


def chromium():
    """The headless shell is the same engine without the windows, and costs half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return require("Chromium", os.environ.get("CHROMIUM"), *names)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def until(condition, seconds=20, pause=0.05):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(pause)
    return value


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, **options):
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


@contextmanager
def postgresql():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    programs = Path(require("PostgreSQL", *debians, "initdb")).resolve().parent
    user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # it refuses root
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def call(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        call("initdb", "-U", "duskhall", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        options = f"-p {port} -h 127.0.0.1 -k {folder} -c fsync=off"
        call("pg_ctl", "start", "-w", "-l", f"{folder}/log", "-o", options)
        try:
            yield f"postgres://duskhall@127.0.0.1:{port}/postgres"
        finally:
            call("pg_ctl", "stop", "-m", "immediate")


@contextmanager
def redis():
    program, port = require("Redis", "redis-server"), free_port()
    command = [program, "--port", str(port), "--bind", "127.0.0.1", "--save", ""]
    with running(command, stdout=subprocess.DEVNULL):
        until(lambda: listens(port))
        yield f"redis://127.0.0.1:{port}/0"
