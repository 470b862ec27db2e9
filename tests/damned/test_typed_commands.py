"""Damned's typed commands: the words on every button, and rooms and seats in any spelling."""

import json

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from damned.display import log, panels, phrases
from damned.rules import RULES
from damned.rules.events import Claimed
from damned.verbs import VERBS
from lobby import typed
from lobby.chat.verbs import ROOM_VERBS
from lobby.display.fragments import render
from lobby.games import Scene
from lobby.kit.rules import Refused
from lobby.kit.seats import by_name
from tests.damned import test_rooms
from tests.damned.script import FACES, Game, executed
from tests.support.buttons import buttons_on
from tests.support.rooms import refusal

party, deal = test_rooms.party, test_rooms.deal
NAMES = by_name((face.name, face.seat) for face in FACES)


def order_of(game, line):
    sender = typed.Sender(view=game.view(game.facts("waiting")[0]), names=NAMES)
    return typed.read(line, (*VERBS, *ROOM_VERBS), False, sender)


def commands_of(game, line):
    return [RULES.read_command(it["command"]) for it in order_of(game, line).requests]


def asked(**claim):
    return Game(clues=[None, None, None, 3, 2]).do(5, "claim", partner=4, **claim).timeout()


def grabbing():
    return Game(keys=[1, 2]).do(5, "grab").timeout(5)


POSITIONS = {
    "errand": lambda: asked(topic="heading", subject=4, why="cure"),
    "invitation": lambda: asked(topic="merge", subject=6),
    "giving": lambda: Game(keys=[5]),
    "asking": lambda: Game(keys=[4]),
    "gift": lambda: Game(keys=[5]).do(5, "give", target=4).timeout(),
    "request": lambda: Game(keys=[4]).do(5, "ask", target=4).timeout(),
    "ballot": grabbing,
    "last move": lambda: Game(round=7, phase="move", at=[3, *[12] * 4], keys=[1], locked=[1]),
    "locked in": lambda: Game(phase="move", at=[3, *[12] * 4], keys=[1], locked=[3]),
    "discard": lambda: executed(at=[3], clues=[2]),
    "watch": lambda: executed(at=[2], clues=[None, 3, 4]),
    "merge": lambda: executed(at=[6, 6], clues=[2, 3]),
    "defusal": lambda: executed(at=[1, 12], traitor=1),
    "thinking": lambda: executed(live=True),
}
# These only close the dialog that holds them, and nothing can be typed while one is open.
CLOSERS = {"data-close", "type", "class", "autofocus"}


def buttons_in(game):
    scene = Scene(game.view(game.facts("waiting")[0]), FACES[:5], may_act=True)
    claims = [told.event for told in game.events if isinstance(told.event, Claimed)]
    shown = [*panels.panels(scene).values(), *(log.line(claim, FACES) for claim in claims)]
    return buttons_on("".join(map(render, shown)) + render_to_string("damned/claims_dialog.html"))


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("position", POSITIONS)
def test_the_words_on_a_button_do_what_it_does(position, language):
    game = POSITIONS[position]()
    with translation.override(language):
        buttons = buttons_in(game)
    compared = 0
    for words, attributes in buttons:
        is_a_picture = not words or "data-card" in attributes or "data-peek" in attributes
        if is_a_picture or attributes.keys() <= CLOSERS or attributes.get("data-key") == "role":
            continue
        do, given = attributes.get("data-command"), json.loads(attributes.get("data-with", "{}"))
        if "data-with" not in attributes:  # it opens a dialog, or is aimed by the page
            assert order_of(game, f"/{words}{' 4' * bool(do)}")
        elif given.get("key") == "lock_behind":
            assert 'data-key-use="lock_behind"' in order_of(game, f"/{words}").button
        else:
            if do in ("vote", "choose") and given["target"]:  # which shows only a name
                words = f"{do} {words}"
            room = given.get("to", given.get("room"))
            stays = do == "move" and room == game.state.room
            line = f"/{words}" if room is None or stays else f"/{words} {room}"
            assert commands_of(game, line) == [RULES.read_command({"do": do, **given})], line
            compared += 1
    assert compared


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_the_name_of_a_tab_of_claims_opens_it_or_takes_a_subject(language):
    for topic, _subjects, label, _lead in phrases.MENU:
        with translation.override(language):
            words = str(label)
        assert order_of(Game(7), f"/{words}").button == f'#claims-dialog [value="{topic}"]'
        (claim,) = commands_of(Game(7), f"/{words} 6")
        assert (claim.topic, claim.subject) == (topic.replace("propose", "merge"), 6)


