"""The installed product, away from the checkout."""

import re
import subprocess
import sys
import venv
from contextlib import suppress
from importlib.metadata import distribution
from zipfile import ZipFile

import pytest
from django.conf import settings
from packaging.requirements import Requirement

from tests.support.hall import Hall
from tests.support.programs import ROOT
from tests.support.sockets import Caller, play_to_the_end

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def install(folder, wheel):
    """Gives the command. It gets the declared dependencies and no others, linked from ours."""
    venv.create(folder)
    (site_packages,) = folder.glob("lib/*/site-packages")
    for line in (ROOT / "requirements.txt").read_text().replace(" \\", "").splitlines():
        if re.match(r"\w", line) and not _is_for_another_system(Requirement(line)):
            _link(distribution(Requirement(line).name), site_packages)
    into = ["--python", folder / "bin" / "python", "install", "--no-index", "--no-compile"]
    subprocess.run([*PIP, *into, wheel], check=True)
    return folder / "bin" / "duskhall"


def _is_for_another_system(requirement):
    return requirement.marker is not None and not requirement.marker.evaluate()


def _link(package, site_packages):
    for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
        with suppress(FileExistsError):
            (site_packages / name).symlink_to(package.locate_file(name))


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
    command = install(tmp_path / "venv", *tmp_path.glob("*.whl"))
    before = installed_files(tmp_path / "venv")
    with Hall(tmp_path, command=[command, "--port", "{port}"], brisk=False) as hall:
        assert "/first-admin/" in hall.output
        assert (tmp_path / "data" / "secret_key").stat().st_mode & 0o077 == 0
        ann = Caller(hall.url).open_room("Ann")
        check_the_site(ann)
        assert [ann.ask("fill", size=4), ann.ask("start")] == [None, None]
        play_to_the_end([ann])
        assert ann.recap().startswith(b"\x89PNG")
        assert "/matches/" in ann.http.get("/history/").text
    assert installed_files(tmp_path / "venv") == before


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="This copy is not a git clone.")
def test_pip_builds_a_whole_wheel_from_git(tmp_path):
    build = ["wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path]
    subprocess.run([*PIP, *build, f"git+{ROOT.as_uri()}"], check=True)
    listing = ["git", "ls-tree", "-r", "--name-only", "HEAD"]
    needed = set()
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        folder = name.partition("/")[0]
        if folder in ("templates", "static", "locale"):
            needed.add(f"config/{re.sub(r'[.]po$', '.mo', name)}")
        elif folder in {"config", *(app.partition(".")[0] for app in settings.INSTALLED_APPS)}:
            needed.add(name)
    with ZipFile(*tmp_path.glob("*.whl")) as wheel:
        assert needed - set(wheel.namelist()) == set()
    assert {"config/cli.py", "config/locale/werewolf/zh_Hans/LC_MESSAGES/django.mo"} <= needed
