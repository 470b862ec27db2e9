"""Damned through the lobby's services, as sockets and Celery drive it."""

import re
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from django.utils.html import strip_tags
from msgspec import structs

from accounts.models import User
from damned.game import DAMNED
from lobby.games import GAMES
from lobby.models import ChatLine, Match, Timer
from tests.damned.script import Game, executed, setup_of
from tests.lobby.test_pages import client_of
from tests.support.rooms import Party, refusal

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


@pytest.fixture
def party(db, clock, monkeypatch):
    return Party(clock, monkeypatch, game="damned")


@pytest.fixture
def deal(party, monkeypatch):
    """Five people in the order of their names. In the hall Ed speaks first."""

    def start(**given):
        def setup(options, players):
            return structs.replace(
                setup_of(**given), options=DAMNED.setup(options, players).options
            )

        fixed = replace(DAMNED, setup=setup, draws_seats=lambda options: False)
        monkeypatch.setitem(GAMES, "damned", fixed)
        party.come(*NAMES).come("Eye", watch=True)
        for name in NAMES:
            party.ask(name, "ready", on=True)
        party.ask("Ann", "start")
        return party

    return start


def command(party, name, phase=None, **data):
    table = party.table
    party.ask(name, "play", phase=phase or table.phase_name(table.view()), command=data)


def test_only_the_speaker_is_heard_until_over(deal):
    party = deal()
    assert refusal(party.type, "Ann", "me first") == "chat_quiet"
    assert refusal(party.type, "Ann", "") == "not_now"
    party.type("Ed", "I trust nobody")
    party.type("Eye", "what a start", channel="gallery")
    party.type("Ed", "完了Ｏver")
    party.type("Di", "  ")
    assert party.state.deciders == (3,)
    said = ChatLine.objects.filter(channel="table").values_list("text", flat=True)
    assert list(said) == ["I trust nobody", "完了Ｏver"]


def test_a_muted_speaker_can_give_up_the_floor_but_type_no_claim(deal):
    party = deal()
    User.objects.filter(pk=party.users["Ed"].pk).update(muted_until=party.clock.now + timedelta(1))
    assert refusal(party.type, "Ed", "I have 3") == "muted"
    party.type("Ed", "I have 3, over")
    assert (party.state.deciders, party.state.claims) == ((4,), ())
    assert not ChatLine.objects.filter(channel="table").exists()


def test_an_empty_message_that_comes_late_ends_no_other_speech(deal):
    party = deal()
    assert refusal(party.ask, "Ed", "say", channel="table", text="", phase="old") == "too_late"


def test_typing_keeps_a_speech_alive_until_its_time_is_up(deal):
    party = deal()
    watching = party.screen("Ann")
    watching()
    for _ in range(5):
        party.wait(12)
        command(party, "Ed", do="typing")
    assert (party.state.deciders, watching()) == ((5,), "")
    party.wait(12)
    assert "has run out of speaking time" in watching()
    party.wait(16)
    assert "has gone quiet" in watching()


def test_a_table_that_never_answers_is_played_to_its_end_by_the_clock(deal):
    party = deal(round=6, at=[1, 12, 3, 6, 6], clues=[None, None, 1, 2, 3], phase="time")
    party.wait(400)
    assert party.table.match.ending == "nobody"
    assert not Timer.objects.exists()


def test_quick_speeches_take_half_the_time(party):
    party.come("Ann").ask("Ann", "configure", options={"quick": True}, size=3)
    party.ask("Ann", "start")
    assert party.seconds_left == pytest.approx(35, abs=0.01)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_room_chooses_how_well_its_bots_play(party, level):
    party.come("Ann").ask("Ann", "configure", options={"bots": level})
    party.ask("Ann", "fill", size=5)
    party.ask("Ann", "start")
    assert party.table.view(1).cast.is_easy == (level == "easy")


