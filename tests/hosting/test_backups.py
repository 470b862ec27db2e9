"""`backup` and `restore`: in this process for SQLite, and as commands for PostgreSQL."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from unittest.mock import patch
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.db import connection

from accounts.models import User
from accounts.services import create_guest
from config.bootstrap import data_folder
from config.ops.backups import commands, saving
from tests.hosting import world as worlds
from tests.replays.support import Watcher, short_game
from tests.support import programs
from tests.support.hall import environment, migrated_database
from tests.support.rooms import Party

pytestmark = pytest.mark.django_db(transaction=True)

ON_POSTGRESQL = f"import django; django.setup(); import {__name__} as it; it.restore_and_back_up()"


def back_up_while_a_guest_arrives(name):
    """They come just before the users are read. A backup of one moment does not have them."""
    write_rows = saving._write_rows

    def arrive():
        create_guest("Meanwhile")
        connection.close()

    def interrupted(model, member):
        if model._meta.db_table == User._meta.db_table:
            with ThreadPoolExecutor() as threads:
                threads.submit(arrive).result()
        return write_rows(model, member)

    with patch.object(saving, "_write_rows", interrupted):
        commands.back_up(name)
    assert User.objects.filter(name="Meanwhile").exists()


def restore_and_back_up():
    commands.restore("-", replace=False)
    back_up_while_a_guest_arrives("-")  # whose id shows that the sequences were set


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    yield
    ContentType.objects.clear_cache()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "hall.zip"


def everything():
    """Read by the ORM, which the restore does not use."""
    models = apps.get_models(include_auto_created=True)
    return {model: list(model._base_manager.order_by("pk").values()) for model in models}


def rewritten(data, change):
    """A sound ZIP file, after `change(members, manifest)`."""
    with ZipFile(BytesIO(data)) as old:
        members = {name: old.read(name) for name in old.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(members, manifest)
    with ZipFile(made := BytesIO(), "w") as new:
        for name, content in (members | {"manifest.json": json.dumps(manifest)}).items():
            new.writestr(name, content)
    return made.getvalue()


def as_before_the_config_app(members, manifest):
    manifest["migrations"] = [each for each in manifest["migrations"] if each[0] != "config"]
    for table in [name for name in manifest["tables"] if name.startswith("config_")]:
        del manifest["tables"][table]


def test_a_hall_moves_to_postgresql_and_back_and_its_game_goes_on(party, file, settings, tmp_path):
    world = worlds.build(party)
    playing = short_game(Party(party.clock, party.monkeypatch))
    playing.type("Bo", 'Zoë 说 🐺 \\ " %s')
    playing.wait(4)
    replay, before = Watcher(world.match, world.player, at=999).page, everything()
    commands.back_up(str(file))
    assert file.stat().st_mode & 0o077 == 0

    with programs.postgresql() as url:
        variables = {"DATABASE_URL": url, "DUSKHALL_DATA": str(tmp_path / "there")}
        moved = subprocess.run(
            [sys.executable, "-c", ON_POSTGRESQL],
            env=environment(DJANGO_SETTINGS_MODULE="tests.support.brisk_settings", **variables),
            cwd=programs.ROOT,
            input=file.read_bytes(),
            capture_output=True,
        )
    assert moved.returncode == 0, moved.stderr.decode()
    assert (tmp_path / "there" / "secret_key").read_text() == settings.SECRET_KEY

    create_guest("Too late")
    file.write_bytes(rewritten(moved.stdout, as_before_the_config_app))  # so it is upgraded too
    commands.restore(str(file), replace=True)
    assert everything() == before
    assert Watcher(world.match, world.player, at=999).page == replay
    playing.wait(31)
    assert playing.table.match.ended_at


def test_a_backup_is_one_moment_and_holds_up_no_writer(file):
    create_guest("Before")
    back_up_while_a_guest_arrives(str(file))
    (row,) = ZipFile(file).read("tables/accounts_user.jsonl").splitlines()
    assert b"Before" in row


def test_a_wrong_file_or_moment_gets_one_line_and_changes_nothing(party, file, settings):
    party.come("Ann")
    commands.back_up(str(file))
    sound, before = file.read_bytes(), everything()

    def complaint(data, replace=True):
        file.write_bytes(data)
        with pytest.raises(SystemExit) as stop:
            commands.restore(str(file), replace)
        (line,) = str(stop.value).splitlines()
        return line

    def orphan_the_permissions(members, manifest):
        """In a schema of two apps, which is quick to build."""
        kept = ("auth", "contenttypes", "django_content_type")
        manifest["migrations"] = [it for it in manifest["migrations"] if it[0] in kept]
        manifest["tables"] = {k: v for k, v in manifest["tables"].items() if k.startswith(kept)}
        members["tables/django_content_type.jsonl"] = b""
        manifest["tables"]["django_content_type"]["rows"] = 0

    flipped = bytearray(sound)
    flipped[ZipFile(file).getinfo("tables/accounts_user.jsonl").header_offset + 99] ^= 1
    ZipFile(other := BytesIO(), "w").close()
    damaged = [b"", b"SQLite format 3\0", sound[:-99], bytes(flipped), other.getvalue()]
    for data in damaged:
        assert "damaged, or no backup" in complaint(data)
    # This shows only once the hall's own tables have been dropped.
    assert "auth_permission" in complaint(rewritten(sound, orphan_the_permissions))
    for change in ({"format": 99}, {"migrations": [["lobby", "9999_future"]]}):
        newer = rewritten(sound, lambda _, manifest, change=change: manifest.update(change))
        assert "newer Duskhall" in complaint(newer)
    assert "add --replace" in complaint(sound, replace=False)
    with data_folder.claim(settings.DATA_DIR):
        assert "Another Duskhall" in complaint(sound)
    assert everything() == before


def test_a_backup_replaces_only_a_backup_and_only_once_it_is_whole(file, monkeypatch):
    file.write_text("my thesis")
    with pytest.raises(SystemExit, match="is not a backup"):
        commands.back_up(str(file))
    file.unlink()
    commands.back_up(str(file))
    earlier = file.read_bytes()

    def fill_the_disk(model, member):
        raise OSError("No space left on device")

    monkeypatch.setattr(saving, "_write_rows", fill_the_disk)
    with pytest.raises(SystemExit, match="No space left"):
        commands.back_up(str(file))
    assert (file.read_bytes(), list(file.parent.glob("*draft"))) == (earlier, [])


def test_a_killed_backup_leaves_nothing_and_the_next_removes_a_last_moments_draft(tmp_path):
    script = (
        "import django, os; django.setup(); from config.ops.backups import commands, saving;"
        "saving._write_rows = lambda *_: os.kill(os.getpid(), 9); commands.back_up('hall.zip')"
    )
    shutil.copytree(migrated_database(), tmp_path / "hall")
    (folder := tmp_path / "backups").mkdir()
    for name in ("1.duskhall-draft", "2.duskhall-draft", "notes"):
        (folder / name).touch()
    for name in ("1.duskhall-draft", "notes"):
        os.utime(folder / name, (0, 0))
    env = environment(
        DUSKHALL_DATA=str(tmp_path / "hall"),
        DJANGO_SETTINGS_MODULE="config.settings",
        PYTHONPATH=str(programs.ROOT),
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=folder, env=env).returncode == -9
    assert sorted(os.listdir(folder)) == ["2.duskhall-draft", "notes"]  # another is at work
