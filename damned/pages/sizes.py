"""The table of what changes with the number of players."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from damned.display.preview import Outline
from damned.rules.cards import LEVELS, SIZES, Role
from damned.rules.deal import deal
from damned.rules.options import Setup

Row = tuple[str, list[int | None]]  # None where a game of that size has no such thing


def groups() -> Iterator[tuple[str, list[Row]]]:
    tables = [Outline(players) for players in SIZES]
    yield _("Games in 100 that have…"), _odds(tables)
    yield _("Clue cards at the start"), _decks(tables)
    crews = [table.crews or (None, None) for table in tables]
    yield (
        _("Smallest crew at the bomb"),
        [
            (_("First try"), [first for first, _second in crews]),
            (_("Second try"), [second for _first, second in crews]),
        ],
    )


def _odds(tables: list[Outline]) -> list[Row]:
    without_sp = [Outline(table.players, sp=False) for table in tables]
    return [
        (_("a traitor"), [table.odds[Role.TRAITOR] for table in tables]),
        (_("the EX"), [table.odds.get(Role.EX) for table in tables]),
        (_("the SP"), [table.odds.get(Role.SP) for table in tables]),
        (_("the EX, if SP is off"), [table.odds.get(Role.EX) for table in without_sp]),
    ]


def _decks(tables: list[Outline]) -> list[Row]:
    decks = [deal(Setup(table.players), seed=0).manor.decks for table in tables]
    rows: list[Row] = [
        (_("Level %(level)s") % {"level": level}, [sizes[level - 1] or None for sizes in decks])
        for level in LEVELS
    ]
    return [*rows, (_("Blanks among them"), [table.blanks or None for table in tables])]
