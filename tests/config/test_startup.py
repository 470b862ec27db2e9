"""The command line, as a host meets it."""

import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from config.server import serving
from tests.support import programs
from tests.support.hall import MANAGE, Hall, environment
from tests.support.programs import ROOT, free_port
from tests.support.sockets import Caller, play_to_the_end


def complaint(*arguments, **variables):
    done = subprocess.run(
        [*MANAGE, *map(str, arguments)],
        env=environment(**variables),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_line_in_the_terminals_language(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint("--port", port, "--data", tmp_path, LANG="zh_CN.UTF-8", PYTHONUTF8="1")
        with pytest.raises(SystemExit, match=r"is in use.* --port"):
            serving.check_port("127.0.0.1", port)
    assert "已被占用" in line
    assert "--port" in line


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()  # permissions would not stop root
    line = complaint("serve", "--port", free_port(), "--data", tmp_path / "file" / "data")
    assert "Cannot write to the data folder" in line
    assert "--data" in line


def test_a_public_url_that_is_no_address_gets_one_line(tmp_path):
    assert "such as https://" in complaint("--data", tmp_path, PUBLIC_URL="example.com")


def test_an_old_python_gets_one_line():
    pretend = (
        "import sys; sys.version_info = (3, 9, 0); __file__ = 'run'; exec(open('run', 'rb').read())"
    )
    done = subprocess.run(
        [sys.executable, "-c", pretend], cwd=ROOT, env=environment(), capture_output=True, text=True
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "needs Python 3.11 or later, and this is 3.9" in line) == (1, True)


def test_from_the_first_start_to_the_second(tmp_path):
    """The wheel's test starts with no data folder at all."""
    with Hall(tmp_path, brisk=False, migrated=True) as hall:
        assert f"open at {hall.url}/" in hall.output
        assert "Another Duskhall" in complaint("--port", free_port(), "--data", tmp_path / "data")
        admin = Caller(hall.url)
        admin.post(
            re.search(r"/first-admin/\S+", hall.output)[0], name="Root", password="lantern-light"
        )
        assert "Nothing here" in admin.http.get("/nowhere").text  # and so DEBUG is off

        hall.process.send_signal(signal.SIGTERM)
        assert hall.process.wait(30) == 0
        hall.start()
        assert hall.output.count("/first-admin/") == 1
        assert admin.http.get("/admin/").status_code == 200


def test_runserver_has_sockets_and_timers(tmp_path):
    with Hall(
        tmp_path, command=[*MANAGE, "runserver", "{port}"], settings={"UNDRAWN": True}
    ) as hall:
        ann = Caller(hall.url).open_room("Ann", bots="", size="6")
        play_to_the_end([ann])
        assert "The game is over" in ann.panels["stream"]


def test_under_a_path_prefix_everything_carries_it(tmp_path):
    with Hall(tmp_path, PUBLIC_URL="http://games.example/hall/") as hall:
        ann = Caller(hall.url, prefix="/hall").open_room("Ann", bots="", size="6")
        ann.connect(origin="http://games.example")
        page = ann.http.get(ann.path).text
        assert f'value="http://games.example{ann.path}"' in page
        play_to_the_end([ann])
        everything = page + ann.http.get("/hall/").text + "".join(ann.frames)
        paths = set(re.findall(r'(?:href|src|hx-get|data-load)="(/[^"#]*)', everything))
        manifest = ann.http.get("/hall/app/en.webmanifest").json()
        paths |= {manifest["icons"][0]["src"]}
        assert manifest["start_url"] == manifest["scope"] == "/hall/"
        assert {"static", "app", "avatars", "matches", "r"} <= {
            path.split("/")[2] for path in paths
        }
        for path in paths:
            assert path.startswith("/hall/")
            assert ann.http.get(path).is_success, path
        stripped_by_a_proxy = httpx.get(f"{hall.url}/static/hall/logo.svg", trust_env=False)
        assert stripped_by_a_proxy.is_success


@pytest.mark.parametrize(
    ("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)]
)
def test_a_missing_program_skips_a_test_but_fails_it_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises(outcome, match="apt install redis-server"):
        programs.require("Redis", "no-such-program")