@pytest.mark.parametrize(
    ("lines", "command"),
    [
        (
            "/move 3|/go to room 3|/go to room three|#去3号房|、去三号房间"
            "|／移动到 ３|/前往第3号房|/go #3",
            {"do": "move", "to": 3},
        ),
        ("/go to the hall|/去大厅|/move 0|/stay|#留在这里", {"do": "move", "to": 0}),
        ("/lock 十二号房|/go and lock room 12", {"do": "move", "to": 12, "key": "lock"}),
        (
            "/ask 4|/ask D|/ask seat four|/ask 4 for the key|#向4号玩家索要钥匙|/索要 四号",
            {"do": "ask", "target": 4},
        ),
        ("/give to d|/give my key to @D|/赠予给4号", {"do": "give", "target": 4}),
        ("/vote for B|/投给2号|#投2号玩家", {"do": "vote", "target": 2}),
        (
            "/have red|/my card red|/my clue the red rooms|#持有红色",
            {"do": "claim", "topic": "hold", "subject": "red"},
        ),
        ("/seen no lock|/看过无锁", {"do": "claim", "topic": "seen", "subject": "no_lock"}),
        ("/merge in 6|/let's merge in room 6", {"do": "claim", "topic": "merge", "subject": 6}),
    ],
)
def test_rooms_seats_and_cards_are_read_in_any_spelling(lines, command):
    for line in lines.split("|"):
        assert commands_of(Game(), line) == [RULES.read_command(command)], line


@pytest.mark.parametrize(
    ("position", "line", "code"),
    [
        ("last move", "/move B", "bad_arguments"),
        ("last move", "/move 3 4", "bad_arguments"),
        ("asking", "/ask 3 D", "bad_arguments"),
        ("asking", "/my card", "no_card"),
        ("asking", "/agree", "nothing_asked"),
        ("asking", "/note it", "nothing_to_note"),
        ("asking", "/team up 4", "bad_room"),
        ("asking", "/give", "not_now"),
        ("discard", "/take it", "not_now"),
        ("request", "/discard", "not_now"),
    ],
)
def test_a_command_that_does_not_fit_is_refused_with_its_reason(position, line, code):
    with pytest.raises(Refused, match=code):
        order_of(POSITIONS[position](), line)


def test_a_shared_word_means_what_the_phase_asks_for():
    choosing = executed(at=[6, 6, 6], clues=[2, 3, 4])
    assert commands_of(choosing, "/merge with C") == commands_of(choosing, "/choose 3")
    assert commands_of(POSITIONS["watch"](), "/watch 3") == commands_of(choosing, "/choose 3")
    assert commands_of(POSITIONS["gift"](), "#同意") == commands_of(choosing, "/yes")


def test_notes_are_taken_by_typing_and_answered_privately(deal):
    party = deal()
    party.type("Ed", "1, 2 and 7 are not safe")
    assert party.type("Ann", "/note it").text == "Noted"
    assert "“Dangerous”: 4, 7." in str(party.type("Ann", "#危险 7号、4号").text)
    marked = {room: mark for room, mark in enumerate(party.state[1].marks) if mark != "unknown"}
    assert marked == {1: "suspect", 2: "suspect", 4: "dangerous", 7: "dangerous"}
    assert refusal(party.type, "Eye", "/note it", "gallery") == "not_seated"


def test_a_name_in_a_speech_is_a_seat_and_never_a_room(deal):
    party = deal()
    party.type("Ed", "Bo is lying. Cy, what do you think?")
    party.type("Ed", "Di is safe")
    party.type("Ed", "Ann, go to 3")
    assert [(c.topic, c.subject) for c in party.state.claims] == [("accuse", 2), ("question", 3)]


@pytest.mark.parametrize("name", ["Red", "safe", "Hall", "安全"])
def test_a_players_name_does_not_change_the_games_words(name):
    line = "I have red, 9 is safe, I'm going to the hall, 4号不安全"
    assert RULES.speech(line, by_name([(name, 2)])) == RULES.speech(line, {})
    assert len(RULES.speech(line, {}).heard) == 4