def test_notes_need_no_turn_outlive_the_phase_and_send_others_nothing(deal):
    party = deal()
    old_phase = party.table.phase_name(party.table.view())
    party.type("Ed", "over")
    party.ask("Ann", "pause")
    screens = [party.screen(name) for name in ("Bo", "Eye", None, "Ann")]
    for screen in screens:
        screen()
    command(party, "Ann", old_phase, do="mark", room=7, mark="suspect")
    assert [bool(screen()) for screen in screens] == [False, False, False, True]
    assert "mark-suspect.svg" in party.page("Ann").split('id="marks" hx-swap')[1].split("</div>")[0]
    assert (
        refusal(command, party, "Ann", "other/1", do="mark", room=7, mark="unknown") == "too_late"
    )
    assert refusal(command, party, "Eye", do="mark", room=7, mark="unknown") == "not_seated"


@pytest.mark.parametrize("typed", ["/xs", "／ＸＳ ", "#线索"])
def test_xs_speaks_the_notes_in_each_readers_language(deal, typed):
    party = deal(clues=[None, None, None, None, "red"])
    party.type("Ed", typed)
    assert "My notes. Dangerous: 1, 2, 3. Suspect: none." in party.page("Eye")
    assert "我的线索区。危险：1、2、3；可疑：无" in party.page("Ann", "zh-hans")


def test_the_dock_recalls_what_a_player_was_asked_and_has_promised(deal):
    def dock(name):
        return strip_tags(party.page(name).split('id="actions" hx-swap')[1].split("hx-swap")[0])

    party = deal(round=3, clues=[None, None, 3, 1, 2])
    command(party, "Ed", do="claim", topic="merge", subject=6, partner=4)
    command(party, "Ed", do="claim", topic="question", subject=3, why="which_card")
    command(party, "Ed", do="claim", topic="heading", subject=4, partner=2, why="cure")
    party.type("Ed", "over")
    assert "Ed wants to merge with you in room 6." in dock("Di")
    assert 'data-key="do-claim-merge-6-5"' in party.page("Di")
    command(party, "Di", do="claim", topic="merge", subject=6, partner=5)
    assert 'class="answered"' in party.page("Di")
    party.type("Di", "over")
    assert "Ed asks which card you hold." in dock("Cy")
    party.type("Cy", "I have 3")
    assert 'class="answered"' in party.page("Cy")
    party.type("Cy", "over")
    assert "Ed suggests room 4 for you. We’re leaving you its cure." in dock("Bo")
    for name in ("Bo", "Ann"):
        party.type(name, "over")
    assert "You said room 6." in dock("Ed")
    assert dock("Ed").count("Also heading there: 4Di.") == 1


def test_the_last_mover_is_told_the_favourite_and_a_room_taken_back_is_forgotten(deal):
    party = deal(round=7)
    said = {"Ed": "4 is safe, 9 is safe", "Di": "9 is safe", "Cy": "2 is safe", "Bo": "", "Ann": ""}
    for name, words in said.items():
        party.type(name, f"{words} over")
    page = party.page("Ed")
    assert "The table’s favourite is room 9." in page
    heard = [page.split(f'id="heard-{room}" hx-swap')[1].split("</div>")[0] for room in (4, 9)]
    assert ["Called safe" in words for words in heard] == [False, True]


@pytest.mark.parametrize(
    ("position", "is_listed"),
    [
        ({"at": [0, 0, 0, 3, 0]}, True),
        ({"at": [0, 0, 0, 12, 0]}, False),
        ({"at": [0, 0, 0, 3, 0], "locked": [3]}, False),
    ],
)
@pytest.mark.parametrize(("round", "words"), [(3, "I'm going to 4"), (7, "4 is safe")])
def test_the_preview_lists_only_those_who_can_get_there(deal, position, is_listed, round, words):
    party = deal(round=round, **position)
    for name in ("Ed", "Cy", "Bo", "Ann"):
        party.type(name, "over")
    party.type("Di", f"{words}, over")
    assert ("Also heading there" in party.page("Ed")) == is_listed


