"""A database and a backup that each release wrote, with games under way, must go on opening.

In each, Ann and bots are playing Werewolf and Damned, and she is on the Tower's first floor. She
has shared a finished match and a finished run. `addresses.json` says where they all are.
"""

import json
import lzma
import subprocess
from pathlib import Path

import httpx
import pytest
from django.conf.global_settings import PASSWORD_HASHERS

from tests.support.hall import Hall, environment
from tests.support.programs import until
from tests.support.sockets import Caller
from tools.rig.halls import MANAGE

RELEASES = sorted(Path(__file__).with_name("stored").iterdir())


def copy_database(release, data):
    data.mkdir()
    database = lzma.decompress((release / "hall.sqlite3.xz").read_bytes())
    (data / "duskhall.sqlite3").write_bytes(database)


def restore_backup(release, data):
    command = [*MANAGE, "restore", release / "hall.zip", "--data", data]
    subprocess.run(command, env=environment(), check=True)


def wait_for_the_next_phase(caller):
    phase = caller.fact("phase")
    until(lambda: caller.ask("ping") or caller.fact("phase") != phase, seconds=120, pause=0.5)


@pytest.mark.parametrize("bring", [copy_database, restore_backup])
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_its_games_go_on_and_its_links_still_work(tmp_path, release, bring):
    addresses = json.loads((release / "addresses.json").read_text())
    bring(release, tmp_path / "data")
    with Hall(tmp_path, settings={"UNDRAWN": True, "PASSWORD_HASHERS": PASSWORD_HASHERS}) as hall:
        for link in addresses["shared"]:
            assert httpx.get(hall.url + link, trust_env=False).status_code == 200, link
        ann = Caller(hall.url)
        assert ann.post("/login/", username="Ann", password="lantern-light").is_redirect

        ann.path = "/tower/"
        with ann.dial() as ann.socket:
            assert ann.ask("act", run=addresses["run"], number=4, intent={"do": "wait"}) is None

        for game in ("damned", "werewolf"):
            ann.path = addresses[game]
            with ann.connect().socket:
                assert ann.fact("mode") == "playing"
                wait_for_the_next_phase(ann)
        assert ann.role == "hunter"
