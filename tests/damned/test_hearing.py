"""What a speaker's typed line is taken to say. Each goes in as a `say`, as from a page."""

import pytest

from damned.rules.events import Claimed
from tests.damned.script import Game


def heard(line, **position):
    """Seat 9 speaks first, at a table of nine."""
    events = [told.event for told in Game(9, **position).do(9, "say", text=line).events]
    claims = (event.claim for event in events if isinstance(event, Claimed))
    return ", ".join(f"{c.topic} {c.subject}".removesuffix(" None") for c in claims)


PLAIN = {
    "I have 7": "hold 7",
    "I have 3, over": "hold 3",
    "I have 3 over": "hold 3",
    "I have room seven": "hold 7",
    "I have the 7": "hold 7",
    "hi everyone, I have 7": "hold 7",
    "My card is RED, I’m going to the hall. over": "hold red, heading 0",
    "I drew the card for room 12 and 3 is the traitor!": "hold 12, accuse 3",
    "i have the no lock card": "hold no_lock",
    "My card rules out the red rooms.": "hold red",
    "I hold the card for room 7.": "hold 7",
    "I saw 7": "seen 7",
    "I have the 7 card": "hold 7",
    "I have 7, and I still want a key": "hold 7",
    "I've seen the card for the blue rooms": "seen blue",
    "going to 3": "heading 3",
    "I'll go over to room 6": "heading 6",
    "Let's merge in 6": "merge 6",
    "defuse the bomb": "defuse",
    "I need a cure": "need_cure",
    "3, what do you think?": "question 3",
    "What do you think, 3?": "question 3",
    "我的线索是７号房，我去 3 号房over": "hold 7, heading 3",
    "我抽到了红色。三号是奸徒": "hold red, accuse 3",
    "我看到7号": "seen 7",
    "我有7号的线索": "hold 7",
    "我看过7号房的牌": "seen 7",
    "我去大厅": "heading 0",
    "我去3号，你去4号": "heading 3",
    "I'm going to 3, you go to 4": "heading 3",
    "去6号房合成吧，我需要解毒": "merge 6, need_cure",
    "2号，你怎么看？": "question 2",
}
OPINIONS = {
    "7 is not safe": "unsafe 7",
    "7 isn't safe": "unsafe 7",
    "room 7 is dangerous": "unsafe 7",
    "I think 7 is unsafe": "unsafe 7",
    "rule out 7": "unsafe 7",
    "the red rooms are not safe": "unsafe red",
    "room 4 is not safe; I think 9 is safe": "unsafe 4, safe 9",
    "I’ve got 7, cross off 4, 3 is traitor": "hold 7, unsafe 4, accuse 3",
    "排除7号": "unsafe 7",
    "7号房危险": "unsafe 7",
    "7号不是安全房间": "unsafe 7",
    "排除红色": "unsafe red",
    "我觉得十一号房安全，5号不安全": "safe 11, unsafe 5",
    "我手里是7号，划掉4号房，3号是内鬼": "hold 7, unsafe 4, accuse 3",
}
LISTS = {
    "1, 2 and 7 are not safe": "unsafe 1, unsafe 2, unsafe 7",
    "1,2,7 are not safe": "unsafe 1, unsafe 2, unsafe 7",
    "rooms 1, 2, and 7 are all dangerous": "unsafe 1, unsafe 2, unsafe 7",
    "cross off 1 2 7": "unsafe 1, unsafe 2, unsafe 7",
    "red and blue are not safe": "unsafe red, unsafe blue",
    "I saw 3 and 4": "seen 3, seen 4",
    "I saw the 3 card and the red card": "seen 3, seen red",
    "rule out 1 2 3 4 5 6 7 8 9 10 11 12": ", ".join(f"unsafe {n}" for n in range(1, 13)),
    "I saw 3, 4 and red": "seen 3, seen 4, seen red",
    "I suspect 3 and 4": "accuse 3, accuse 4",
    "3 and 4 are lying": "accuse 3, accuse 4",
    "1、2、7不安全": "unsafe 1, unsafe 2, unsafe 7",
    "1号、2号和7号都不安全": "unsafe 1, unsafe 2, unsafe 7",
    "排除１，２，７": "unsafe 1, unsafe 2, unsafe 7",
    "我看过3号和4号": "seen 3, seen 4",
}
ORDERS = [
    "6, go to 3",
    "6 go to 3",
    "go to 3",
    "Ann, go to 3",
    "you go to 3",
    "6: go to 3",
    "6, merge in 7",
    "6, defuse the bomb",
    "6 and 7, go to 3",
    "6, rule out 7",
    "don't go to 3",
    "6号，去3号房",
    "6号去3号房",
    "你去3号房",
    "6号，去7号房合成",
    "6号，拆弹",
    "别去3号房",
]
CONDITIONS = [
    "if 3 is lying, 9 is safe",
    "next round, I'm going to 3",
    "I have 7, in my other game",
    "下回合，我去3号房",
    "9 is safe, if 3 is lying",
    "9 is safe unless 3 is lying",
    "suppose I have 7. 9 is safe",
    "if I get the key, I'm going to 3",
    "maybe 9 is safe",
    "either 3 is lying, or 9 is safe",
    "9 is safe, or 4",
    "9 or 4 is safe",
    "9 and 4 are safe",
    "如果3号说谎，9号安全",
    "3号说谎的话，9号安全",
    "要是我有7号，我去3号房",
    "9号或者4号安全",
]
QUESTIONS = [
    "9 is safe?",
    "9 is safe, right?",
    "is 9 safe",
    "I have 7?",
    "7 is not safe, is it?",
    "9 is safe? over",
    "9 is safe over?",
    "1, 2 and 7 are not safe?",
    "3 is lying, no?",
    "9号安全吗",
    "9号安全，对吧？",
    "9号安全？",
    "7号不安全，是不是",
]
QUOTES = [
    "5 said, I have 7",
    "5: I have 7",
    '"I have 7"',
    "I have 7, said 5",
    "> I have 7",
    "according to 5, 9 is safe",
    "5 says 7 is not safe, 9 is safe",
    "I have 7. That's what 5 said",
    "5号说，我有7号",
    "5号：我有7号",
    "“我有7号”",
    "按5号的说法，9号安全",
    "我有7号，5号说的",
]
DENIALS = [
    "I don't think 9 is safe",
    "3 is not the traitor",
    "I have 7, just kidding",
    "I never saw 7",
    "3号不是奸徒",
    "我不去3号房",
    "我没有7号",
    "我有7号，开玩笑的",
    "9号安全，才怪",
]
OTHER_THINGS = [
    "I have 2 ideas",
    "I have 1 card",
    "I have 1 clue",
    "I have a level 2 card",
    "I have 7 and 8",
    "I have the key",
    "player 3 is safe",
    "room 3 is lying",
    "I saw 3 go to 4",
    "I saw player 3",
    "I have 7, 8",
    "I'm going to 3 or 4",
    "I saw 2 cards",
    "I saw 3's card",
    "I have one card",
    "我有1张牌",
    "我有一张线索",
    "我有2级线索",
    "3号玩家很危险",
    "我看过3号的牌",
    "我看到3号的线索",
]


