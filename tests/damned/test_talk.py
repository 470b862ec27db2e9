import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from django.utils import translation
from django.utils.html import strip_tags

from damned import bots
from damned.display import claims, phrases
from damned.rules import RULES
from damned.rules.events import Claim, Claimed
from damned.rules.options import Setup
from damned.rules.talk import REASONS, Topic
from lobby.kit.bots import play_out
from tests.damned.script import FACES, Game


def test_typed_claims_count_only_from_the_speaker_and_about_this_game():
    game = Game().do(5, "say", text="I have 77, 8 is the traitor, I have 4, over")
    assert game.state.claims == (Claim(5, 1, Topic.HOLD, 4),)
    assert game.facts("waiting") == [4]
    assert game.refuses(5, "say", text="I have 3") == "not_now"


@pytest.mark.parametrize(
    "claim",
    [
        {"topic": "merge", "subject": 4},
        {"topic": "defuse", "subject": 6},
        {"topic": "merge", "subject": 6, "partner": 6},
        {"topic": "merge", "subject": 6, "partner": 5},
        {"topic": "merge", "partner": 2},
        {"topic": "question", "subject": 5},
        {"topic": "safe", "subject": 4, "why": "sabotage"},
    ],
)
def test_a_claim_whose_parts_do_not_fit_is_refused(claim):
    assert Game().refuses(5, "claim", **claim) == "bad_room"


def test_a_claim_is_worded_to_fit_what_was_said_before():
    game = Game(6).do(6, "done")
    for _ in range(2):
        game.do(5, "claim", topic="accuse", subject=2, why="sabotage")
    game.do(5, "claim", topic="question", subject=4).do(5, "done")
    game.do(4, "claim", topic="accuse", subject=5, why="hearsay")
    game.do(4, "claim", topic="seen", subject=13, partner=5)
    assert game.log().splitlines()[-5:] == [
        "5 E: I think 2 B is the traitor. Someone sabotaged, and they had the chance.",
        "5 E: As I said, it’s 2 B. They were there when the sabotage happened.",
        "5 E: 4 D, what do you think?",
        "4 D: A bold question, coming from 5 E. I have my eye on 5 E. Others suspect them too.",
        "4 D: I watched 5 E, whose card is no help: room 13 (a blank).",
    ]


def test_requests_in_a_row_are_worded_differently_whatever_their_reasons():
    game = Game()
    for why in ("cure", "draw", "watch"):
        game.do(5, "claim", topic="heading", subject=4, partner=2, why=why)
    assert len({line.split("room 4")[0] for line in game.log().splitlines()[-3:]}) == 3


@pytest.mark.parametrize(("invited", "accepts"), [(4, True), (None, True), (3, False)])
def test_only_someone_who_was_invited_to_a_merge_is_worded_as_accepting(invited, accepts):
    game = Game().do(5, "claim", topic="merge", subject=6, partner=invited).do(5, "done")
    game.do(4, "claim", topic="merge", subject=6, partner=5)
    assert game.events[-1].event.accepts == accepts


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_every_reason_has_its_own_words(language):
    reasoned = [Claim(1, 1, topic, 2, why=why) for topic in REASONS for why in REASONS[topic]]
    with translation.override(language):
        assert len({claims.spoken(claim, FACES) for claim in reasoned}) == len(reasoned)
    assert set(phrases.GROUNDS) == set(REASONS[Topic.ACCUSE])


@pytest.mark.parametrize(("language", "foreign"), [("en", "[一-鿿]"), ("zh-hans", "[a-z]")])
def test_a_whole_game_of_bots_is_varied_and_in_the_readers_language(language, foreign):
    start = RULES.start(Setup(7, traitor=True), 11, 0)
    played = play_out(RULES, start, bots.POLICIES["smart"], Random(0), 0)
    events = [told.event for *_, step in played for told in step.events]
    with translation.override(language):
        said = [strip_tags(claims.told(e, FACES)) for e in events if isinstance(e, Claimed)]
    wordings = [re.sub("[0-9]+[A-G]?", "", line) for line in said]
    assert len(said) > 60
    assert not re.search(foreign, "".join(said))
    assert all(one != other for one, other in pairwise(wordings))
    assert max(Counter(wordings).values()) <= 3
