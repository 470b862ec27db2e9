"""The interface that a game implements to join the hall, and the registry of games."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from django.forms import Form
from msgspec import Struct

from lobby import bot_code
from lobby.kit.bots import Policy
from lobby.kit.rules import AnyRules, Command, Seat, Viewer
from lobby.kit.seats import Names
from lobby.typed import Verb

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Options = Mapping[str, Any]


class Fragment(Struct, frozen=True):
    """A template and all that it is given. Equal fragments are rendered once."""

    template: str
    data: Hashable = None
    # Put in afterwards for `{{ blank.0 }}` and so on, so that one rendering serves them all.
    fills: "tuple[Fill, ...]" = ()


Fill = str | Fragment | tuple[Fragment, ...]  # text is escaped, and fragments follow one another
# The contents of elements, by id. One named "stage" holds the elements that the others fill.
Panels = dict[str, Fragment]


class Face(Struct, frozen=True, cache_hash=True):
    """How everyone sees whoever sits in a seat."""

    seat: Seat | None
    name: str
    avatar: str
    bot: bool = False  # a bot's own seat; `name` is then a text to translate
    stand_in: bool = False  # a bot plays for this person
    away: bool = False
    host: bool = False
    gone: bool = False  # a deleted account's seat; `name` is then a text to translate too
    program: bool = False  # somebody's own bot, which plays through the API

    @property
    def is_automated(self) -> bool:
        return self.bot or self.program

    @property
    def portrait(self) -> Fragment:
        """One rendering serves a seat before a game and during it."""
        return Fragment("lobby/live/portrait.html", self)


class Scene(Struct, frozen=True):
    """What a game draws one viewer's panels from."""

    view: Any
    faces: tuple[Face, ...]
    may_act: bool  # false during a pause, and while a bot plays the viewer's seat
    host_choices: tuple[Command, ...] = ()


class SmallChange(Struct, frozen=True):
    """All that some moves have changed, for anyone but the host and those who made them."""

    shared: Panels
    seats: frozenset[Seat]  # whose own panels may have changed too


class Story(Struct, frozen=True):
    """What a picture is drawn from. While a game lasts that is public events only."""

    events: tuple[Any, ...]  # oldest first; the last is the one that is pictured
    faces: tuple[Face, ...]
    final_view: Any = None
    hall: str = ""  # its name


@dataclass(frozen=True)
class Page:
    """One picture, in the active language. Its text stands in for it if drawing fails."""

    title: str
    text: str
    draw: Callable[[], bytes]  # a PNG


@dataclass(frozen=True, kw_only=True)
class Pictures:
    """`shows` picks the public events that get a picture. The game's last event must be one."""

    shows: Callable[[Any], bool]
    styles: Mapping[str, "StrOrPromise"]
    style: Callable[[Options], str]  # the one that a room has chosen
    pages: Callable[[Story, str], Sequence[Page]]
    document: Callable[[Story], Fragment]  # the last pictures' content, as HTML


@dataclass(frozen=True, kw_only=True)
class Replay:
    """What a game adds to the replays of its finished matches. These are given stored states."""

    # The panels with every secret of that moment face up.
    all_knowing: Callable[[Any, tuple[Face, ...]], Panels] | None = None
    # The title of the night, day or round that a public event begins, if it does.
    chapter: Callable[[Any], str | None] = lambda event: None
    # An event without the words that a player typed into it, for those who may not read chat.
    without_words: Callable[[Any], Any] = lambda event: event
    # A remark beside a moment, for one viewer or, given None, for the all-knowing view.
    aside: Callable[[Any, tuple[Face, ...], Viewer | None], Fragment | None] | None = None
    assets: str = ""  # the template that links what only a replay needs


@dataclass(frozen=True, kw_only=True)
class Words:
    """Public text that players type into a game's commands. It is moderated as chat is."""

    in_command: Callable[[Any], str] = lambda command: ""
    # Whose they are and what they say, if this event or view shows any.
    shown_by: Callable[[Any], tuple[Seat, str] | None] = lambda event_or_view: None
    without: Callable[[Any], Any] = lambda event_or_view: event_or_view


