import pytest

from damned.rules.choices import MOST_CLAIMS
from tests.damned.script import Game, executed


def test_speeches_go_by_room_and_then_by_its_mark():
    game = Game(6, at=[7, 6, 0, 7, 6, 0])
    assert game.facts("waiting", "queue") == [[6], [3, 2, 5, 4, 1]]
    assert game.refuses(3, "say", text="me first") == "not_now"
    assert game.timeout(6).facts("phase", "waiting") == ["move", [6]]


@pytest.mark.parametrize(
    "text",
    ["over", "OVER", "完了over", "that is all, Over.", "ｏｖｅｒ", "", " \u3000\r\n", "\ufeff"],
)
def test_over_or_an_empty_message_ends_a_speech(text):
    assert Game().do(5, "say", text=text).facts("waiting") == [4]


@pytest.mark.parametrize("text", ["discover", "overall", "ov er", "."])
def test_other_words_do_not(text):
    assert Game().do(5, "say", text=text).facts("waiting") == [5]


def test_a_speech_grows_by_the_round_and_its_idle_clock_restarts_with_typing():
    game = Game(round=3)
    assert game.timers == {"timeout": 90, "idle": 15}
    game.now = 12
    assert game.do(5, "typing").timers == {"timeout": 90, "idle": 27}
    assert game.do("clock", "idle").facts("waiting") == [4]
    assert "5 E has gone quiet" in game.log()


@pytest.mark.parametrize(
    ("holder", "do", "answer", "ends_with"),
    [
        (5, "give", True, 1),
        (5, "give", False, 5),
        (5, "give", None, 1),
        (1, "ask", True, 5),
        (1, "ask", False, 1),
        (1, "ask", None, 1),
    ],
)
def test_an_offer_is_put_when_the_speech_ends(holder, do, answer, ends_with):
    game = Game(keys=[holder]).do(5, do, target=1, note=" <b>for\nthe door ")
    assert "door" not in game.log()
    assert game.refuses(5, do, target=1) == "not_now"
    assert game.timeout().facts("phase", "waiting") == ["offer", [1]]
    assert "“<b>for the door”" in game.log()
    game.timeout() if answer is None else game.do(1, "answer", yes=answer)
    assert game.facts("keys", "waiting") == [[ends_with], [4]]


def test_a_key_goes_only_to_a_keyless_player_in_the_room():
    game = Game(keys=[5, 4], at=[3])
    assert [game.refuses(5, "give", target=seat) for seat in (1, 4, 5)] == ["bad_target"] * 3
    assert game.refuses(5, "ask", target=4) == game.refuses(5, "grab") == "not_now"
    assert game.refuses(5, "give", target=2, note="x" * 61) == "long_note"


def test_a_key_just_received_can_be_passed_on():
    game = Game(keys=[5]).do(5, "give", target=4).timeout(2).do(4, "give", target=1).timeout(2)
    assert game.facts("keys") == [1]


def test_a_grab_waits_for_the_rooms_last_speech_and_is_held_though_the_caller_has_a_key():
    game = Game(keys=[3], at=[4, 4]).do(5, "grab").do(5, "ask", target=3).timeout()
    game.do(3, "answer", yes=True)
    assert game.refuses(4, "grab") == "not_now"
    assert game.timeout(2).facts("phase", "options", "queue") == ["vote_key", [3, 4, 5], [1, 2]]
    game.do(3, "vote", target=4).do(5, "vote", target=None)
    assert game.refuses(3, "vote", target=3) == "not_now"
    assert game.view(1).deciders == (3, 4, 5)
    assert game.timeout().facts("keys", "waiting") == [[4], [1]]
    assert "4 D: ×1 3 C\nAbstained: ×2 4 D 5 E" in game.log()


def test_a_grab_needs_three_in_the_room():
    assert Game(keys=[4], at=[4, 4, 4]).refuses(5, "grab") == "not_now"


@pytest.mark.parametrize(
    ("whose", "key", "keys"),
    [
        ({1: 2}, {1: 3}, [1, 3]),
        ({1: 2}, {1: 2, 2: 2, 3: 3}, [1, 2]),
        ({1: 2}, {1: 3, 2: 4}, [1, 2]),
        ({1: 2, 2: 1}, None, [1, 2]),
        ({}, None, [1, 2]),
    ],
)
def test_with_two_keys_there_are_two_ballots_and_a_tie_ends_either(whose, key, keys):
    game = Game(keys=[1, 2]).do(5, "grab").timeout(5)
    for ballots, options in ((whose, [1, 2]), (key, [2, 3, 4, 5])):
        if ballots is not None:
            assert game.facts("options") == options
            for seat, target in ballots.items():
                game.do(seat, "vote", target=target)
            game.timeout()
    assert game.facts("phase", "keys") == ["move", keys]


def test_a_claim_may_be_a_lie_and_there_is_a_limit():
    game = Game(clues=[None, None, None, None, 4])
    assert game.refuses(5, "claim", topic="hold", subject=13) == "bad_room"
    for _ in range(MOST_CLAIMS):
        game.do(5, "claim", topic="hold", subject=9)
    assert "5 E: I hold the card for room 9." in game.log()
    assert game.refuses(5, "claim", topic="merge") == "claims_used_up"
    assert game.timeout().do(4, "claim", topic="merge").log().endswith("4 D: Let’s merge.\n")


def test_cards_make_rooms_dangerous_and_hearsay_only_suspect():
    game = Game(live=True, clues=[None, None, None, 2]).do(5, "claim", topic="hold", subject="red")
    game.do(4, "copy", claim=0).do(4, "mark", room=12, mark="dangerous")
    game.do(4, "mark", room=3, mark="unknown").timeout().do(4, "claim", topic="notes")
    assert "Dangerous: 2, 12. Suspect: 1. Unknown: 3, 4, 5, 6, 7, 8, 9, 10, 11." in game.log()
    marks = game.do(1, "copy", claim=1).state[1].marks
    assert [room for room, mark in enumerate(marks) if mark == "suspect"] == [1, 2, 12]
    for do, arguments in ("mark", {"room": 0, "mark": "suspect"}), ("copy", {"claim": -1}):
        assert game.refuses(1, do, **arguments) == "bad_room"


def test_thinking_ends_early_only_in_a_room_and_only_if_all_agree():
    assert executed().refuses(1, "ready") == "not_now"
    game = executed(3, live=True).do(1, "ready").do(2, "ready")
    assert game.facts("phase") == "think"
    assert game.do(3, "ready").facts("phase", "round") == ["speak", 2]
