"""A finished match as a list of moments, read from its journal. No command is applied again."""

from collections import defaultdict
from functools import lru_cache, partial
from typing import Any, NamedTuple

from msgspec import structs

from lobby.chat import stream
from lobby.display.faces import gone_face
from lobby.games import GAMES
from lobby.kit import snapshots
from lobby.kit.rules import Seat, Told
from lobby.models import ChatLine, Match, Player
from lobby.table import players_of

TIMELINES_KEPT = 24
BOT_TAKES_OVER = ("stand_in", "left", "kicked", "banned")


class SeatHolder(NamedTuple):
    player: int
    stand_in: bool = False


class Moment(NamedTuple):
    """A step of the game, something said, or both at once."""

    step: int  # the journal's last step so far
    version: int
    seconds: int  # since the deal
    chat: tuple[stream.Said, ...]  # who could read what; names and words are read afresh
    events: tuple[Told[Any], ...]
    holders: tuple[SeatHolder, ...]  # by seat


class Timeline:
    """A finished match's moments. They never change, so any process may cache them."""

    def __init__(self, match: Match) -> None:
        rules = GAMES[match.game].rules
        steps = list(match.journal.order_by("pk").defer("command"))
        self.journal = snapshots.JournalReader(
            ((step.change, step.format) for step in steps), partial(snapshots.load_state, rules)
        )
        self.turns: dict[object, frozenset[int]] = {}  # by viewpoint, the steps that change it

        steps_in, lines_in = defaultdict(list), defaultdict(list)
        for number, step in enumerate(steps):
            steps_in[step.version].append(number)
        for line in chat_between(match, steps[0].version, steps[-1].version):
            lines_in[line.version].append(line)

        self.moments: list[Moment] = []
        seating = _Seating(players_of(match))
        for version in sorted({*steps_in, *lines_in}):
            lines = lines_in[version]
            for line in lines:
                seating.follow(line)
            chat = tuple(_without_words(line, match.game) for line in lines)
            at = steps[steps_in[version][0]].at if steps_in[version] else lines[0].at
            when = version, max(int((at - match.started_at).total_seconds()), 0)
            if not steps_in[version]:
                self.moments.append(Moment(self.moments[-1].step, *when, chat, (), seating.now))
            for number in steps_in[version]:  # many, where somebody skipped to the end
                events = snapshots.load_events(rules, bytes(steps[number].events))
                self.moments.append(Moment(number, *when, chat, events, seating.now))
                chat = ()

    @property
    def last(self) -> int:
        return len(self.moments) - 1


@lru_cache(maxsize=TIMELINES_KEPT)
def timeline_of(match: Match) -> Timeline:
    assert match.ended_at is not None
    return Timeline(match)


def chat_between(match: Match, first: int, last: int) -> list[ChatLine]:
    """By the room's versions."""
    lines = ChatLine.objects.filter(room=match.room_id, version__range=(first, last))
    return list(lines.order_by("pk"))


def _without_words(line: ChatLine, game: str) -> stream.Said:
    said = stream.said(line, game)
    return structs.replace(said, text="", face=said.face and gone_face(said.face.seat))


class _Seating:
    """Follows who holds each seat, by the room's notices."""

    def __init__(self, players: list[Player]) -> None:
        self.players = players  # by seat, and then in the order that they came
        first = {player.seat: SeatHolder(player.pk) for player in reversed(players)}
        self.now = tuple(first[seat] for seat in sorted(first))

    def follow(self, line: ChatLine) -> None:
        if not (line.notice and line.face and (seat := line.face["seat"])):
            return
        holder = self.now[seat - 1]
        if line.notice == "substituted":
            holder = SeatHolder(self._player(seat, line.user_id) or holder.player)
        elif line.notice in (*BOT_TAKES_OVER, "reclaimed"):
            holder = holder._replace(stand_in=line.notice != "reclaimed")
        self.now = (*self.now[: seat - 1], holder, *self.now[seat:])

    def _player(self, seat: Seat, user: int | None) -> int | None:
        people = (p for p in self.players if p.seat == seat and p.bot_number is None)
        return next((player.pk for player in people if player.user_id == user), None)