def test_the_notes_tell_an_opinion_from_a_card(deal):
    party = deal()
    party.type("Ed", "7 is not safe, I have 4")
    page = party.page("Ann")
    heard = [page.split(f'id="heard-{room}" hx-swap')[1].split("</div>")[0] for room in (7, 4)]
    assert [strip_tags(it.split(">", 1)[1]).strip() for it in heard] == [
        "Thought unsafe by 5Ed",
        "Ruled out by 5Ed",
    ]


def test_a_new_page_knows_what_its_seat_has_noted(deal):
    def noted(name):
        return re.search('data-noted-claims="(.*?)"', party.page(name))[1]

    party = deal()
    party.type("Ed", "I have 3, I saw 4")
    command(party, "Ann", do="copy", claim=1)
    assert (noted("Ann"), noted("Bo")) == ("1", "")
    command(party, "Ann", do="mark", room=4, mark="unknown")
    assert noted("Ann") == ""


def test_a_speaker_is_told_when_no_claim_is_left(deal):
    party = deal()
    party.type("Ed", "rule out 1 2 3 4 5 6 7 8 9 10 11 12")
    assert "A speech has 12 claims at most." in party.page("Ed")
    assert refusal(party.type, "Ed", "/xs") == "claims_used_up"


def test_frames_are_small(deal):
    party = deal()
    screen = party.screen("Ann")
    assert len(screen().encode()) < 60_000
    party.type("Ed", "over")
    screen()
    party.type("Di", "I have 3")
    assert 'id="note-3"' not in screen()
    command(party, "Di", do="done")
    assert len(screen().encode()) < 1000


@pytest.mark.parametrize("said", ["", "I saw 3, 3 is safe, I saw red, I saw 4, 4 is safe"])
def test_a_move_sends_nothing_that_has_been_claimed(deal, said):
    party = deal()
    for name in reversed(NAMES):
        party.type(name, f"{said} over")
    screen = party.screen("Ann")
    assert ("Called safe" in screen()) == bool(said)
    command(party, "Ed", do="move", to=3)
    changed = re.findall(r'id="(\S+)" hx-swap', screen())
    assert " ".join(changed) == "spots where-5 here-0 here-3 order actions context stream"


def test_a_shared_display_is_given_each_turn_to_read_aloud(deal):
    cue = deal().page(None).split("data-cue>")[1].split("</div>")[0]
    assert strip_tags(cue) == "5Ed is speaking."


def test_a_bots_pause_does_not_depend_on_its_role():
    def hurried(**roles):
        at_the_bomb, merging = (
            executed(at=[1, 12], **roles),
            executed(at=[6, 6], clues=[1, 2], **roles),
        )
        games = (
            at_the_bomb,
            merging,
            Game(phase="move", **roles).timeout(4),
            Game(**roles).timeout(4),
        )
        moves = (DAMNED.bot(game.view(1), frozenset(), Random(0)) for game in games)
        return [(move.at_once, move.chatter) for move in moves]

    assert hurried() == hurried(traitor=1) == hurried(sp=1) == hurried(ex=1)
    assert [at_once for at_once, _ in hurried()] == [False, False, False, True]


def test_key_buttons_appear_only_when_they_apply(deal):
    party = deal(keys=[4], at=[3, 3])

    def buttons(name):
        page = party.page(name)
        return [key for key in ("offer", "do-ask-4", "do-give-5", "do-grab") if f'"{key}"' in page]

    assert [buttons("Ed"), buttons("Di")] == [["offer", "do-ask-4", "do-grab"], []]
    party.type("Ed", "/grab")
    party.type("Ed", "/over")
    assert buttons("Di") == ["offer", "do-give-5"]
    party.type("Di", "#赠予 五号")
    assert buttons("Di") == ["offer"]
    assert re.search('"offer"[^>]* disabled', party.page("Di"))


