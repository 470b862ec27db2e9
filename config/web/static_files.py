"""Serves static files with ServeStatic, ahead of Django and from their own folders.

An address carries a version, the digest of all the files, so a browser may keep it for good. One
digest for all lets modules and style sheets refer to each other by plain relative names.
"""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from servestatic import ServeStaticASGI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

DIGITS = 6  # few, since every icon in every push carries them
VERSION_FOLDER = re.compile(f"^[0-9a-f]{{{DIGITS}}}/")


def folders() -> list[Path]:
    """Ours comes last, and so wins over a library's."""
    found = {storage.location: None for it in finders.get_finders() for _, storage in it.list([])}
    return [*map(Path, reversed(found))]


@cache
def version() -> str:
    digest = hashlib.sha256()
    for folder in folders():
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            digest.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:DIGITS]


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{version()}/{name}")


@cache
def _server(cache_control: str) -> ASGIApp:
    """ServeStatic only serves files that were compressed beforehand, hence the middleware."""
    headers = {"Cache-Control": cache_control, "X-Content-Type-Options": "nosniff"}
    files: Any = ServeStaticASGI(
        None,
        autorefresh=settings.DEBUG,
        max_age=None,
        allow_all_origins=False,
        add_headers_function=lambda sent, *_: [sent.add_header(*it) for it in headers.items()],
        allow_unsafe_symlinks=True,  # some installers link a package's files
    )
    for folder in folders():
        files.add_files(folder)
    return GZipMiddleware(files)


def ahead_of(pages: ASGIApp) -> ASGIApp:
    """A page that was open during an upgrade asks for an old version, and gets the new file."""

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        if (name := scope["path"].removeprefix(settings.STATIC_URL)) == scope["path"]:
            return await pages(scope, receive, send)
        is_current = name.startswith(f"{version()}/")
        server = _server("public, max-age=31536000, immutable" if is_current else "no-cache")
        return await server({**scope, "path": "/" + VERSION_FOLDER.sub("", name)}, receive, send)

    return application
