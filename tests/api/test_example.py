"""The example bot, as a user would run it, against a real server."""

import re
import sys
from subprocess import PIPE

import pytest

from config.bootstrap.paths import ASSETS
from tests.support.hall import Hall, environment
from tests.support.programs import running, until
from tests.support.sockets import Caller


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    settings = {"BOT_PAUSE": [0, 0.02], "UNDRAWN": True}
    with Hall(tmp_path_factory.mktemp("example"), settings=settings) as hall:
        yield hall
    assert "dusk_" not in hall.output


def owner_and_token(hall, name):
    owner = Caller(hall.url)
    owner.post("/register/", name=name, password="lantern-light")
    return owner, re.search(r"dusk_\w+", owner.post("/account/bots/", name="Cog").text)[0]


def example(hall, token, *arguments):
    command = [sys.executable, ASSETS / "examples" / "bot.py", hall.url, *arguments]
    variables = environment(DUSKHALL_TOKEN=token, no_proxy="*")
    return running(command, env=variables, stdout=PIPE, stderr=PIPE, text=True)


def get(owner, token, path):
    return owner.http.get(f"/api/v1/{path}", headers={"Authorization": f"Bearer {token}"}).json()


def test_it_plays_a_whole_game_through_a_restart_of_the_hall(hall):
    owner, token = owner_and_token(hall, "Ann")
    with example(hall, token) as bot:
        assert "Playing in" in bot.stdout.readline()
        hall.kill()
        hall.start()
        output, errors = bot.communicate(timeout=240)
    assert (bot.returncode, errors) == (0, "")
    (match,) = get(owner, token, "matches/")["results"]
    assert f"Finished match {match['id']}" in output
    assert not match["left_early"]
    assert set(re.findall(r"Refused: (\w+)", output)) <= {"too_late", "no_game", "not_now"}
    until(lambda: get(owner, token, "me/")["rooms"] == [])


def test_it_ends_with_one_line_once_its_token_is_revoked(hall):
    owner, token = owner_and_token(hall, "Bo")
    code = owner.post("/rooms/new/werewolf/").headers["location"].split("/")[-2]
    with example(hall, token, code) as bot:
        assert code in bot.stdout.readline()
        owner.post(f"/account/bots/{get(owner, token, 'me/')['player']['id']}/revoke/")
        assert (bot.communicate(timeout=60)[1], bot.returncode) == ("Its token has ended.\n", 1)
    with example(hall, token) as bot:
        (line,) = bot.communicate(timeout=60)[1].splitlines()
    assert "bad_token" in line
