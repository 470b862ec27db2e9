import json
import re
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.games import GAMES, Fragment
from lobby.kit import snapshots
from replays import timeline
from replays.frames import FrameBuilder, without_controls
from tests.lobby.test_pages import client_of
from tests.replays.support import CARDS, Watcher, command, finished, short_game, time_out
from tests.support.rooms import change_game, change_rules
from tests.support.sockets import apply_frame

THE_END = 10**6
# What a replay leaves out of a live page: who hosts, and the links to pictures. The flags for
# reporting follow who is watching, not from which seat.
UNKEPT = re.compile(
    r'<span class="pip nw"><svg class="icon i-crown".*?</span>'
    r'|<button class="(pictured|quiet report-flag)".*?</button>| flagged(?=")'
)
# The panels in which a player acts. The first is compared by its prompt.
OF_ACTING = {"actions", "pace", "routes", "idle", "aside"}


def plain(html):
    return "".join(UNKEPT.sub("", without_controls(html)).split())


class Witnesses:
    """Keeps what some people's live pages showed at each version of the room."""

    def __init__(self, party, *names):
        self.party, self.seen = party, {name: {} for name in names}
        self.screens = {name: (party.screen(name), {}) for name in names}
        self.look()

    def look(self, *_done):
        version = self.party.table.room.version
        for name, (next_frame, panels) in self.screens.items():
            self.seen[name][version] = dict(apply_frame(panels, next_frame()))

    def check(self, name, viewpoint):
        """Steps on through the game and back again, against the live page at each moment."""
        match = self.party.table.match
        versions = [moment.version for moment in timeline.timeline_of(match).moments]
        watcher = Watcher(match, self.party.users["Ann"], viewpoint)
        seen = list(self.seen[name].items())
        for version, live in [*seen, *reversed(seen[::3])]:
            at = max(n for n, its in enumerate(versions) if its <= version)
            watcher.go(max(stop for stop in watcher.stops if stop <= at))
            assert plain(watcher.log) == plain(live["stream"])
            for panel in watcher.panels.keys() - OF_ACTING:
                assert plain(watcher.panels[panel]) == plain(live[panel]), panel
            if match.game == "werewolf" and "actions" in watcher.panels:
                prompts = (
                    re.findall('<p class="prompt">.*?</p>', it["actions"])
                    for it in (watcher.panels, live)
                )
                assert next(prompts) == next(prompts)
            assert not re.search("data-(command|send)", watcher.page)
        return watcher.go(THE_END)


def test_each_werewolf_seat_sees_again_what_it_saw_live(party):
    party.deal("Ann Bo Cy Di Ed", "wolf seer witch villager villager", pace="host")
    saw = Witnesses(party.come("Eye", watch=True), "Ann", "Cy", "Di", "Eye")
    saw.look(party.type("Ann", "wolf-whisper", channel="wolves"))
    for name, do, target in (("Ann", "kill", 4), ("Bo", "check", 1), ("Cy", "pass", None)):
        saw.look(party.play(name, do, target))
    saw.look(party.wait(31))
    saw.look(party.type("Di", "from-the-grave", channel="dead"))
    saw.look(party.type("Bo", "it is <b>Ann</b>"))
    saw.look(party.play("Ann", "open_vote", kind="direct"))
    for name in ("Bo", "Cy"):
        saw.look(party.play(name, "vote", 1))
    saw.look(party.play("Ann", "settle", kind="direct"))

    logs = [saw.check(*it).log for it in (("Ann", 1), ("Cy", 3), ("Di", 4), ("Eye", "spectator"))]
    assert ["wolf-whisper" in log for log in logs] == [True, False, False, False]
    assert ["from-the-grave" in log for log in logs] == [False, False, True, False]
    assert all("it is &lt;b&gt;Ann" in log for log in logs)


