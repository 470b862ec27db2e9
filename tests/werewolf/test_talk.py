"""Table talk: its rules, its sentences, and the typed lines that count as claims."""

from datetime import timedelta

import pytest
from django.utils import translation
from django.utils.html import strip_tags

from lobby.chat import messages
from lobby.games import Face
from lobby.kit.bots import Move
from lobby.kit.rules import SPECTATOR
from lobby.matches.schedule import pause_before
from lobby.models import Timer
from tests.support.rooms import refusal
from tests.werewolf.scripted import VILLAGE, Game
from werewolf.display.phrases import REASONS, REMARKS
from werewolf.display.talk import words
from werewolf.hearing import overhear
from werewolf.rules import RULES, talk
from werewolf.rules.commands import PASS
from werewolf.rules.reasons import ABOUT_ANOTHER, Why

FACES = tuple(Face(seat, "", "") for seat in range(1, 7))


def morning(**options):
    return Game(f"wolf seer witch {VILLAGE}", live=True, **options).play(
        "1 kill 6, 2 check 1, 3 save, dawn"
    )


def script(remarks):
    return ", ".join(" ".join(str(p) for p in (r.do, r.target, r.answer) if p) for r in remarks)


def test_a_report_claims_the_seers_card_once_and_everyone_hears_it():
    game = morning().play("1 report 2 wolf, 1 report 3 good")
    assert script(game.news_for(SPECTATOR)[-3:]) == "claim seer, report 2 wolf, report 3 good"


def test_only_good_cards_of_the_board_can_be_claimed_and_only_with_the_floor():
    assert refusal(morning().play, "1 claim hunter") == "bad_target"
    assert refusal(morning().play, "1 claim wolf") == "bad_target"
    assert refusal(morning(in_turn=True).play, "2 claim seer") == "not_now"


def test_a_reason_must_be_a_known_one_about_a_real_seat():
    def accuse(**reason):
        command = RULES.read_command({"do": "accuse", "target": 2, **reason})
        return RULES.apply(morning().step.state, 1, command, 0).events[0].event

    assert accuse(why="reported", about=3).about == 3
    assert refusal(accuse, why="reported", about=99) == "bad_target"
    assert refusal(accuse, why="reported") == refusal(accuse, why="<b>") == "malformed"


def test_one_who_has_said_their_fill_may_still_answer_a_question():
    game = morning().play(",".join(["1 vouch 2"] * talk.REMARKS_A_DAY))
    assert refusal(game.play, "1 vouch 2") == "not_now"
    assert refusal(game.play("2 ask 1, 1 intend 3").play, "1 intend 2") == "not_now"


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_every_wording_is_its_own_and_neighbours_differ(language):
    said = morning().play("1 intend 2, 3 intend 2, 4 intend 2").view(1).talk
    with translation.override(language):
        assert len({strip_tags(words(it, FACES)) for it in said}) == 3
        texts = [str(it) for kind in (*REMARKS.values(), *REASONS.values()) for it in kind]
        assert len(set(texts)) == len(texts)
        for why in Why:
            assert {"%(other)s" in it for it in REASONS[why]} == {why in ABOUT_ANOTHER}


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("I am the seer, 3 is a wolf", "claim seer, report 3 wolf"),
        ("  i’m SEER and ３ is good!", "claim seer, report 3 good"),
        ("I checked 3: a wolf", "report 3 wolf"),
        ("3号查杀", "report 3 wolf"),
        ("我是预言家３号查杀，四号金水", "claim seer, report 3 wolf, report 4 good"),
        ("我是预言家，昨晚验了3号，是好人", "claim seer, report 3 good"),
        ("#3 is a wolf", "accuse 3"),
        ("我是平民。我保2号，今天出5", "claim villager, vouch 2, intend 5"),
        ("I'll vote for 4", "intend 4"),
        ("3, what do you think?", "ask 3"),
        ("十二号，你怎么看？", "ask 12"),
        ("I am not the seer", ""),
        ("I doubt that 3 is a wolf", ""),
        ("3 is a wolf?", ""),
        ("3号是狼吗", ""),
        ("2号说，3号查杀", ""),
        ("If I die, 3 is a wolf", ""),
        ("我不是预言家", ""),
    ],
)
def test_plain_typed_forms_are_claims_and_doubtful_ones_are_not(typed, heard):
    view = morning().view(1)
    assert script(overhear(view, "table", typed)) == heard
    assert not list(overhear(view, "wolves", typed))


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("kill 3", "kill 3"),
        ("Let’s take ４ tonight!", "kill 4"),
        ("今晚刀三号吧", "kill 3"),
        ("don't kill 3", ""),
        ("别刀3", ""),
        ("kill 3?", ""),
        ("kill 3, kill 4", ""),
    ],
)
def test_one_victim_named_in_the_wolves_chat_is_a_pick(typed, heard):
    view = morning().view(1)
    assert script(overhear(view, "wolves", typed)) == heard
    assert not list(overhear(view, "table", typed))


def test_bot_wolves_follow_a_knife_typed_in_their_chat(party):
    party.deal("Ann", f"wolf wolf wolf seer idiot {VILLAGE}").wait(4)
    (theirs,) = {target for _, target in party.table.view(1).me.knife.picks}
    mine = 7 if theirs == 8 else 8
    party.type("Ann", f"kill {mine}", channel="wolves")
    party.wait(32)
    assert set(party.state.seats) - set(party.table.view().living) == {mine}


@pytest.fixture
def day(party):
    party.deal("Ann", f"villager wolf seer witch {VILLAGE}")
    while party.state.phase == "night":
        party.wait(4)
    party.wait(0.01)
    return party


def said_by_ann(party):
    return script(said for said in party.state.talk if said.seat == 1)


def test_a_typed_claim_reaches_the_table_unless_the_line_is_refused(day, monkeypatch):
    with monkeypatch.context() as muted:
        muted.setattr(messages, "is_muted", lambda member: True)
        assert refusal(day.type, "Ann", "I am the witch") == "muted"
        day.play("Ann", "vouch", 3)  # the buttons stay open
    day.type("Ann", "I am the seer, 2 is a wolf, 99 is good")
    assert said_by_ann(day) == "vouch 3, claim seer, report 2 wolf"


def test_a_bot_that_is_asked_answers_within_a_short_pause(day, clock, settings):
    day.play("Ann", "ask", 5)
    due = Timer.objects.get(kind=Timer.BOT, seat=5).due
    assert due <= clock.now + timedelta(seconds=settings.BOT_PAUSE[1])
    for _ in range(3):
        day.wait(settings.BOT_PAUSE[1])
    assert talk.asker(day.state.talk, 5) is None


def test_chatter_is_spread_out_and_each_seat_keeps_a_tempo(clock, settings):
    def mean(move, seat):
        times = (clock.now + timedelta(seconds=n) for n in range(100))
        return sum(pause_before(move, 1, seat, at, 8).total_seconds() for at in times) / 100

    tempi = [mean(Move(PASS), seat) for seat in range(1, 9)]
    assert max(tempi) - min(tempi) > 0.3
    assert mean(Move(PASS, chatter=True), 1) > 3 * tempi[0]