def test_a_whole_turn_can_be_typed(deal):
    party = deal(phase="move", keys=[5], locked=[3])
    assert refusal(party.type, "Ed", "/move 3") == "bad_move"
    party.type("Ed", "#解锁 ３号房间")
    assert (party.state.manor[5].room, party.state.manor.board.locked) == (3, ())


def test_nobody_can_tell_who_sabotaged_or_who_is_still_deciding(deal):
    party = deal(traitor=1, at=[1, 12, 12], phase="time")
    screens = [party.screen(name) for name in ("Bo", "Cy", "Di", "Eye", None)]
    for screen in screens:
        screen()
    party.type("Ann", "/sabotage")
    assert [screen() for screen in screens] == [""] * 5
    party.wait(16)
    for screen in screens:
        frame = screen()
        assert ("The controller is broken" in frame, "sabotages" in frame) == (True, False)


def test_spectators_get_no_role_and_only_the_traitor_the_safe_room(deal):
    party = deal(traitor=1, clues=[7])
    pages = {name: party.page(name) for name in ("Ann", "Bo", "Eye", None)}
    assert [name for name, page in pages.items() if "data-peek" in page] == ["Ann", "Bo"]
    for secret in (
        "The safe room is room 9",
        "art/safe.svg",
        "You alone know",
        "You hold the card",
    ):
        assert [name for name, page in pages.items() if secret in page] == ["Ann"]


def test_a_shared_display_is_the_same_whatever_the_secrets(deal):
    party = deal(traitor=1, clues=[7], at=[1, 12, 12], phase="time")
    shown = party.page(None)
    party.type("Ann", "/sabotage")
    command(party, "Ann", do="mark", room=4, mark="dangerous")
    assert party.page(None) == shown
    for secret in ("art/safe.svg", "cards/traitor", "sees the card", "sabotages", "data-noted-"):
        assert (secret in party.page("Ann"), secret in shown) == (True, False)


def test_the_log_downloads_once_the_game_is_over(deal, client):
    party = deal(round=7, traitor=5, clues=[7])
    address = f"/matches/{party.table.match.pk}/log.txt"
    ann = client_of(party.users["Ann"])
    assert ann.get(address).status_code == 404
    party.type("Ed", "<b>go to 4</b> & stay")
    party.type("Eye", "he lies", channel="gallery")
    party.wait(300)

    reply = ann.get(address)
    assert reply["Content-Disposition"].startswith('attachment; filename="damned-')
    for line in [
        "== Round 7: speaking ==",
        "1 Ann sees the card for room 7.",
        "5 Ed: <b>go to 4</b> & stay",
        "The traitor was 5 Ed.",
    ]:
        assert line in reply.text.splitlines()
    assert "he lies" not in reply.text
    assert "he lies" in client_of(party.users["Eye"]).get(address).text
    assert "安全房间是9号房。" in ann.get(address, headers={"Accept-Language": "zh"}).text
    party.ask("Eye", "leave")
    assert client_of(party.users["Eye"]).get(address).status_code == 404
    assert client.get(address).status_code == 302


def test_seats_are_drawn_at_random(party):
    party.come("Ann").ask("Ann", "fill", size=9)
    seats = set()
    for _ in range(8):
        party.ask("Ann", "start")
        seats.add(party.member("Ann").seat)
        assert party.table.holders[party.member("Ann").seat].user == party.users["Ann"]
        party.ask("Ann", "abort")
    assert len(seats) > 1


def test_the_guided_game_is_one_click_away(client, db):
    client.post("/rooms/new/damned/", {"name": "Ann", "lesson": ""})
    match = Match.objects.get()
    assert (match.players.count(), match.players.get(seat=1).user.name) == (4, "Ann")
    assert match.room.options["guided"]
    assert [command for command, _due in match.deadlines] == ["timeout"]