def test_each_damned_seat_sees_again_what_it_saw_live(manor):
    party = manor(round=7, traitor=5, clues=[7], keys=[5])
    saw = Witnesses(party, "Ann", "Ed")
    saw.look(command(party, "Ann", do="mark", room=4, mark="suspect"))
    saw.look(command(party, "Ed", do="give", target=1, note="take it"))
    saw.look(command(party, "Ed", do="claim", topic="safe", subject=4))
    saw.look(party.type("Ed", "go to 4, over"))
    while party.table.is_running:
        saw.look(time_out(party, phases=4))
    ann, ed = saw.check("Ann", 1), saw.check("Ed", 5)
    assert "go to 4" in ann.log
    assert ["You alone know" in it.go(2).page for it in (ann, ed)] == [False, True]
    assert re.search('class="pressed">.*Suspect', ann.panels["note-4"])


def test_a_seat_stops_only_where_it_learned_something(party):
    match, ann = finished(party), party.users["Ann"]
    stops = {view: Watcher(match, ann, view).stops for view in ("all", 1, 2, "spectator")}
    deal, whisper, talk, _gallery, knife, check, end = range(7)
    assert stops == {
        "all": [deal, whisper, talk, knife, check, end],
        1: [deal, whisper, talk, knife, end],
        2: [deal, talk, check, end],
        "spectator": [deal, talk, end],
    }


def test_the_all_knowing_village_shows_cards_deeds_and_ballots_of_that_moment(party):
    party.deal("Ann Bo Cy Di Ed Flo", "wolf guard witch seer villager villager", pace="host")
    for move in (("Ann", "kill", 5), ("Bo", "guard", 6), ("Cy", "poison", 4), ("Di", "check", 1)):
        party.play(*move)
    party.wait(31)
    party.play("Ann", "open_vote", kind="direct")
    party.play("Bo", "vote", 1)
    party.play("Ann", "settle", kind="direct")
    god = Watcher(party.table.match, party.users["Bo"])
    assert ("cards/wolf.svg" in god.panels["face-1"], "Knifed" in god.page) == (True, False)
    assert "Antidote · Poison" in god.panels["actions"]
    marks = god.go(4).panels
    for seat, deed in ((5, "Knifed"), (6, "Guarded"), (4, "Poisoned"), (1, "Checked")):
        assert deed in marks[f"marks-{seat}"]
    assert "learns about" in god.log
    assert "Guarded" not in god.go(5).page
    assert re.search(">4</b>Poisoned.*>5</b>Knifed", god.panels["actions"])
    assert re.search("Votes for.*</svg>1", god.go(7).panels["face-2"])
    hidden = Watcher(party.table.match, party.users["Bo"], "spectator", at=7).page
    assert not re.search("cards/wolf|Votes for|Poisoned|learns about", hidden)


def test_the_all_knowing_manor_shows_hands_the_safe_room_and_a_sabotage(manor):
    party = manor(round=6, phase="time", traitor=2, at=[6, 6], clues=[7, 4], deck1=[3, 5])
    command(party, "Bo", do="sabotage")
    time_out(party)
    god = Watcher(party.table.match, party.users["Ann"])
    assert re.search("cards/traitor.*room 4", god.panels["place-2"])
    assert re.search("Safe: room 9.*room 3", god.panels["actions"])
    assert god.panels["marks"].count("mark-dangerous") == 1  # the traitor's card helps nobody
    assert "sabotages" not in god.panels["actions"]
    assert ">2</b>sabotages" in god.go(1).panels["actions"]
    page = god.client.get(f"/matches/{party.table.match.pk}/replay/").text
    assert re.findall(r'data-chapter="\d+">(.+?)<', page) == ["Round 7", "The end"]


def test_a_seat_shows_whoever_held_it_then(party):
    party.deal("Ann Bo", CARDS).come("Sub", watch=True)
    party.ask("Sub", "volunteer", on=True)
    party.ask("Bo", "leave")
    party.ask("Ann", "replace", seat=2, member=party.member("Sub").pk)
    party.play("Ann", "kill", 2)
    party.play("Sub", "check", 1)
    party.wait(31)
    god = Watcher(party.table.match, party.users["Bo"])
    faces = [god.go(at).panels["face-2"] for at in range(3)]
    assert [re.search('class="name">(.+?)<', face)[1] for face in faces] == ["Bo", "Bo", "Sub"]
    assert ["A bot plays" in face for face in faces] == [False, True, False]