@pytest.mark.parametrize(("line", "claims"), (PLAIN | OPINIONS | LISTS).items())
def test_plain_words_are_heard_whole(line, claims):
    assert heard(line) == claims


@pytest.mark.parametrize("line", ORDERS + CONDITIONS + QUESTIONS + QUOTES + DENIALS + OTHER_THINGS)
def test_what_the_writer_does_not_assert_says_nothing(line):
    assert heard(line) == ""


@pytest.mark.parametrize(
    ("line", "ends"),
    [
        ("I'll go over to room 6", False),
        ("it is OVER  there", False),
        ("over\nthere", False),
        ("I'll go over to room 6, over", True),
        ("over, thanks", True),
        ("over 谢谢", True),
        ("over 6", True),
    ],
)
def test_over_ends_no_speech_where_a_word_follows(line, ends):
    assert Game().do(5, "say", text=line).facts("waiting") == [4 if ends else 5]


def test_an_opinion_is_told_as_one_and_can_be_noted():
    game = Game(live=True).do(5, "say", text="7 is not safe").do(4, "copy", claim=0)
    assert game.log().endswith("5 E: I don’t think we’d be safe in room 7.\n")
    assert game.state[4].marks[7] == "suspect"


def test_claims_past_a_speechs_limit_are_named_as_left_out():
    game = Game().do(5, "say", text="rule out 1, 2, 3, 4, 5, 6, 7, 8, 10, 11 and 12")
    assert "Left as chat" not in game.do(5, "say", text="I have 7").log()
    game.do(5, "say", text="I have 77, 9 is safe, I'm going to 3, over")
    assert len(game.state.claims) == 12
    assert game.log().endswith("12 claims. Left as chat, which bots ignore: 2 more.\n")


@pytest.mark.parametrize("item", ["room 1 ", "1 and ", "the red rooms, ", "1号 ", "红色的房间"])
@pytest.mark.parametrize("lead", ["", "i saw ", "排除"])
def test_long_lists_that_lead_nowhere_are_mere_chat(lead, item):
    """A pattern that could match each item in two ways would take minutes over these."""
    assert heard(f"{(lead + item * 40)[:110]} qq. " * 4) == ""
