"""Refuses an oversized request as it arrives. daphne would store it all before Django saw it."""

from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings
from django.template.defaultfilters import filesizeformat
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import photos
from config.ops.metrics import LIMITS_HIT

LARGEST_FORM = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
LARGEST_UPLOAD = photos.MOST_BYTES + 2**20  # a picture just over its limit gets its page's answer
SECONDS_TO_READ_REFUSAL = 2  # hanging up on a sender at once would lose the answer


class BoundedRequest(WebRequest):
    is_refused = False
    received = 0

    def __init__(self, *args: Any, **options: Any) -> None:
        # Twisted would parse each form for nobody, on the thread that serves every socket.
        super().__init__(*args, **options | {"parsePOSTFormSubmission": False})

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        has_file = (self.getHeader("content-type") or "").startswith("multipart/form-data")
        self.limit = LARGEST_UPLOAD if has_file else LARGEST_FORM
        if length and length > self.limit:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)  # a chunked body states no length
        if self.is_refused:
            return
        if self.received > self.limit:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def process(self) -> None:
        if not self.is_refused:
            super().process()

    def _refuse(self) -> None:
        self.is_refused = True
        LIMITS_HIT.labels("request_size").inc()
        self.requestHeaders.removeHeader("expect")  # or Twisted would ask for the body
        text = _refusal(self.limit).encode()
        head = (
            "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            f"Content-Type: text/plain; charset=utf-8\r\nContent-Length: {len(text)}\r\n\r\n"
        )
        wire = self.channel.transport
        wire.write(head.encode() + text)
        self.channel.callLater(SECONDS_TO_READ_REFUSAL, wire.abortConnection)


def _refusal(limit: int) -> str:
    lines = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            line = _("That is too much to send: the limit is %(size)s.")
            lines.append(line % {"size": filesizeformat(limit)} + "\n")
    return "".join(lines)
