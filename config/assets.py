"""Static files, served where they lie and ahead of Django: no build step, and nothing written.

An address carries the edition, a digest of all the files, so a browser may keep it for good. One
digest for all lets modules and stylesheets refer to each other by plain relative names.
"""

import gzip
import hashlib
import mimetypes
import os
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from config import paths

DIGITS = 6  # few, since every icon in every push carries them
ADDRESS = re.compile(rf"(?:(?P<edition>[0-9a-f]{{{DIGITS}}})/)?(?P<name>.*)", re.DOTALL)
FOR_GOOD = "public, max-age=31536000, immutable"
NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}

# Windows takes these from its registry, where they are often wrong.
for _suffix, _type in (".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml"):
    mimetypes.add_type(_type, _suffix)

files = StaticFiles(
    directory=paths.ASSETS / "static",
    packages=[("django.contrib.admin", "static"), ("django_htmx", "static")],
    follow_symlink=True,  # some installers link a package's files
)


@cache
def catalogue() -> dict[str, Path]:
    return {
        file.relative_to(folder).as_posix(): file
        for folder in map(Path, reversed(files.all_directories))
        for file in sorted(folder.rglob("*"))
        if file.is_file()
    }


@cache
def edition() -> str:
    digest = hashlib.sha256()
    for name, file in catalogue().items():
        digest.update(name.encode() + file.read_bytes())
    return digest.hexdigest()[:DIGITS]


class EditionStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{edition()}/{name}")


@cache
def _for_good(name: str, compressed: bool) -> Response:
    """Kept in memory, since reading a file costs four trips to another thread."""
    body = catalogue()[name].read_bytes()
    headers = {"Cache-Control": FOR_GOOD, "Vary": "Accept-Encoding", **NO_SNIFFING}
    if compressed:
        body, headers["Content-Encoding"] = gzip.compress(body), "gzip"
    return Response(body, headers=headers, media_type=mimetypes.guess_type(name)[0])


async def _checked_each_time(name: str, scope: Scope) -> ASGIApp:
    """A page that was open during an upgrade asks for another edition, and gets this one's file."""
    response = await files.get_response(os.path.normpath(name), scope)
    response.headers.update({"Cache-Control": "no-cache", **NO_SNIFFING})
    return GZipMiddleware(response)


def ahead_of(pages: Callable[..., Awaitable[None]]) -> ASGIApp:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        path, root, answer = scope["path"], str(settings.STATIC_URL), pages
        if asked := path.startswith(root) and ADDRESS.fullmatch(path, len(root)):
            name = asked["name"]
            if scope["method"] == "GET" and asked["edition"] == edition() and name in catalogue():
                answer = _for_good(name, "gzip" in Headers(scope=scope).get("Accept-Encoding", ""))
            else:
                with suppress(HTTPException):
                    answer = await _checked_each_time(name, scope)
        await answer(scope, receive, send)

    return application
