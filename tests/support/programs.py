"""Programs that some tests need. The rig makes throwaway servers from them."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tools.rig.programs import ROOT as ROOT
from tools.rig.programs import Missing, PostgreSQL, Redis, find
from tools.rig.programs import free_port as free_port
from tools.rig.programs import listens as listens


@contextmanager
def needed():
    """A missing program skips the test, but fails it in CI."""
    try:
        yield
    except Missing as missing:
        complain = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        complain(str(missing))


@needed()
def require(program, *candidates):
    return str(find(program, *candidates))


def chromium():
    """The headless shell is the same engine without the windows, and costs half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return require("Chromium", os.environ.get("CHROMIUM"), *names)


def until(condition, seconds=20, pause=0.05):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(pause)
    return value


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
def throwaway(kind):
    """A running PostgreSQL or Redis, which a test may kill and start again."""
    with needed(), TemporaryDirectory() as folder, kind(Path(folder)) as server:
        yield server


@contextmanager
def postgresql():
    with throwaway(PostgreSQL) as server:
        yield server.url


@contextmanager
def redis():
    with throwaway(Redis) as server:
        yield server.url
