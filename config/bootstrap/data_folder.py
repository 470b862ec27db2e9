"""The one folder that a hall writes to."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from filelock import FileLock, Timeout

from common.disk import NO_ROOM
from config.bootstrap.terminal import CannotStart
from config.bootstrap.terminal import gettext as _


def full(folder: Path) -> CannotStart:
    message = _("The disk that holds %(folder)s is full. Free some space, then start again.")
    return CannotStart(message % {"folder": folder})


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        if error.errno in NO_ROOM:
            raise full(folder) from error
        message = _(
            "Cannot write to the data folder %(folder)s (%(reason)s). "
            "Make it writable, or choose another with --data."
        )
        raise CannotStart(message % {"folder": folder, "reason": error.strerror}) from error


def secret_key(folder: Path) -> str:
    file = folder / "secret_key"
    with _writing(folder), FileLock(folder / "secret_key.lock"):
        if not file.exists() or not file.read_text():
            _write_whole(file, secrets.token_urlsafe(50))
        return file.read_text().strip()


def replace_secret_key(folder: Path, key: str) -> None:
    with _writing(folder), FileLock(folder / "secret_key.lock"):
        _write_whole(folder / "secret_key", key)


def _write_whole(file: Path, text: str) -> None:
    """A kill or a full disk leaves the old text."""
    draft = file.with_suffix(".part")
    draft.touch(mode=0o600)
    draft.write_text(text)
    draft.replace(file)


def claim(folder: Path) -> FileLock:
    """Keeps a second hall out for as long as the lock, or this process, lives."""
    lock = FileLock(folder / "server.lock", blocking=False)
    with _writing(folder), TemporaryFile(dir=folder):
        try:
            lock.acquire()
        except Timeout:
            message = _(
                "Another Duskhall is using the data folder %(folder)s. "
                "Stop it, or choose another folder with --data."
            )
            raise CannotStart(message % {"folder": folder}) from None
    return lock
