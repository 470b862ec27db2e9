"""A command with a slip in it never reaches the table, and ordinary talk always does."""

from contextlib import suppress

import pytest

from lobby import typed
from lobby.chat.verbs import ROOM_VERBS
from lobby.games import GAMES
from lobby.kit.rules import Refused
from lobby.kit.seats import by_name
from lobby.models import ChatLine
from tests.support.lines import lines

SENDER = typed.Sender(names=by_name([("Pia", 2), ("小红", 4)]))


def is_said(line, game="werewolf", at_night=False):
    with suppress(Refused):
        return typed.read(line, [*GAMES[game].verbs, *ROOM_VERBS], at_night, SENDER) is None
    return False


@pytest.mark.parametrize(
    "line",
    lines(r"""
        好的/自爆 | 好的／自爆吧 | 那我/决斗3 | 那我#决斗三号 | 没办法了/自爆 | 没办法了，/自爆
        好的、自爆 | 嗯 / 自爆 | !duel #3 | !duel @3 | !duel seat 3 | !duel Pia | !duel three
        ！决斗3号玩家 | !explode | !explode now | ok/explode | ok /explode | fine then/duel 3
        ok !duel 3 | ok\duel 3 | ok /duel zed | \shoot 3 | .shoot 3 | 、投3 | 、投给3号 | 、弃票
        !vote 3 | \vote Pia | ?vote 3 | 。投3 | 井投3 | 好的/投3 | 好的、投3 | ok /vote 3
        我想想/投小红 | 、查验3 | 、守护3 | 、刀 | 、毒3吧 | 好的/刀 | 好的/用解药 | 好的/救3
        !use the antidote | !kill #3 | !kill 3 please | @Pia /kill 3 | #3 kill | #三号刀 | kill 3/
        自爆# | 3/kill | ！！自爆 | ♯刀3 | 😀/自爆 | 刀谁/刀3 | 、/刀3 | !link 2 and 4
        、连为情侣2、4 | ÷check 3 | ⁄kill 3 | 、刀小明
    """),
    ids=ascii,
)
def test_a_slip_is_held_back_or_carried_out(line):
    assert not is_said(line)
    assert not is_said(line, at_night=True)


@pytest.mark.parametrize(
    "line",
    lines("""
        kill #3 | kill seat 3 | kill Pia | 刀小红 | 查验3 | 守护三号 | 我刀3 | 好的刀3 | ok, check 3
        今晚验4 | 3号刀 | 用解药 | 救3 | 毒了3 | put to sleep 3 | 不行动 | 想好了！刀3
    """),
    ids=ascii,
)
def test_a_bare_command_is_held_back_at_night_only(line):
    assert (is_said(line, at_night=True), is_said(line)) == (False, True)


@pytest.mark.parametrize(
    "line",
    lines("""
        #3 is a wolf | #三号是狼 | #3号查杀 | 3、5都可疑 | 、、、 | 、还有5号 | seer/guard
        预言家/守卫 | 预言家、守卫、女巫 | save/poison | 救/毒 | 上警/退水 | yes/no | and/or
        3/4 are wolves | 12/31 | he is ready/not | wolf/good | 守卫是谁 | 救命啊 | 过一会再说
        过3分钟再说 | 查一下记录吧 | 杀人游戏 | 毒奶 | 连我都不信 | 空刀？ | 刀口是谁
        guard yourself | check the log | …save us | I would check 3 | killer instinct
        pass me the chips | ...vote 3 | 👉投3 | vote 3 | 投3 | 投3、投5都行 | no! vote 3 | ready?
        @all ready | !!! | #1 fan | see https://example.com/kill/3#check | www.example.com/save
        我觉得#3和#5是狼 | :/ | w/e | 井井有条 | wow! good | ok! start | 好！开始 | 好的，继续
        太过分了！过分 | I am ready! | ? no | 3号、4号、查杀
    """),
    ids=ascii,
)
def test_ordinary_talk_goes_through(line):
    assert is_said(line)
    assert is_said(line, at_night=True)


@pytest.mark.parametrize(
    "line",
    lines("""
        昨晚验3、验5 | 先验3、毒5 | Great! Check 3 tonight | 自爆吧 | 狼人自爆/骑士决斗 | ……过
        好的！验3 | 过 | "kill 3" was his plan | - check 3, then 5 | 女巫可以救/毒
        (guard 3 tonight)
    """),
    ids=ascii,
)
def test_talk_about_the_night_goes_through_by_day(line):
    assert is_said(line)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        *((line, False) for line in lines("好的/破坏 | 、破坏 | !sabotage | ok/sabotage | 、投3")),
        *((line, False) for line in lines("!vote #3 | 好的/投3 | 那我/配合 | 、配合 | !cooperate")),
        *(
            (line, True)
            for line in lines("配合/破坏 | yes/no | 是/否 | 3号破坏了 | 1、2、7 | ...no")
        ),
    ],
    ids=ascii,
)
def test_damned_has_the_same_guard(line, said):
    assert is_said(line, "damned") is said


@pytest.mark.parametrize("line", ["好的/自爆", "!duel #3", "、投3", "!duel Cy", "好的、自爆"])
def test_a_slip_leaves_no_line_of_chat(party, line):
    party.deal("Ann Bo Cy", "wolf seer villager villager villager", pace="host")
    party.play("Ann", "kill", 5)
    party.play("Bo", "check", 1)
    party.wait(31)
    party.type("Ann", "good morning")
    with suppress(Refused):
        party.type("Ann", line)
    assert [it.text for it in ChatLine.objects.exclude(text="")] == ["good morning"]
