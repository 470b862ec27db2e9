"""What a table agrees on before the cards are dealt."""

from typing import Literal

from msgspec import Struct, field

from lobby.kit.cast import Cast
from werewolf.rules.card import Role

Template = Literal["standard", "noVillagers"]
Pace = Literal["host", "timed"]
SelfSave = Literal["first", "never", "always"]
Win = Literal["side", "total"]


class Clocks(Struct, frozen=True):
    """Seconds. Those of the night count from nightfall."""

    gargoyle: float = 20  # also the length of an early stage, which puts the rest off
    knife: float = 60
    night: float = 80
    earliest_dawn: float = 15
    latest_held_dawn: float = 30
    reminder: float = 60
    last_call: float = 30  # from when a host ends the night
    day: float = 180
    pk: float = 60
    speech: float = 45
    vote: float = 45
    decision: float = 20


class Options(Struct, frozen=True):
    pace: Pace = "host"
    self_save: SelfSave = "first"
    win: Win = "side"
    sheriff: bool = False
    last_words: bool = False
    in_turn: bool = False
    open_ballots: bool = False
    mute_night: bool = True
    mute_votes: bool = False
    one_room: bool = False  # everyone sits at a real table, where a neighbour sees one's phone
    live: bool = False  # a room, which holds back dawn and lets players accuse and be ready
    clocks: Clocks = field(default_factory=Clocks)
    cast: Cast = field(default_factory=Cast)

    @property
    def timed(self) -> bool:
        return self.pace == "timed"


class Setup(Struct, frozen=True, kw_only=True):
    """The cards by seat, or a board to shuffle, or else a template for so many players."""

    roles: tuple[Role, ...] | None = None
    board: tuple[Role, ...] = ()
    players: int = 0
    template: Template = "standard"
    options: Options = field(default_factory=Options)
