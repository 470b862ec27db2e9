"""`backup` and `restore`, as the command line meets them. They speak on standard error."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, cast
from zipfile import BadZipFile, ZipFile, is_zipfile

from django.conf import settings
from django.db import DatabaseError, connection

from accounts.models import User
from config.bootstrap import data_folder
from config.bootstrap.terminal import gettext as _
from config.ops.backups import archive, restoring, saving
from config.ops.backups.archive import BackupError, Manifest

PIPE = "-"
DRAFT = ".duskhall-draft"
ABANDONED = 60  # seconds since a draft last grew


def back_up(name: str) -> None:
    with _in_one_line(), _unhurried():
        manifest = saving.save(sys.stdout.buffer) if name == PIPE else _save_as(Path(name))
    _say(_("Backed up %(rows)d rows. The file holds every secret of the hall."), manifest)


def _save_as(path: Path) -> Manifest:
    """An earlier backup of that name stays until the new one is whole.

    The slow part is written to a file with no name, which the system removes even after a kill.
    """
    if path.exists() and not _may_be_replaced(path):
        raise BackupError(_("%(file)s is not a backup. Choose another name.") % {"file": path})
    _remove_drafts(path.parent)
    with TemporaryFile(dir=path.parent) as nameless:
        manifest = saving.save(nameless)
        nameless.seek(0)
        draft = path.with_name(f"{os.getpid()}{DRAFT}")
        try:
            draft.touch(mode=0o600, exist_ok=False)
            with draft.open("wb") as file:
                shutil.copyfileobj(nameless, file)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return manifest


def _remove_drafts(folder: Path) -> None:
    """Those of backups that were killed in their last moment."""
    for draft in folder.glob(f"*{DRAFT}"):
        with suppress(OSError):
            if draft.stem == str(os.getpid()) or time.time() - draft.stat().st_mtime > ABANDONED:
                draft.unlink()


def _unhurried() -> AbstractContextManager[None]:
    return cast(AbstractContextManager[None], cast(Any, connection).without_timeouts())


def _may_be_replaced(path: Path) -> bool:
    if not (path.is_file() and is_zipfile(path)):
        return path.is_file() and not path.stat().st_size
    with ZipFile(path) as earlier:
        return {archive.MANIFEST, archive.SECRET_KEY} <= set(earlier.namelist())


def restore(name: str, replace: bool) -> None:
    with _in_one_line(), _opened(name) as file, _hall_stopped(), _unhurried():
        backup, manifest, key = archive.read(file)
        if _has_users() and not replace:
            sys.exit(_("This hall has users. To overwrite all of its data, add --replace."))
        restoring.restore(backup, manifest)
        if not os.environ.get("SECRET_KEY"):
            data_folder.replace_secret_key(settings.DATA_DIR, key)
        elif key != settings.SECRET_KEY:
            warning = _(
                "SECRET_KEY is not the backup’s, so everybody is logged out and coming dailies "
                "change. To avoid that, set it to the text of secret_key in the backup, a ZIP file."
            )
            print(warning, file=sys.stderr)
    _say(_("Restored %(rows)d rows, as of %(time)s. Start the hall."), manifest)


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    with TemporaryFile() if name == PIPE else open(name, "rb") as file:
        if name == PIPE:
            shutil.copyfileobj(sys.stdin.buffer, file)
        yield file


@contextmanager
def _hall_stopped() -> Iterator[None]:
    with ExitStack() as held:
        if settings.USES_SQLITE:
            held.callback(data_folder.claim(settings.DATA_DIR).release)
        else:
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
                    "AND starts_with(application_name, 'duskhall-') "
                    "AND application_name <> current_setting('application_name')"
                )
                if cursor.fetchone():
                    raise BackupError(_("The hall is running. Stop all of its processes first."))
        yield


def _has_users() -> bool:
    return User._meta.db_table in connection.introspection.table_names() and User.objects.exists()


@contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except BackupError as error:
        sys.exit(str(error))
    except (OSError, DatabaseError, BadZipFile) as error:
        sys.exit(_("That did not work: %(reason)s") % {"reason": archive.first_line(error)})


def _say(message: str, manifest: Manifest) -> None:
    rows = sum(table.rows for table in manifest.tables.values())
    print(
        message % {"rows": rows, "time": f"{manifest.made_at:%Y-%m-%d %H:%M} UTC"}, file=sys.stderr
    )
