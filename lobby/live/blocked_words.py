"""Looks for blocked words in a request before its room is locked."""

import asyncio

from accounts import site, words
from lobby.chat.messages import LONGEST_LINE
from lobby.kit.text import one_line
from lobby.requests import Play, Request, Say

MOST_FIELDS = 8  # more than any command has


async def read_ahead(request: Request) -> None:
    """The filter keeps its verdicts, so that `check_words` finds them ready."""
    if listed := site.last_read().blocked_words:
        for text in _texts_in(request):
            await asyncio.to_thread(words.found_in, text, listed)


def _texts_in(request: Request) -> list[str]:
    """What would be refused for its length is left out."""
    sent: list[object] = []
    if isinstance(request, Say):
        sent = [request.text]
    elif isinstance(request, Play):
        sent = [value for field, value in request.command.items() if field != "do"][:MOST_FIELDS]
    lines = [one_line(text) for text in sent if isinstance(text, str)]
    return [line for line in lines if 0 < len(line) <= LONGEST_LINE]
