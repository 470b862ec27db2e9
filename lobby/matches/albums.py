"""A match's charts and recap: ordered here, drawn by a worker, and kept in `pictures`."""

import logging
from datetime import timedelta
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone, translation
from msgspec import structs

from accounts import site
from accounts.models import User
from common import queues
from common.commits import after_commit
from lobby.display.faces import player_faces
from lobby.games import GAMES, Face, Story
from lobby.kit.rules import EVERYONE, SPECTATOR
from lobby.kit.snapshots import load_events, load_state
from lobby.models import Match
from lobby.table import players_of
from pictures import drawing_process
from pictures.models import Album, Picture

logger = logging.getLogger(__name__)

ORDER_AGAIN_AFTER = timedelta(seconds=30)  # a queue in memory does not outlive a restart

_writing = Lock()  # captions, one album's at a time: those who ask meanwhile find them kept


class Caption(NamedTuple):
    title: str
    text: str


def story_of(match: Match, number: int) -> Story:
    """The match up to its `number`th pictured event. Only the last has secrets, once it is over."""
    return _story(match, number, _faces(match))


def captions(match: Match, number: int, style: str, language: str) -> tuple[Caption, ...]:
    """Kept, since a whole table opens a recap at once, and again when it is drawn."""
    faces = _faces(match)
    with _writing:
        return _captions(match, number, style, language, faces)


def pages_drawn(album_id: int) -> set[int]:
    return set(Picture.objects.filter(album=album_id).values_list("page", flat=True))


@lru_cache(maxsize=32)
def _captions(
    match: Match, number: int, style: str, language: str, faces: tuple[Face, ...]
) -> tuple[Caption, ...]:
    """Of all that a picture is made from, only the faces can change."""
    with translation.override(language):
        pages = GAMES[match.game].pictures.pages(_story(match, number, faces), style)
    return tuple(Caption(page.title, page.text) for page in pages)


def _faces(match: Match) -> tuple[Face, ...]:
    return player_faces(players_of(match))


def _story(match: Match, number: int, faces: tuple[Face, ...]) -> Story:
    game, steps = GAMES[match.game], match.journal.order_by("pk").values_list("events", flat=True)
    told = [each for step in steps for each in load_events(game.rules, bytes(step))]
    if match.ended_at and number == match.pictured:
        state = load_state(game.rules, bytes(match.snapshot), match.format)
        return Story(tuple(each.event for each in told), faces, game.rules.view(state, SPECTATOR))
    public = [each.event for each in told if each.to is EVERYONE]
    ends = [end for end, event in enumerate(public, 1) if game.pictures.shows(event)]
    return Story(tuple(public[: ends[number - 1]]), faces)


def name_of(number: int, style: str) -> str:
    return f"{number}/{style}"


def order_first(match: Match, number: int, language: str) -> None:
    """For an event that has only now happened, so that nobody can have asked for it."""
    name = name_of(number, match.picture_style)
    album = Album.objects.create(
        subject=match.pk, name=name, language=language, ordered_at=timezone.now()
    )
    after_commit(queues.send, "lobby.tasks.draw", album.pk)


def order(match: Match, number: int, style: str, language: str) -> Album:
    now = timezone.now()
    album, is_new = Album.objects.get_or_create(
        subject=match.pk,
        name=name_of(number, style),
        language=language,
        defaults={"ordered_at": now},
    )
    overdue = Album.objects.filter(
        pk=album.pk, is_done=False, ordered_at__lt=now - ORDER_AGAIN_AFTER
    )
    if is_new or (not album.is_done and overdue.exists() and overdue.update(ordered_at=now)):
        after_commit(queues.send, "lobby.tasks.draw", album.pk)
    return album


def draw(album_id: int) -> None:
    """A page that cannot be drawn is left out, and its text is shown in its place."""
    unfinished = Album.objects.filter(pk=album_id, is_done=False)
    album = unfinished.first()
    if album is None or (match := Match.objects.filter(pk=album.subject).first()) is None:
        return
    number, style = album.name.split("/")
    with translation.override(album.language):
        story = structs.replace(story_of(match, int(number)), hall=site.name())
    drawn = drawing_process.run(draw_pages, match.game, story, style, album.language)
    for page, png in enumerate(drawn or (), 1):
        with transaction.atomic():  # a page at a time, so that no move waits for them all
            if png and unfinished.select_for_update().first() and page not in pages_drawn(album_id):
                album.pictures.create(page=page, png=png)
    unfinished.update(is_done=True)


def draw_pages(game: str, story: Story, style: str, language: str) -> list[bytes | None]:
    drawn: list[bytes | None] = []
    with translation.override(language):
        for page in GAMES[game].pictures.pages(story, style):
            try:
                drawn.append(page.draw())
            except Exception:
                logger.exception("A page could not be drawn")
                drawn.append(None)
    return drawn


def delete_those_showing(user: User) -> None:
    """Every picture of their matches, link previews included."""
    Album.objects.filter(subject__in=user.plays.values("match")).delete()
