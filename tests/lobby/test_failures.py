"""No error loses a game: a match is suspended, a bot passes, and a panel fails alone."""

import errno

import pytest

from lobby.games import GAMES, Fragment
from lobby.kit.bots import Move
from lobby.models import JournalEntry, Match, Timer
from lobby.rooms import failures
from tests.support.rooms import Party, change_game, change_rules, refusal
from werewolf.rules import RULES

CARDS = "wolf seer villager villager villager"


def broken(*_arguments):
    raise KeyError


@pytest.fixture
def suspended(party, monkeypatch):
    party.deal("Ann Bo", CARDS)
    with monkeypatch.context() as patch:
        change_rules(patch, apply=broken)
        assert [refusal(party.play, "Bo", "check", 1) for _ in "123"] == ["failed"] * 3
    return party


def test_a_suspended_match_keeps_its_journal_and_its_time_until_the_host_resumes(suspended):
    left = suspended.seconds_left
    suspended.wait(120)
    assert "A server error has stopped the game" in suspended.page("Bo")
    assert (JournalEntry.objects.count(), Timer.objects.count()) == (1, 0)
    assert refusal(suspended.ask, "Bo", "resume") == "host_only"
    suspended.ask("Ann", "resume")
    assert suspended.seconds_left == pytest.approx(left)
    suspended.play("Bo", "check", 1)
    assert suspended.state[2].findings == ((1, "wolf"),)


def test_a_restart_resumes_a_suspended_match(suspended):
    failures.resume_suspended()
    suspended.play("Bo", "check", 1)
    assert "the game goes on" in suspended.page("Bo")


@pytest.mark.usefixtures("something_fails_alone")
def test_an_unreadable_match_is_kept_stops_no_other_and_can_be_left(party, clock, monkeypatch):
    party.deal("Ann Bo", CARDS)
    other = Party(clock, monkeypatch).deal("Cy", CARDS)
    snapshot, own = party.table.match.snapshot, Match.objects.filter(room=party.room)
    own.update(snapshot=b"garbage")
    for _ in range(8):
        party.wait(4)
        other.wait(4)
    assert other.state.phase == "day"
    failures.resume_suspended()
    assert refusal(party.ask, "Ann", "resume") == "failed"
    page = party.page("Ann")
    assert all(it in page for it in ('<div id="controls">', "has stopped the game", "End the game"))
    party.ask("Bo", "leave")
    assert not party.table.holders[2].walked_out
    own.update(snapshot=snapshot)
    party.ask("Ann", "resume")
    assert party.table.match.paused_at is None


@pytest.mark.parametrize(
    "bot", [broken, lambda *_: Move(RULES.read_command({"do": "save"}), at_once=True)]
)
@pytest.mark.usefixtures("something_fails_alone")
def test_a_failing_bot_passes_and_the_game_goes_on(party, monkeypatch, bot):
    change_game(monkeypatch, bot=bot)
    party.deal("Ann", CARDS).wait(12)
    assert not Timer.objects.filter(kind=Timer.BOT).exists()
    party.wait(party.seconds_left + 4)
    assert party.state.phase != "night"
    assert party.table.match.suspended_at is None


@pytest.mark.usefixtures("something_fails_alone")
def test_a_failing_panel_or_line_fails_alone(party, monkeypatch):
    party.deal("Ann Bo", CARDS).type("Ann", "hello", "wolves")
    usual = GAMES["werewolf"].panels
    change_game(
        monkeypatch, panels=lambda it: usual(it) | {"face-2": Fragment("no.html")}, line=broken
    )
    page = party.page("Ann")
    assert '<div id="face-2" hx-swap-oob="innerHTML"><p class="note error">This part' in page
    assert all(it in page for it in ("Night 1", "hello", "Leave the room"))


@pytest.mark.usefixtures("something_fails_alone")
def test_an_unreadable_log_leaves_the_table_and_the_chat(party):
    party.deal("Ann Bo", CARDS).type("Ann", "hello", "wolves")
    JournalEntry.objects.update(events=b"garbage")
    assert all(it in party.page("Ann") for it in ("Night 1", "hello"))


@pytest.mark.parametrize("error", [OSError(errno.EMFILE, "Too many open files"), MemoryError()])
def test_the_machines_errors_are_outages(party, monkeypatch, error):
    def fail(*_arguments):
        raise error

    party.deal("Ann Bo", CARDS)
    change_rules(monkeypatch, apply=fail)
    for _ in range(4):
        with pytest.raises(type(error)):
            party.play("Bo", "check", 1)
    assert (party.table.match.failures, party.table.match.suspended_at) == (0, None)
