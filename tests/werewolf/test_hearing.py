"""What the hall makes of a line of chat, as tables of lines. They use `Game.overhear` and chat."""

import pytest

from lobby.games import GAMES
from lobby.kit.seats import by_name
from lobby.models import ChatLine
from tests.support.lines import lines
from tests.werewolf.test_talk import morning, script

NAMES = by_name([("Me", 1), ("Pia", 2), ("Bo Li", 3), ("小红", 4), ("老王", 5)])


def heard(line, channel="table"):
    return script(GAMES["werewolf"].overhear(morning().view(1), channel, line, NAMES))


NOT_THE_WRITERS = {
    "quoted": """
        5号：我是预言家 | Pia: I am the seer | Zed: I am the seer | 老王：3号查杀 | 张三：我是女巫
        "I am the seer" | “我是预言家” | 「3号查杀」 | 'I am the seer' | ‘3 is a wolf’
        > I am the seer | [Pia] I am the seer | 【5号】我是预言家 | <Pia> 3 is a wolf
        5 - I am the seer | 5号 我是预言家 | I am the seer — Pia | 我是预言家——5号
        Pia: hello. I am the seer. 3 is a wolf | 5：我是预言家。3号查杀 | I am the seer (Pia)
        我是预言家（5号） | Seat 5: I checked 3: a wolf | 12:30 Pia: I am the seer
        5号，我是预言家，这是他的原话 | 5号发言：我是预言家 | 5号发言，我是预言家，3号查杀
        me: I am the seer | my friend: I am the seer | 我前面那位：我是预言家
        I read: I am the seer | 我记得：3号查杀 | I am the seer, lol, classic Pia line
        5号刚才那句，我是预言家 | `I am the seer` | *I am the seer*
    """,
    "reported": """
        He claims: I am the seer | Pia told me, 3 is a wolf | According to 5, 3 is a wolf
        5 says 3 is a wolf | 3 is a wolf, says 5 | I am the seer. That is what 5 said
        Pia goes, I am the seer | Pia was like, I am the seer | Pia shouted, I am the seer
        5 thinks 3 is a wolf | 5 checked 3: a wolf | Pia checked 3, a wolf | Apparently, 3 is a wolf
        from 5's seat, 3 is a wolf | for Pia, 3 is a wolf | 3 is a wolf, in Pia's opinion
        5号说，3号查杀 | 他说他是预言家，3号查杀 | 5号报的，3号查杀 | 据说，3号是狼 | 听说3号是狼
        5号验了3号，是狼 | 5号跳预言家，3号查杀 | 5号是预言家，3号查杀 | 3号查杀，5号给的
        预言家给的，3号金水 | 在5号眼里，3号是狼 | 5号喊，我是预言家 | 5号给3号查杀
        按5号的逻辑，3号是狼 | 3号查杀，是5号发的 | last game, I checked 3: a wolf
        上一局，我是预言家 | 上把我是预言家 | I am the seer, in the other room
        I thought, 3 is a wolf | I used to think, 3 is a wolf | 我本来以为，3号是狼
        我听到的是，3号查杀 | I never said, I am the seer | 我没说，我是预言家
        I won't say, I am the seer | 我不会说我是预言家
    """,
    "asked": """
        3 is a wolf, right? | 3号是狼，对吗？ | 投3，还是5？ | 3 is a wolf? | I am the seer?
        我是预言家？ | 3号是狼吗 | 3号是狼，是吧 | 3 is a wolf, isn't he | 3 is a wolf, no?
        3 is a wolf. Right? | vote 3, or 5? | vote 3 or 5 | 3号查杀？！ | is 3 a wolf
        3号是狼，你确定？ | 3号是狼，真的假的 | I am the seer?? lol | 3号是狼还是好人
        难道，3号是狼 | 3 is a wolf, you think? | 3号金水，5号查杀，对不对 | 3号是狼么 | 3号是狼❓
        3 is a wolf 🤔 | who said, 3 is a wolf
    """,
    "supposed": """
        If I die, 3 is a wolf | 3 is a wolf, if 5 is the seer | Suppose, I am the seer
        Say, I am the seer | Let's say, I am the seer | Unless 5 lies, 3 is good
        Maybe, 3 is a wolf | 3 is a wolf, maybe | when 5 flips good, 3 is a wolf
        5 is the seer, then 3 is a wolf | were I the seer, 3 is a wolf | 如果5号是预言家，3号是狼
        假设，我是预言家 | 5号是真的话，3号查杀 | 要么3号是狼，要么4号是狼 | 3号是狼，或者4号是狼
        就当，我是预言家 | 万一呢，3号是狼 | 我死了，就出3 | 3 is a wolf, or 4 is
        In an ideal world, I am the seer | I could say, I am the seer | 我可以说，我是预言家
        下一局，我是预言家
    """,
    "denied": """
        I am not the seer | 我不是预言家 | I doubt that 3 is a wolf | I don't think, 3 is a wolf
        It is not true that 3 is a wolf | 3 is a wolf. Not. | 3 is a wolf, no he isn't
        don't vote 3 | 别投3 | 不要出3 | 我不觉得3号是狼 | 3号是狼，不可能 | 3号查杀，假的
        我不信，3号是狼 | 3号不是查杀 | 3 is a wolf, I don't think so | 3号是狼，我不这么认为
        3号查杀，这是假的 | I am the seer, no I'm not | 3 is a wolf, that's a lie
        我是预言家，不对，我是平民 | 3号查杀，哦不，4号查杀 | I am the seer... not!
    """,
    "joked": """
        I am the seer, just kidding | I am the seer jk | I am the seer /s | 我是预言家，才怪
        我是预言家，开玩笑的 | 我是预言家（不是） | 我是预言家（bushi） | 我是预言家[狗头]
        I am the seer, and I am the queen of France | 3 is a wolf, yeah right | 我是预言家，骗你们的
        I am the seer 😂 | I am the seer, lol | 我是预言家，哈哈哈 | I am an idiot | 我是个白痴
        我是预言家，那我还是秦始皇呢 | sure, and I am the seer, haha | I am the seer. 😜
        我是预言家，闹着玩的 | I am the seer, lmao | 我是预言家，我瞎编的
    """,
    "ordered": """
        5, vote 3 | Pia, vote for 3 | 5号，投3 | 5号投3 | 老王，出3 | you vote 3 | 你投3号
        seer, check 3 | 预言家，验3 | 女巫，毒3 | repeat after me, I am the seer
        跟我念，我是预言家 | 你就说，我是预言家 | say it, 3 is a wolf | 5号，你跳预言家
        witch, poison 3 | 4 and 5, vote 3 | Zed, vote 3
    """,
}


