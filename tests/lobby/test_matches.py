import pytest
from django.db import OperationalError
from msgspec import json

from lobby.kit import snapshots
from lobby.live.panels import Presenter
from lobby.models import ChatLine, JournalEntry, Match, Player, Timer
from tests.support.rooms import change_rules, refusal
from tests.support.sockets import apply_frame
from werewolf.rules import RULES

CARDS = "wolf seer villager villager villager"


def finish(party):
    party.play("Ann", "kill", 2)
    party.play("Bo", "check", 1)
    party.wait(31)
    return party


def test_a_repeated_command_id_is_acknowledged_and_applied_once(party):
    party.deal("Ann Bo", CARDS)
    for _ in range(2):
        party.play("Bo", "check", 1, id="same")
    party.play("Ann", "kill", 3, id="same")  # another person's ids are their own
    assert party.state[2].findings == ((1, "wolf"),)
    assert JournalEntry.objects.count() == 3


def test_a_refused_command_changes_nothing_and_does_not_spend_its_id(party):
    version = party.deal("Ann Bo", CARDS).table.room.version
    assert refusal(party.play, "Bo", "kill", 1, id="again") == "not_now"
    assert party.table.room.version == version
    party.play("Bo", "check", 1, id="again")
    assert party.state[2].findings


def test_a_command_meant_for_an_earlier_phase_is_refused(party):
    party.deal("Ann Bo", CARDS, pace="host")
    first_night = party.table.phase_name(party.table.view())
    party.play("Ann", "kill", 5)
    party.play("Bo", "check", 3)
    party.wait(31)
    party.play("Ann", "open_vote", kind="direct")
    party.play("Ann", "settle", kind="direct")
    late = {"phase": first_night, "command": {"do": "check", "target": 1}}
    assert refusal(party.ask, "Bo", "play", **late) == "too_late"


def test_nobody_can_speak_for_the_clock_or_another_seat(party):
    party.deal("Ann Bo", CARDS).come("Eye", watch=True)
    assert refusal(party.play, "Ann", "timeout") == "not_now"
    assert refusal(party.play, "Ann", "dawn", kind="direct") == "not_now"
    assert refusal(party.play, "Eye", "kill", 2) == "not_seated"
    phase = party.table.phase_name(party.table.view())
    assert (
        refusal(
            party.ask, "Bo", "play", phase=phase, command={"do": "kill", "target": 3, "seat": 1}
        )
        == "not_now"
    )


def test_a_reload_cannot_see_past_a_held_dawn(party):
    before = party.deal("Ann Bo Cy", CARDS).page("Cy")
    party.play("Ann", "kill", 4)
    party.play("Bo", "check", 1)
    party.wait(14)
    assert party.page("Cy") == before
    party.wait(17)
    assert "Found dead at dawn" in party.page("Cy")


def test_following_the_pushes_ends_where_a_fresh_load_does(party):
    next_frame, followed = party.deal("Ann Bo", f"{CARDS} villager").screen("Ann"), {}
    party.play("Ann", "kill", 5)
    for _ in range(20):
        apply_frame(followed, next_frame())
        fresh = apply_frame({}, party.page("Ann"))
        assert len(fresh) > 8
        assert {name: followed[name] for name in fresh} == fresh
        party.wait(16)


def test_the_end_records_everyone_and_shows_every_secret(party):
    party.deal("Ann Bo", CARDS).come("Eye", watch=True)
    assert "learns about" not in party.page("Eye")
    finish(party)
    results = Player.objects.exclude(user=None).order_by("seat").values_list("role", "won")
    assert (party.table.match.ending, list(results)) == ("wolf", [("wolf", True), ("seer", False)])
    assert "learns about" in party.page("Eye")
    assert not Timer.objects.exists()
    assert refusal(party.ask, "Ann", "abort") == "no_game"


def test_the_journal_gives_back_every_state_without_running_a_rule(party, monkeypatch):
    match = finish(party.deal("Ann Bo", CARDS)).table.match
    change_rules(monkeypatch, apply=None, start=None)
    changes = [bytes(step.change) for step in match.journal.order_by("pk")]
    states = [snapshots.load_state(RULES, each, RULES.format) for each in snapshots.replay(changes)]
    assert [state.night.knife for state in states] == [None, 2, 2, None]
    assert states[-1] == party.state
    assert max(map(len, changes[1:])) < len(match.snapshot) / 3


