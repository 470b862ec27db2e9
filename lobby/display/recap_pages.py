"""What one picture of a recap holds, in any game."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

Body = TypeVar("Body")


class PageContent(Struct, Generic[Body], frozen=True):
    title: str
    header: str
    hall: str
    number: str  # such as "2 / 5"
    body: Body


def numbered_pages(
    bodies: Sequence[tuple[str, Body]], header: str, hall: str
) -> list[PageContent[Body]]:
    """A page for each title and body."""
    return [
        PageContent(title, header, hall, f"{number} / {len(bodies)}", body)
        for number, (title, body) in enumerate(bodies, 1)
    ]
