import asyncio
import sys

import pytest

from accounts import site, words
from accounts.models import SiteSettings
from lobby.live import blocked_words
from lobby.live.consumer import RoomSocket
from lobby.requests import Play, Say


def steps(text, listed):
    """Counts calls, and fails early on a regular expression that is built from the list."""
    calls = []
    words._matcher.cache_clear()
    sys.setprofile(lambda frame, event, callee: calls.append(frame.f_code.co_name))
    try:
        assert not words.found_in(text, listed)
    finally:
        sys.setprofile(None)
    assert "compile" not in calls
    return len(calls)


@pytest.mark.parametrize(
    ("listed", "start", "filler", "end"),
    [
        ("f***ing", "f", "*", "xfing"),
        ("a-.-.-.-.-.b", "a", "-.", "xab"),
        ("! ! ! ! ! ! x", "", "! ", "yx"),
        ("笨...蛋", "笨", ".", "了笨蛋"),
        ("\n".join(f"a{'.' * count}b" for count in range(1, 50)), "a", ".", "xab"),
    ],
)
def test_a_hostile_line_costs_work_in_proportion_to_its_length(listed, start, filler, end):
    short, long = (steps(start + filler * count + end, listed) for count in (60, 480))
    assert long <= 8 * short


@pytest.mark.parametrize(
    ("word", "found", "innocent"),
    [
        ("f***ing", ["F***ing!", "so f*****ing bad", "f * * * i n g"], ["fing", "f**ing"]),
        ("a$$", ["a$$", "a$$$hole"], ["a$", "sea$$"]),
        ("god", ["goood", "g-od"], ["good", "go d", "goods"]),
        ("hell", ["helll", "hel.l", "shell hell"], ["hel", "he'll"]),
        ("one\ntwo", ["two"], ["onetwo"]),
    ],
)
def test_words_with_marks_and_double_letters(word, found, innocent):
    assert [text for text in found + innocent if words.found_in(text, word)] == found


def test_a_rooms_socket_reads_a_line_before_it_takes_the_lock(party, monkeypatch):
    party.come("Ann")
    monkeypatch.setattr(site, "_kept", SiteSettings(blocked_words="darn"))
    monkeypatch.setattr(site, "recent", site.last_read)
    socket = RoomSocket()
    socket.user_id, socket.feed = 1, type("Feed", (), {"submit": lambda *_: asyncio.sleep(0)})()
    asyncio.run(socket.serve(Say("1", "room", " darning  socks ")))
    asyncio.run(blocked_words.read_ahead(Play("2", "", {"do": "offer", "note": "darn  it"})))
    monkeypatch.setattr(words, "_plain", None)  # a second reading would fail
    party.type("Ann", " darning  socks ")
    assert words.found_in("darn it", "darn")