@pytest.mark.parametrize(
    "line", [line for table in NOT_THE_WRITERS.values() for line in lines(table)], ids=ascii
)
def test_what_the_writer_does_not_assert_is_not_heard(line):
    assert heard(line) == ""


PLAIN = """
    I am the seer = claim seer | I'm the Witch! = claim witch | 我是平民。 = claim villager
    hi everyone, I am the seer = claim seer | 大家好，我是预言家 = claim seer
    我跳预言家 = claim seer | I am the seer, 3 is a wolf = claim seer, report 3 wolf
    I checked 3: a wolf = report 3 wolf
    I am the seer. I checked Pia, she is good = claim seer, report 2 good
    我是预言家，昨晚验了小红，是狼 = claim seer, report 4 wolf
    我是预言家：3号查杀 = claim seer, report 3 wolf
    I am the seer: 3 is a wolf = claim seer, report 3 wolf | 3号查杀 = report 3 wolf
    我是预言家，3号查杀，今天出3 = claim seer, report 3 wolf, intend 3
    I am the seer, who else claims it? = claim seer | I told you, I am the seer = claim seer
    I am the seer. Please protect me tonight. = claim seer | 我是预言家，大家跟我走 = claim seer
    Bo Li is a wolf = accuse 3 | 老王是狼 = accuse 5 | I suspect seat three = accuse 3
    3号是狼 = accuse 3 | I trust @Pia = vouch 2 | 我保四号玩家 = vouch 4 | 3 is not a wolf = vouch 3
    3号不是狼 = vouch 3 | vote 3 = intend 3 | 我投3号 = intend 3 | I'll vote for Pia = intend 2
    Pia, what do you think? = ask 2 | 3号你怎么看 = ask 3
    3 is a wolf, he has been too quiet = accuse 3 | 3号是狼，发言太差了 = accuse 3
"""
LISTS = """
    2、4金水 = report 2 good, report 4 good | 2,4金水 = report 2 good, report 4 good
    2号4号金水 = report 2 good, report 4 good | 2 4 金水 = report 2 good, report 4 good
    2和4都是金水 = report 2 good, report 4 good | 金水2、4 = report 2 good, report 4 good
    2, 3 and 4 are good = vouch 2, vouch 3, vouch 4 | I trust 2, 4 = vouch 2, vouch 4
    Pia and 小红 are good = vouch 2, vouch 4 | 我保2、4 = vouch 2, vouch 4
    I checked 2 and 4: both good = report 2 good, report 4 good
    2号金水，4号查杀 = report 2 good, report 4 wolf
"""


