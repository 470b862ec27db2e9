"""Static files, served where they lie and ahead of Django: no build step, and nothing written.

An address carries the edition, a digest of all the files, so a browser may keep it for good. One
digest for all lets modules and stylesheets refer to each other by plain relative names.
"""

import hashlib
import mimetypes
import os
import re
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from config import paths

DIGITS = 6  # few, since every icon in every push carries them
ADDRESS = re.compile(rf"(?:(?P<edition>[0-9a-f]{{{DIGITS}}})/)?(?P<name>.*)", re.DOTALL)
FOR_GOOD = "public, max-age=31536000, immutable"

# Windows takes these from its registry, where they are often wrong.
for _suffix, _type in (".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml"):
    mimetypes.add_type(_type, _suffix)

files = StaticFiles(
    directory=paths.ASSETS / "static",
    packages=[("django.contrib.admin", "static"), ("django_htmx", "static")],
    follow_symlink=True,  # some installers link a package's files
)


@cache
def edition() -> str:
    digest = hashlib.sha256()
    for folder in map(Path, files.all_directories):
        for file in sorted(folder.rglob("*.*")):
            if file.is_file():
                digest.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:DIGITS]


class EditionStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{edition()}/{name}")


def ahead_of(pages: Callable[..., Awaitable[None]]) -> ASGIApp:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        path, root = scope["path"], str(settings.STATIC_URL)
        if not (asked := path.startswith(root) and ADDRESS.fullmatch(path, len(root))):
            return await pages(scope, receive, send)
        try:
            response = await files.get_response(os.path.normpath(asked["name"]), scope)
        except HTTPException:
            return await pages(scope, receive, send)
        # A page that was open during an upgrade asks for another edition, and gets this one's file.
        response.headers["Cache-Control"] = "no-cache"
        if asked["edition"] == edition():
            response.headers["Cache-Control"] = FOR_GOOD
            for needless in ("ETag", "Last-Modified", "Accept-Ranges"):
                del response.headers[needless]
        response.headers["X-Content-Type-Options"] = "nosniff"
        return await GZipMiddleware(response, minimum_size=200, compresslevel=6)(
            scope, receive, send
        )

    return application
