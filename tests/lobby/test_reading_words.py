"""The kit that reads seats, lists and the mood of a clause."""

import re
from unittest.mock import Mock

import pytest

from lobby.kit.assertions import clauses
from lobby.kit.hearing import MOST_TRIES, Phrase, hear
from lobby.kit.seats import ROOM, by_name, list_of, numbers_in, read_numbers

PLAYERS = ("Ann", "Ann Lee", "小三", "7", "Bo (2)", "Dee", "dee", "R2D2", "🦊")
NAMES = by_name((name, seat) for seat, name in enumerate(PLAYERS, 1))


@pytest.mark.parametrize(
    "typed",
    [
        *[
            "3",
            "３",
            "#3",
            "@3",
            "3号",
            "3 号",
            "三号",
            "三號",
            "3号玩家",
            "玩家3",
            "3号位",
            "第三位",
        ],
        *["seat 3", "Seat #3", "player three", "three", "No. 3", "③", "3\ufe0f\u20e3", "03", "3。"],
        *["room 3", "3号房间", "小三", "@小三", "(3)"],
    ],
)
def test_a_seat_in_any_spelling(typed):
    assert read_numbers(typed, NAMES) == [3]


@pytest.mark.parametrize(
    ("typed", "seats"),
    [
        ("", []),
        ("2、4", [2, 4]),
        ("1, 2 and 7", [1, 2, 7]),
        ("三号十二号", [3, 12]),
        ("ANN", [1]),
        ("ann lee", [2]),
        ("Ann和小三", [1, 3]),
        ("Bo (2)", [5]),
        ("r2d2 4", [8, 4]),
        ("🦊", [9]),
        ("7", [7]),
        ("dee", None),
        ("Anna", None),
        ("3 or 4", None),
        ("not 3", None),
        ("三四", None),
        ("9" * 5000, None),
    ],
    ids=lambda value: str(value)[:12],
)
def test_lists_and_names(typed, seats):
    assert read_numbers(typed, NAMES) == seats


@pytest.mark.parametrize(
    ("typed", "moods"),
    [
        ("I have 7, go on", "plain plain"),
        ("1, 2 and 7 are not safe", "plain"),
        ("Pia: I have 7", "plain reported"),
        ("I have 7. That is what 5 said", "reported reported"),
        ("6, go to 3", "plain addressed"),
        ("I have 7. If 3 is lying, 9 is safe", "plain condition condition"),
        ("9 is safe, right?", "question question"),
        ("9号安全，才怪", "denied denied"),
    ],
)
def test_each_clause_has_a_mood(typed, moods):
    assert [clause.mood.name.lower() for clause in clauses(typed)] == moods.split()


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("I have 7, 1 and 2 are out", [("hold", [7]), ("out", [1, 2])]),
        ("ok so rooms 1, 2 and 7 are out", [("out", [1, 2, 7])]),
        ("maybe 1, 2 and 7 are out", []),
        ("I have 7, 3, 1 and 2 are out", []),
        ("by 5's logic, 1 and 2 are out. I have 7", [("hold", [7])]),
    ],
)
def test_a_clause_is_heard_whole_and_in_one_way_or_not_at_all(typed, heard):
    phrases = [
        Phrase("hold", re.compile(f"i have ({list_of(ROOM)})")),
        Phrase("out", re.compile(f"({list_of(ROOM, least=2)}) are out")),
    ]
    assert [(meaning, numbers_in(found[1])) for meaning, found in hear(typed, phrases)] == heard


def test_a_long_list_that_comes_to_nothing_is_searched_once():
    """It would take hours if each joint doubled the search."""
    assert not re.fullmatch(
        f"{list_of(ROOM)} {list_of(ROOM)}!", "3 and " * 17 + "3 " + "3 and " * 18
    )


@pytest.mark.parametrize("typed", ["1 " * 250, "1," * 250, "1 and 2. " * 55], ids=len)
def test_the_work_for_a_line_is_bounded(typed):
    pattern = Mock(wraps=re.compile(list_of(ROOM)))
    hear(typed[:110] + "." + typed[111:], [Phrase("out", pattern)])
    assert 0 < len(pattern.method_calls) <= MOST_TRIES + 1
