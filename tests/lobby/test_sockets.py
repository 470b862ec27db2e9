"""Real sockets to a real server."""

import json
import re
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.hall import Hall
from tests.support.sockets import Caller, past_keepalives


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    clocks = {"earliest_dawn": 70, "latest_held_dawn": 70}
    with Hall(tmp_path_factory.mktemp("sockets"), settings={"WEREWOLF_CLOCKS": clocks}) as hall:
        yield hall


@pytest.fixture
def ann(hall):
    return Caller(hall.url).open_room("Ann")


@pytest.fixture
def bo(hall, ann):
    return Caller(hall.url).join(ann.path, "Bo")


def close_code(socket):
    with suppress(ConnectionClosed):
        while True:
            past_keepalives(socket)
    return socket.close_code


def still_works(speaker, listener):
    assert speaker.ask("say", channel="table", text="still here") is None
    listener.wait_for(lambda: "still here" in listener.panels["stream"])
    return True


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", None])
def test_a_socket_from_another_page_is_turned_away(ann, origin):
    with pytest.raises(InvalidStatus, match="403"), ann.dial(origin=origin):
        pass


def test_a_socket_needs_a_session_and_a_place_in_the_room(hall, ann):
    stranger = Caller(hall.url)
    stranger.path = ann.path
    with stranger.dial() as socket:
        assert close_code(socket) == 4401
    stranger.open_room("Cy").path = ann.path
    with stranger.dial() as socket:
        assert close_code(socket) == 4403


def test_logging_out_closes_the_socket_for_good(ann):
    session = dict(ann.http.cookies)
    ann.post("/logout/", sure="")
    assert close_code(ann.socket) == 4000
    ann.http.cookies = session
    with ann.dial() as socket:
        assert close_code(socket) == 4401


def test_replacing_a_personal_link_shuts_out_whoever_used_it(hall, ann):
    link = re.search(r"/me/\w+/", ann.http.get("/account/").text)[0]
    (thief := Caller(hall.url)).post(link)
    thief.path = ann.path
    with thief.connect().socket:
        ann.post("/account/personal-link/")
        assert close_code(thief.socket) == 4000
    with thief.dial() as socket:
        assert close_code(socket) == 4401
    assert [it.http.get("/account/").status_code for it in (ann, thief)] == [200, 302]
    assert close_code(ann.socket) == 4000  # which tells a page to connect again
    assert ann.connect().ask("ready", on=True) is None


def test_a_kick_closes_the_socket_at_once(ann, bo):
    ann.wait_for(lambda: "kick-" in ann.panels["people"])
    member = int(ann.panels["people"].partition("kick-")[2].partition('"')[0])
    assert ann.ask("kick", member=member) is None
    assert close_code(bo.socket) == 4403


def test_only_the_sender_is_answered_in_their_own_language(ann, bo):
    bo.connect(language="zh-hans")
    assert bo.send_raw('{"id": "x", "do": "start"}') == {
        "id": "x",
        "refused": "host_only",
        "text": "只有房主可以这样做。",
    }
    assert ann.send_raw('{"id": "y", "do": "ping"}')["id"] == "y"


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("", "malformed"),
        ("{oops", "malformed"),
        (b"\xff\x00", "malformed"),
        ('{"do": "sit"}', "malformed"),
        ('{"id": "a", "do": "fly"}', "malformed"),
        ('{"id": "a", "do": "fill", "size": "six"}', "malformed"),
        ('{"id": "a", "do": "say", "channel": "table", "text": "\\ud800"}', "malformed"),
        ('{"id": "a", "do": "play", "phase": "", "command": {"a": ' + "[" * 8000, "malformed"),
        ('{"id": "a", "do": "kick", "member": 99999999999999999999999}', "no_such_member"),
        ('{"id": "a", "do": "play", "phase": "", "command": {"do": "vote"}}', "no_game"),
        (
            json.dumps({"id": "a", "do": "say", "channel": "table", "text": "x" * 500_000}),
            "too_large",
        ),
    ],
    ids=lambda value: repr(value[:40]),
)
def test_a_bad_message_gets_a_clear_refusal_and_harms_nobody(ann, bo, message, reason):
    answer = ann.send_raw(message)
    assert (answer["refused"], bool(answer["text"])) == (reason, True)
    assert still_works(ann, bo)