@pytest.mark.parametrize(
    ("line", "remarks"), [row.split(" = ") for row in lines(PLAIN) + lines(LISTS)], ids=ascii
)
def test_plain_lines_and_whole_lists_are_heard(line, remarks):
    assert heard(line) == remarks


@pytest.mark.parametrize(
    "line",
    lines("""
        3、5是狼 | 3, 5 are wolves | 3, 5 is a wolf | 3号，5号是狼 | 3；5是狼 | 3. 5 is a wolf
        3/5是狼 | I suspect 3, 5 | Zed、3金水 | 张三、3号金水 | 3号、张三是狼 | I trust 3, Zed
        我保3、张三 | 投3、5 | vote 3, 5 | 3~5金水 | 3-5 are good | 3号是狼，5号也是
    """),
    ids=ascii,
)
def test_a_list_that_cannot_be_heard_whole_is_not_heard(line):
    assert heard(line) == ""


@pytest.mark.parametrize(
    "line",
    lines("""
        kill 3? | kill 3, or 4? | 刀3，还是4 | don't kill 3 | 别刀3 | if 3 is the seer, kill 3
        刀3、4 | Pia: kill 3 | 2号说，刀3 | kill 3, just kidding | 明天，刀3 | tomorrow, kill 3
        刀3，不行 | 2, kill 3
    """),
    ids=ascii,
)
def test_a_doubtful_whisper_picks_no_victim(line):
    assert heard(line, "wolves") == ""


@pytest.mark.parametrize(
    ("line", "remarks"),
    [
        ("我是预言家，Bo是狼", "claim seer, report 2 wolf"),
        ("2、4金水", "claim seer, report 2 good, report 4 good"),
        ("I trust Wick and 2", "vouch 4, vouch 2"),
        ("我保灯芯", "vouch 4"),
        ("2、9金水", ""),
        ("I trust 2 and 1", ""),
        ("I trust 2, I trust 2, I trust 2", "vouch 2"),
        ("Bo: I am the seer", ""),
    ],
)
def test_the_log_holds_what_was_heard_and_the_chat_holds_the_line(party, line, remarks):
    party.deal("Ann Bo", "wolf seer villager villager", pace="host")
    party.play("Ann", "kill", 3)
    party.play("Bo", "check", 1)
    party.wait(31)
    party.type("Ann", line)
    assert script(said for said in party.state.talk if said.seat == 1) == remarks
    assert ChatLine.objects.filter(text=line).exists()
