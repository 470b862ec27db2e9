"""Draws single pictures on request and keeps them, and deletes any that must go."""

from collections.abc import Callable
from hashlib import sha256
from threading import Lock
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import Model
from django.dispatch import receiver
from django.http import HttpResponse
from django.utils import timezone

from accounts import site
from pictures import drawing_process
from pictures.models import Album, Picture

T = TypeVar("T")

LONGEST_WAIT = 10  # seconds, for a request's turn
# One request at a time: a picture that many want is drawn once, and recaps wait for one at most.
_turn = Lock()


def digest_of(content: object) -> str:
    return sha256(repr(content).encode()).hexdigest()[:16]


def picture(
    subject: Model, name: str, language: str, draw: Callable[[T], bytes], content: T
) -> bytes | None:
    """`draw(content)`, kept until the content changes. None if the process is busy or has died."""
    key, digest = {"subject": subject.pk, "name": name, "language": language}, digest_of(content)
    kept = Picture.objects.filter(album__in=Album.objects.filter(**key, digest=digest))
    if found := kept.first():
        return bytes(found.png)
    if not connection.in_atomic_block:
        connection.close()  # or waiting requests would use up the connection pool
    has_turn = _turn.acquire(timeout=LONGEST_WAIT)
    try:
        if found := kept.first():
            return bytes(found.png)
        if not has_turn or (png := drawing_process.run(draw, content)) is None:
            return None
        with transaction.atomic():  # the subject may have been deleted meanwhile
            if type(subject)._default_manager.select_for_update().filter(pk=subject.pk).exists():
                Album.objects.filter(**key).delete()
                album = Album(**key, digest=digest, ordered_at=timezone.now(), is_done=True)
                album.save()
                album.pictures.create(png=png)
        return png
    finally:
        if has_turn:
            _turn.release()


def response(png: bytes | None) -> HttpResponse:
    if png is None:
        return HttpResponse(status=503, headers={"Retry-After": "5", "Cache-Control": "no-store"})
    return HttpResponse(png, content_type="image/png")


def delete_with_subject(instance: Model, **_signal: Any) -> None:
    """Connect this to `post_delete` of each model that has pictures."""
    Album.objects.filter(subject=instance.pk).delete()


@receiver(site.renamed)
def _delete_those_with_the_old_name(**_signal: Any) -> None:
    Album.objects.filter(is_done=True).delete()
