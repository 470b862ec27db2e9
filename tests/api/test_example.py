"""The example bot, as a user would run it, against a real server."""

import re
import subprocess
import sys

from config.paths import ASSETS
from tests.support.hall import Hall, environment
from tests.support.programs import until
from tests.support.sockets import Caller


def run_example(hall, token, *arguments):
    command = [sys.executable, ASSETS / "examples" / "bot.py", hall.url, *arguments]
    variables = environment(DUSKHALL_TOKEN=token, no_proxy="*")
    return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=240)


def test_it_plays_a_whole_game(tmp_path):
    with Hall(tmp_path, settings={"BOT_PAUSE": [0, 0.02]}) as hall:
        owner = Caller(hall.url)
        owner.post("/register/", name="Ann", password="lantern-light")
        token = re.search(r"dusk_\w+", owner.post("/account/bots/", name="Cog").text)[0]
        bot = run_example(hall, token)
        assert (bot.returncode, bot.stderr) == (0, "")
        headers = {"Authorization": f"Bearer {token}"}
        (match,) = owner.http.get("/api/v1/matches/", headers=headers).json()["results"]
        assert f"Finished match {match['id']}" in bot.stdout
        assert not match["left_early"]
        assert set(re.findall(r"Refused: (\w+)", bot.stdout)) <= {"too_late", "no_game", "not_now"}
        until(lambda: owner.http.get("/api/v1/me/", headers=headers).json()["rooms"] == [])
    assert token not in hall.output
