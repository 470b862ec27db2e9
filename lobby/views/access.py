"""Who may look at a match, and whose words they may read there. All its routes ask here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from msgspec import structs

from accounts.blocks import blocked_by
from lobby import sharing
from lobby.chat.chat_filter import ChatFilter
from lobby.chat.messages import GALLERY, ROOM
from lobby.chat.stream import Entry, marks_for
from lobby.games import GAMES, Game
from lobby.kit.rules import EVERYONE, Told
from lobby.models import Match, Member, Player


@dataclass(frozen=True)
class Access:
    """One visitor's standing with one match."""

    match: Match
    play: Player | None
    in_the_room: bool  # without a seat, while the match is still on the room's table
    user_id: int | None = None
    asked_id: UUID | None = None  # in the address that they came by

    @property
    def url_id(self) -> UUID:
        """For the links on their page. A player's go on working when the sharing stops."""
        return self.asked_id if self.asked_id and self.play is None else self.match.pk

    @property
    def is_shared(self) -> bool:
        """For them: they play in it, or hold its present link."""
        return self.match.is_shared_at(self.match.shared_id if self.play else self.url_id)

    @property
    def game(self) -> Game:
        return GAMES[self.match.game]

    @property
    def is_over(self) -> bool:
        return self.match.ended_at is not None

    @property
    def is_open_to_all(self) -> bool:
        return self.is_over and (self.match.is_public or self.is_shared)

    @property
    def may_see_record(self) -> bool:
        return self.is_open_to_all or (self.is_over and self.play is not None)

    @property
    def may_see_pictures(self) -> bool:
        """The room shows them to its spectators, and while the game lasts they hold no secret."""
        return self.is_open_to_all or self.play is not None or self.in_the_room

    @property
    def may_read_log(self) -> bool:
        return self.is_over and self.may_see_pictures

    @property
    def reads_table_talk(self) -> bool:
        """Sharing opens a game but not its chat: one player cannot speak for the others."""
        return self.play is not None or self.in_the_room or self.match.is_public

    @cached_property
    def _sieve(self) -> ChatFilter:
        return ChatFilter.of(self.match, self.match.players.all(), blocked_by(self.user_id))

    @cached_property
    def mark(self) -> Callable[[Entry], str]:
        return marks_for(self.user_id, self.play.seat if self.play else None, self.game)

    def censored(self, entry: Entry) -> Entry | None:
        """What this visitor may have of an entry, whichever seat they look from."""
        allowed = self._allowed(entry)
        return allowed and self._sieve.entry(allowed, self.game)

    def _allowed(self, entry: Entry) -> Entry | None:
        if isinstance(entry, Told):
            if self.reads_table_talk:
                return entry
            return structs.replace(entry, event=self.game.replay.without_words(entry.event))
        if entry.notice:
            is_of_the_table = entry.face is None or entry.face.seat is not None
            return entry if is_of_the_table or self.play or self.in_the_room else None
        if entry.channel == GALLERY:
            return entry if self.in_the_room else None
        is_table_talk = entry.channel == ROOM and entry.audience is EVERYONE
        return entry if self.play or (is_table_talk and self.reads_table_talk) else None


def access_to(request: HttpRequest, match_id: UUID) -> Access | None:
    """The id is the match's own, or that of its shared link."""
    if (match := sharing.find(Match.objects.select_related("room"), match_id)) is None:
        return None
    if (user := request.user.pk) is None:
        return Access(match, None, False, asked_id=match_id)
    play = match.players.filter(user=user).first()
    is_on_the_table = play is None and match.room.match_id == match.pk
    in_the_room = is_on_the_table and Member.objects.filter(room=match.room, user=user).exists()
    return Access(match, play, in_the_room, user, match_id)


View = Callable[..., HttpResponse]


def needs(allowed: Callable[[Access], bool]) -> Callable[[View], View]:
    """Gives a view an `Access` for its `match_id`. A closed match looks like one that never was."""

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, match_id: UUID, *more: Any, **named: Any) -> HttpResponse:
            access = access_to(request, match_id)
            if access and allowed(access):
                return view(request, access, *more, **named)
            if request.user.is_authenticated:
                raise Http404
            return redirect_to_login(request.get_full_path())

        return checked

    return decorate


for_the_record = needs(lambda access: access.may_see_record)
for_the_log = needs(lambda access: access.may_read_log)
for_the_pictures = needs(lambda access: access.may_see_pictures)
