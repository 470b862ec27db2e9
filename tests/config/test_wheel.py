"""The installed product, away from the checkout."""

import os
import re
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.support.hall import Hall
from tests.support.programs import ROOT
from tests.support.sockets import Caller, play_to_the_end

IN_CI = os.environ.get("CI") == "true"


def install(folder, requirement, download=False):
    """Gives the command. Downloading the dependencies is slow, but shows that all are declared."""
    venv.create(folder, with_pip=True)
    pip = [folder / "bin" / "pip", "install", "--quiet", "--no-compile"]
    if download:
        pip += ["-c", ROOT / "requirements.txt"]
    else:
        (site_packages,) = folder.glob("lib/*/site-packages")
        (site_packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        pip += ["--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, requirement], check=True)
    return folder / "bin" / "duskhall"


def installed_files(folder):
    return {path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}


def check_the_site(caller):
    page = caller.http.get("/", headers={"Accept-Language": "zh-CN"}).text
    assert "和机器人玩" in page
    files = re.findall(r'"(/static/.+?)["#]', page + caller.http.get("/admin/login/").text)
    assert len(files) > 10
    assert all(caller.http.get(file).is_success for file in files)


def test_a_whole_game_is_played_from_the_wheel(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, cwd=tmp_path)  # by way of the source archive
    command = install(tmp_path / "venv", *tmp_path.glob("*.whl"), download=IN_CI)
    before = installed_files(tmp_path / "venv")
    with Hall(tmp_path, command=[command, "--port", "{port}"], brisk=False) as hall:
        ann = Caller(hall.url).open_room("Ann")
        check_the_site(ann)
        assert [ann.ask("fill", size=4), ann.ask("start")] == [None, None]
        play_to_the_end([ann])
        assert ann.recap().startswith(b"\x89PNG")
        assert "/matches/" in ann.http.get("/history/").text
    assert installed_files(tmp_path / "venv") == before


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="This copy is not a git clone.")
def test_pip_installs_the_site_from_git(tmp_path):
    command = install(tmp_path / "venv", f"git+{ROOT.as_uri()}")
    with Hall(tmp_path, command=[command, "serve", "--port", "{port}"], brisk=False) as hall:
        check_the_site(Caller(hall.url))