@pytest.fixture
def long_game(party):
    """Skipped to its end, so that most of its steps share one version of the room."""
    party.deal("Ann", "villager wolf wolf wolf seer witch guard hunter idiot" + " villager" * 5)
    party.come("Eye", watch=True).ask("Ann", "leave")
    party.ask("Eye", "skip")
    return party.table.match


def test_no_rule_is_run_and_a_late_step_costs_what_an_early_one_does(long_game, party, monkeypatch):
    change_rules(monkeypatch, apply=None, start=None, outcome=None)
    changes = map(bytes, long_game.journal.order_by("pk").values_list("change", flat=True))
    rules = GAMES["werewolf"].rules
    states = [snapshots.load_state(rules, it, rules.format) for it in snapshots.replay(changes)]
    assert len(states) > 2 * snapshots.KEYFRAME_EVERY
    kept = timeline.timeline_of(long_game)
    assert [kept.journal.state_at(step) for step in range(len(states))] == states

    god, unpacked, replay = Watcher(long_game, party.users["Ann"]), [], snapshots.replay
    monkeypatch.setattr(
        snapshots, "replay", lambda some, start: unpacked.extend(some) or replay(some, start)
    )
    costs = set()
    for at in (4, kept.last - 1):
        god.go(at - 1)
        unpacked.clear()
        with CaptureQueriesContext(connection) as queries:
            god.go(at)
        assert len(unpacked) < 2 * snapshots.KEYFRAME_EVERY
        assert {moment for moment, _line in god.frame["lines"]} <= {at}
        assert "stage" not in god.frame["panels"]
        assert not any("journalentry" in query["sql"] for query in queries)
        # Only a step that has lines to show asks whom the viewer blocks.
        costs.add(sum("accounts_block" not in query["sql"] for query in queries))
    assert len(costs) == 1


def test_an_address_opens_its_moment_and_viewpoint(party):
    address, bo = f"/matches/{finished(party).pk}/replay/", client_of(party.users["Bo"])

    def first_frame(query):
        page = bo.get(address + query).text
        return json.loads(re.search('id="first-frame".*?>(.*?)</script>', page)[1])

    seen = first_frame("?as=２&at=%20５")
    assert (seen["at"], "cards/seer.svg" in seen["panels"]["stage"]) == (5, True)
    assert [first_frame(f"?at={at}")["at"] for at in ("9" * 5000, "-1", "soon")] == [6, 0, 0]
    assert [bo.get(address, {"as": it}).status_code for it in (0, 6, "host")] == [404] * 3
    chapters = re.findall(r'data-chapter="(\d+)">(.+?)<', bo.get(address).text)
    assert chapters == [("0", "Night 1"), ("6", "The end")]


def test_a_game_can_put_an_aside_beside_a_moment(party, monkeypatch):
    def aside(state, faces, viewer):
        if viewer is None and state.night.picks:
            return Fragment("lobby/live/headcount.html", (417, 0))
        return None

    match, ann = finished(party), party.users["Ann"]
    change_game(monkeypatch, replay=replace(GAMES["werewolf"].replay, aside=aside))
    god = Watcher(match, ann)
    assert ["417" in god.go(at).panels["aside"] for at in (2, 4, 2)] == [False, True, False]
    assert Watcher(match, ann, 1, at=4).panels["aside"] == ""


def test_a_flood_of_chat_adds_no_panels_to_the_opening_of_a_replay(party, monkeypatch):
    short_game(party)
    for number in range(30):
        party.type("Bo", f"hello {'o' * number}")
    party.wait(31)
    built, usual = [], FrameBuilder.panels
    monkeypatch.setattr(
        FrameBuilder, "panels", lambda self, at: built.append(at) or usual(self, at)
    )
    assert len(Watcher(party.table.match, party.users["Ann"]).stops) > 30
    assert len(built) < 15
