"""A full disk is named wherever it is met. A limit on the size of files stands in for it."""

import errno
import json
import resource
import shutil
import subprocess
from functools import partial

import psutil
import pytest

from api import tokens
from common import disk
from tests.support.hall import MANAGE, Hall, environment, migrated_database
from tests.support.programs import free_port
from tests.support.sockets import Caller

NO_BYTECODE = {"PYTHONDONTWRITEBYTECODE": "1"}  # a limit would cut it short for all later tests
NO_LIMIT = resource.RLIM_INFINITY


@pytest.mark.parametrize("is_first_start", [True, False])
def test_a_start_gets_one_line(tmp_path, is_first_start):
    data = tmp_path / "data"
    if not is_first_start:
        shutil.copytree(migrated_database(), data)
    done = subprocess.run(
        [*MANAGE, "--port", str(free_port()), "--data", data],
        env=environment(**NO_BYTECODE),
        preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (1000, NO_LIMIT)),
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith(f"The disk that holds {data} is full.")
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux")
def test_pages_and_sockets_say_so_and_play_goes_on_once_there_is_space(tmp_path):
    def trouble_of(caller):
        while not ((answer := caller.receive(30)) and answer["id"] is None):
            pass
        return answer["text"]

    with Hall(tmp_path, **NO_BYTECODE) as hall:
        ann, bo = Caller(hall.url).open_room("Ann", bots="easy"), Caller(hall.url)
        bo.http.get("/")
        ann.socket.close()
        limit = partial(psutil.Process(hall.process.pid).rlimit, resource.RLIMIT_FSIZE)
        limit((2000, NO_LIMIT))

        for language, words in (("en", "disk is full"), ("zh-hans", "磁盘已满")):
            bo.http.headers["Accept-Language"] = language
            refused = bo.post("/rooms/new/werewolf/", name="Bo")
            assert (refused.status_code, words in refused.text) == (503, True)
        assert "disk: failing" in bo.http.get("/readyz").text
        assert bo.http.get("/").status_code == 200

        with ann.dial() as socket:
            ann.socket, ann.panels = socket, {}
            assert "disk is full" in trouble_of(ann)
            ann.wait_for(lambda: ann.panels)
            request = json.dumps({"id": "again", "do": "pause"})
            socket.send(request)
            assert "disk is full" in trouble_of(ann)

            limit((NO_LIMIT, NO_LIMIT))
            socket.send(request)
            while (answer := ann.receive()) is None or answer["id"] is None:
                pass
            assert answer == {"id": "again"}


def test_the_api_names_it(client, db, monkeypatch):
    def fail(*arguments, **options):
        disk.note(error := OSError(errno.ENOSPC, "No space left on device"))
        raise error

    monkeypatch.setattr(disk, "_full_at", -1e9)
    monkeypatch.setattr(tokens, "program_of", fail)
    client.raise_request_exception = False
    answer = client.get("/api/v1/rooms/")
    assert (answer.status_code, answer.json()["refused"]) == (503, "unavailable")
    assert "disk is full" in answer.json()["text"]