@dataclass(frozen=True, kw_only=True)
class Referee:
    """Scripted games: `setup` turns a script's setup into the rules' setup and a seed."""

    setup: Callable[[Any], tuple[Any, int]]
    facts: Callable[[Any], dict[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Simulator:
    """Games among bots: `prepare` turns parsed arguments into the rules' setup and a policy."""

    add_arguments: Callable[[ArgumentParser], None]
    prepare: Callable[[Namespace], tuple[Any, Policy]]
    endings: Sequence[str]
    # The setup with other temperaments, drawn from a seed, as a room has for each match.
    recast: Callable[[Any, int], Any] = lambda setup, seed: setup


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A guided first game: a room with these options, which bots fill to this size."""

    options: Options
    size: int


@dataclass(frozen=True, kw_only=True)
class Game:
    slug: str
    title: "StrOrPromise"
    rules: AnyRules
    bot: Policy
    referee: Referee
    simulator: Simulator

    options_form: type[Form]
    table_sizes: Callable[[Options], range]
    usual_sizes: Sequence[int]  # the first is the default for a game with bots
    objection: Callable[[Options, int], str | None]  # the refusal, if this table cannot start
    # The one size that these options fit, as with a hand-picked board.
    fixed_size: Callable[[Options], int | None] = lambda options: None
    setup: Callable[[Options, int], Any]  # a room's options and its size, for `rules.start`
    draws_seats: Callable[[Options], bool] = lambda options: False  # at random, at the deal
    starts_by_itself: bool = False  # after a countdown, once all are ready
    lesson: Lesson | None = None

    poster: str  # the template that presents the game on the home page
    assets: str  # the template that links its styles and scripts
    dialogs: str  # the template of its own dialogs in a room
    preview: Callable[[Options, int, bool], Fragment]  # what a table would play, and if editable
    panels: Callable[[Scene], Panels]
    # Optional, for speed: from a spectator's scene after moves within one phase, or None.
    small_change: Callable[[Scene, Sequence[Any]], SmallChange | None] = lambda *_: None
    line: Callable[[Any, tuple[Face, ...]], Fragment]  # one event, in the log
    reveal: Callable[[Any, tuple[Face, ...]], Fragment]  # from the view of a finished game
    portrait: Callable[[str], str]  # a role's picture, as a static path
    pictures: Pictures
    verbs: Sequence[Verb]
    # The claims in a line of chat, from the speaker's view, the chat, the text and the names.
    overhear: Callable[[Any, str, str, Names], Iterable[Command]] = lambda *_: ()

    refusals: Mapping[str, "StrOrPromise"]
    channels: Mapping[str, "StrOrPromise"]
    secret_channels: Container[str]  # hidden from a glance while one's card is face down
    endings: Mapping[str, "StrOrPromise"]
    roles: Mapping[str, "StrOrPromise"]
    camps: Mapping[str, "StrOrPromise"] = field(default_factory=dict)
    replay: Replay = Replay()
    words: Words = Words()


@dataclass(frozen=True, kw_only=True)
class SoloGame:
    """A game that needs no room. It brings its own pages, sockets and records."""

    slug: str
    title: "StrOrPromise"
    card: str  # the template that presents it on the home page, and starts it
    sockets: Sequence[Any]  # routes, from the site's root
    history: str = ""  # the name of the route that lists a player's past games
    reminder: str = ""  # the template at the top of the home page that leads back into a game


GAMES: dict[str, Game] = {}
SOLO_GAMES: dict[str, SoloGame] = {}


def title_of(slug: str) -> str:
    game = GAMES.get(slug) or SOLO_GAMES.get(slug)
    return str(game.title) if game else slug


def register(game: Game) -> None:
    GAMES[game.slug] = game
    bot_code.digest(game.slug)  # now, while the files are still those that were imported


def register_solo(game: SoloGame) -> None:
    SOLO_GAMES[game.slug] = game