def test_a_message_past_the_servers_limit_drops_only_its_own_socket(ann, bo):
    with suppress(ConnectionClosed):
        bo.socket.send("x" * 2_000_000)
    assert close_code(bo.socket) in (1006, 1009)
    assert still_works(ann, bo.connect())


def test_too_many_messages_are_refused_and_a_flood_is_cut_off(ann, bo):
    answers = [bo.ask("ping") for _ in range(60)]
    assert answers[:30] == [None] * 30
    assert "too_fast" in answers[30:]
    with suppress(ConnectionClosed):
        for _ in range(400):
            bo.ask("ping")
    assert close_code(bo.socket) == 4429
    assert still_works(ann, ann)


def test_an_eleventh_tab_is_turned_away(ann):
    tabs = [ann.connect().socket for _ in range(9)]
    with ann.dial() as socket:
        assert close_code(socket) == 4429
    assert [tab.close_code for tab in tabs] == [None] * 9


def test_a_resent_command_is_applied_once_even_over_a_new_socket(ann):
    assert ann.ask("addbot", id="once") is None
    ann.socket.close()
    assert ann.connect().ask("addbot", id="once") is None
    assert 'data-seats="4"' in ann.panels["stage"]
    assert ["Ember" in ann.panels["people"], "Wick" in ann.panels["people"]] == [True, False]


def test_night_actions_send_not_one_frame_to_those_who_may_not_know(hall, ann):
    table = [ann, *(Caller(hall.url).join(ann.path, name) for name in ("Bo", "Cy", "Di"))]
    eye = Caller(hall.url).join(ann.path, "Eye", watch="")
    for caller in table[1:]:
        caller.ask("ready", on=True)
    ann.ask("start")
    for caller in [*table, eye]:
        caller.wait_for(lambda caller=caller: caller.fact("mode") == "playing")
        caller.frames.clear()
    seer, *villagers, wolf = sorted(table, key=lambda caller: caller.role)

    assert villagers[0].play("kill", 1) == "not_now"
    assert wolf.ask("say", channel="wolves", text="hm") is None
    assert wolf.play("kill", 1) is None
    assert seer.play("check", 1) is None
    assert ann.ask("pause") is None  # something public, which must be the next frame for all
    for caller in [*villagers, eye]:
        caller.wait_for(lambda caller=caller: caller.frames)
        assert len(caller.frames) == 1
        assert "paused the game" in caller.frames[0]


def test_a_display_is_announced_hears_no_chat_and_can_do_nothing(hall, ann):
    screen = Caller(hall.url)
    screen.path = ann.path
    assert "duskhall_session" not in screen.http.get(f"{ann.path}display/").cookies
    screen.connect(language="en&display=1")
    ann.ask("say", channel="table", text="hello")
    ann.ask("addbot")
    screen.wait_for(lambda: "Ember" in screen.panels["face-2"])
    assert "hello" not in screen.panels["stream"]
    assert "display has been connected" in ann.panels["stream"]
    assert screen.ask("sit") == "not_in_room"


def test_a_removed_players_display_is_closed_and_stays_out(ann, bo):
    with bo.dial(language="en&display=1") as display:
        past_keepalives(display)
        ann.wait_for(lambda: 'data-key="kick' in ann.panels["people"])
        member = int(re.search(r"kick&quot;, ?&quot;member&quot;: ?(\d+)", ann.panels["people"])[1])
        assert ann.ask("kick", member=member) is None
        assert close_code(display) == 4403
    with bo.dial(language="en&display=1") as display:
        assert close_code(display) == 4403
