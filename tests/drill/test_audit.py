"""Every sort of thing that the audit counts can be found lost, and found doubled."""

import asyncio
from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.db.models import F

from lobby.kit.rules import CLOCK
from lobby.matches import gameplay
from lobby.models import ChatLine, JournalEntry, Match, Receipt
from lobby.rooms.locking import locked
from pictures import drawing_process
from records import recording
from records.models import Career, MatchRecord, SeasonScore
from tests.records.support import accounts, finish
from tools.drill import faults, outages
from tools.drill.audit import rewards, rooms
from tools.drill.context import DrillContext
from tools.drill.record import Played, Record, Sent, Verdict
from tools.rig import careers
from tower.contests import entries
from tower.contests.models import Entry, Standing
from tower.progress.models import Climber, Line
from werewolf.rules import RULES


def found(check, record):
    verdict = Verdict()
    check(record, verdict)
    return {(finding.kind, finding.sort) for finding in verdict.findings}


@pytest.fixture
def record(party, settings):
    """A night, a line and a request of the host's, as their clients would have noted them."""
    settings.WEREWOLF_CLOCKS = {"earliest_dawn": 1, "latest_held_dawn": 2, "knife": 3, "night": 5}
    party.deal("Ann Bo", "wolf seer villager villager villager villager")
    record = Record(games=[Played("werewolf", str(party.table.match.pk), {"Ann": 1, "Bo": 2})])

    def ask(name, do, **arguments):
        party.ask(name, do, id=do, **arguments)
        request = {"id": do, "do": do, **arguments}
        record.sent[do] = Sent(name, party.room.code, request, copies=1, is_acknowledged=True)

    phase = party.table.phase_name(party.table.view())
    ask("Ann", "play", phase=phase, command={"do": "kill", "target": 6})
    party.wait(8)
    ask("Bo", "say", channel="table", text="Good morning")
    ask("Ann", "pause")
    party.ask("Ann", "resume")
    return record


def say_again(party):
    party.ask("Bo", "say", channel="table", text="Good morning")


def time_out_again(party):
    with locked(party.room.pk) as table:
        gameplay.apply(table, CLOCK, RULES.read_command({"do": "timeout"}))


@pytest.mark.parametrize(
    ("harm", "finding"),
    [
        (lambda party: ChatLine.objects.all().delete(), ("lost", "chat")),
        (say_again, ("doubled", "chat")),
        (lambda party: Receipt.objects.all().delete(), ("lost", "requests")),
        (
            lambda party: JournalEntry.objects.filter(actor="1").update(actor="3"),
            ("lost", "commands"),
        ),
        (time_out_again, ("doubled", "timeouts")),
        (lambda party: party.ask("Ann", "abort"), ("lost", "games")),
    ],
)
def test_harm_to_a_room_is_found(party, record, harm, finding):
    assert found(rooms.check, record) == set()
    harm(party)
    assert finding in found(rooms.check, record)


def test_a_request_in_doubt_may_be_stored_or_not_but_a_refused_one_may_not(record):
    command = record.sent["play"]
    command.is_acknowledged = False
    assert found(rooms.check, record) == set()
    command.refusals.append("too_late")
    assert found(rooms.check, record) == {("doubled", "commands")}
    record.sent["say"].is_acknowledged = False
    ChatLine.objects.all().delete()
    assert found(rooms.check, record) == {("doubled", "commands")}


def test_an_ending_that_was_shown_must_be_stored(record):
    record.games[0].is_over = True
    assert found(rooms.check, record) == {("lost", "games")}


def enter_the_match_again():
    match = Match.objects.get()
    MatchRecord.objects.all().delete()
    recording.enter_match(match, list(match.players.all()))


@pytest.mark.parametrize(
    ("harm", "findings"),
    [
        (lambda: MatchRecord.objects.all().delete(), {("lost", "records"), ("lost", "ratings")}),
        (enter_the_match_again, {("doubled", "records"), ("doubled", "ratings")}),
        (lambda: Career.objects.update(rating=1500), {("lost", "ratings")}),
        (lambda: SeasonScore.objects.update(points=F("points") * 2), {("doubled", "ratings")}),
        (lambda: Line.objects.all().delete(), {("lost", "crystals")}),
        (lambda: Climber.objects.update(crystals=F("crystals") * 2), {("doubled", "crystals")}),
        (lambda: Entry.objects.update(verdict="pending"), {("lost", "boards")}),
        (lambda: Standing.objects.all().delete(), {("lost", "boards")}),
    ],
)
def test_harm_to_a_reward_is_found(db, monkeypatch, harm, findings):
    monkeypatch.setattr(drawing_process, "run", lambda job, case: True)
    finish(users := accounts())
    entries.verify(careers.Career(user=users[0]).end("victory", bosses=2).pk)
    assert found(rewards.check, Record()) == set()
    harm()
    assert findings <= found(rewards.check, Record())


def test_what_is_slow_is_not_stuck_but_what_stands_still_is():
    async def see(progress):
        drill = DrillContext(hall=None, patience=0.7, on_fault=None)
        return await drill.see_through("games", "a game", asyncio.sleep(2), progress)

    async def both():
        return await asyncio.gather(see(object), see(tuple))

    assert asyncio.run(both()) == [True, False]


def test_the_default_drill_kills_every_program_at_least_five_times():
    kills = Counter(kind for volley in faults.volleys("cluster", 40, Random(1)) for kind in volley)
    assert (kills.total(), len(kills), min(kills.values())) == (40, 6, 5)


def test_a_deadline_that_counted_a_standstill_is_found(record):
    dealt = Match.objects.get().started_at.timestamp()
    record.standstills.append((dealt + 0.1, dealt + 7.9))
    assert found(rooms.check, record) == {("doubled", "timeouts")}


def test_steps_of_the_clock_are_taken_out(record):
    JournalEntry.objects.filter(actor=CLOCK).update(at=F("at") - timedelta(hours=1))
    assert found(rooms.check, record) == set()


@pytest.mark.parametrize(("mode", "count"), [("embedded", 4), ("cluster", 16)])
def test_the_default_drill_has_every_outage(mode, count):
    turns = faults.turns_of(mode, 10, count, Random(1))
    assert {turn for turn in turns if isinstance(turn, str)} == set(outages.OF_MODE[mode])