def test_a_snapshot_of_an_older_format_is_upgraded_as_it_opens(party, monkeypatch):
    party.deal("Ann Bo", CARDS).play("Bo", "check", 1)
    old = json.decode(bytes(party.table.match.snapshot))
    old["cast"] = old.pop("players")
    Match.objects.update(snapshot=json.encode(old))
    upgrade = {RULES.format: lambda data: {**data, "players": data["cast"]}}
    change_rules(monkeypatch, upgrades={**RULES.upgrades, **upgrade})
    party.play("Ann", "kill", 3)
    assert party.table.match.format == RULES.format + 1
    assert party.state[2].findings == ((1, "wolf"),)


def test_an_abort_leaves_no_record_and_the_same_table(party):
    party.deal("Ann Bo", CARDS).ask("Ann", "say", channel="wolves", text="secret plan")
    party.ask("Ann", "abort")
    assert not any(model.objects.exists() for model in (Match, Player, JournalEntry, Timer))
    assert not ChatLine.objects.filter(text="secret plan").exists()
    assert len(party.table.seated) == 5
    assert "It will not be recorded" in party.page("Bo")


def test_a_rematch_leaves_the_list_of_people_as_it_was_drawn(party):
    def listed():
        return Presenter(party.table).panels(party.member("Ann"))["people"]

    finish(party.deal("Ann Bo Cy", CARDS))
    before = listed()
    party.ask("Ann", "rematch")
    assert listed() == before
    party.ask("Bo", "ready", on=True)
    assert listed() != before


def test_a_rematch_keeps_the_seats_and_asks_everyone_again(party):
    party.deal("Ann Bo Cy", CARDS)
    assert refusal(party.ask, "Ann", "rematch") == "not_over"
    finish(party).ask("Bo", "leave")
    party.ask("Ann", "rematch")
    assert [m.user and m.user.name for m in party.table.seated] == ["Ann", None, "Cy", None, None]
    assert refusal(party.ask, "Ann", "start") == "not_all_ready"
    party.ask("Cy", "ready", on=True)
    party.ask("Ann", "start")
    assert Match.objects.count() == 2
    assert "learns about" not in party.page("Cy")


def test_a_discussion_does_not_wait_for_bots(party):
    party.deal("Ann", f"{CARDS} villager villager").play("Ann", "kill", 7)
    while party.state.phase == "night":
        party.wait(0.5)
    next_remark = Timer.objects.filter(kind=Timer.BOT).earliest("due")
    party.wait((next_remark.due - party.clock.now).total_seconds() - 0.5)
    party.play("Ann", "ready")
    for _ in range(8):  # a claim, its rival and readiness each take a timer, due at once
        party.wait(0.001)
    assert party.state.phase == "vote"


@pytest.mark.parametrize("pace", ["timed", "host"])
def test_the_dead_skip_to_the_end_once_only_bots_live(party, pace):
    party.deal("Ann", "wolf wolf wolf seer idiot villager villager villager", pace=pace)
    assert refusal(party.ask, "Ann", "skip") == "people_still_play"
    party.play("Ann", "kill", 1)
    while party.state.alive(1):
        party.wait(1)
    assert "Skip to the end" in party.page("Ann")
    party.ask("Ann", "skip")
    assert party.table.match.ended_at
    party.ask("Ann", "rematch")
    assert party.table.is_running


def broken(*arguments):
    raise ZeroDivisionError


def test_one_failure_is_forgiven(party, monkeypatch):
    party.deal("Ann Bo", CARDS)
    for _ in range(2):
        with monkeypatch.context() as patch:
            change_rules(patch, apply=broken)
            assert [refusal(party.play, "Bo", "check", 1) for _ in "12"] == ["failed"] * 2
        if not party.state.night.knife:
            party.play("Ann", "kill", 3)
    assert party.table.is_running


def test_a_database_outage_is_not_held_against_a_match(party, monkeypatch):
    def outage(*arguments):
        raise OperationalError

    party.deal("Ann Bo", CARDS)
    change_rules(monkeypatch, apply=outage)
    for _ in range(4):
        with pytest.raises(OperationalError):
            party.play("Bo", "check", 1)
    assert party.table.match.failures == 0
