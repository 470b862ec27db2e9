import pytest
from hypothesis import given
from hypothesis import strategies as st

from lobby import typed
from lobby.chat.verbs import ROOM_VERBS
from lobby.history import summary as records
from lobby.kit.rules import Refused
from lobby.models import ChatLine
from lobby.typed.vocabulary import Vocabulary
from tests.support.rooms import refusal
from werewolf.rules.parsing import read_command
from werewolf.verbs import VERBS

ALL_VERBS = [*VERBS, *ROOM_VERBS]


def read(text, at_night=False):
    return typed.read(text, ALL_VERBS, at_night)


def command(text):
    (request,) = read(text).requests
    found = read_command(request["command"])
    return found.do, *found.seats


@pytest.mark.parametrize(
    "text",
    [
        "#投3",
        "＃投　３",
        "#投 3号",
        " # 改票 三号 ",
        "\ufeff#投\u200b3。",
        "/vote 3",
        "/VOTE3",
        "／vote #3",
        "#vote 3\r\n",
        "/投 3",
    ],
)
def test_a_vote_however_it_is_typed(text):
    assert command(text) == ("vote", 3)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("#情侣 12 3", ("link", 3, 12)),
        ("#连3号和十二号", ("link", 3, 12)),
        ("/link 3，12", ("link", 3, 12)),
        ("#刀十", ("kill", 10)),
        ("#守 4", ("guard", 4)),
        ("#空", ("pass",)),
        ("#开枪5", ("shoot", 5)),
        ("#开始投票", ("open_vote",)),
        ("#结束发言", ("open_vote",)),
        ("#结束投票", ("settle",)),
    ],
)
def test_aliases_and_arguments(text, meaning):
    assert command(text) == meaning


def test_verbs_share_only_the_words_that_their_context_decides():
    shared = {word for word, verbs in Vocabulary(ALL_VERBS).verbs.items() if len(verbs) > 1}
    assert shared == {"ready", "准备", "查", "结束发言"}


@pytest.mark.parametrize("text", ["#卡牌 狼美人", "#卡牌wolfBeauty", "/card Wolf Beauty"])
def test_a_card_is_looked_up_by_any_of_its_names(text):
    assert (read(text).dialog, read(text).anchor) == ("gallery", "card-wolfBeauty")


@pytest.mark.parametrize(
    "text",
    [
        "#刀",
        "#刀 3 4",
        "#到3",
        "/kil 3",
        "/killer 3",
        "##刀 x",
        "!kill 3",
        "\\check 3",
        "井验3",
        "好的 #毒 3",
        "ok /poison 3",
        "#3 kill",
        "#3号刀",
        "@自爆",
    ],
)
def test_a_mistyped_secret_is_refused(text):
    assert refusal(read, text) in ("bad_arguments", "unknown_seat", "unknown_typed", "looks_secret")


@pytest.mark.parametrize("text", ["刀3", "验 3号", "kill 3", "救"])
def test_a_forgotten_prefix_is_caught_at_night_and_is_plain_speech_by_day(text):
    assert (refusal(read, text, at_night=True), read(text)) == ("looks_secret", None)


@pytest.mark.parametrize(
    "text",
    [
        "#3 is a wolf",
        "守卫是谁",
        "I would check 3",
        "50/50",
        "https://example.com/check/3",
        "…save us",
    ],
)
def test_plain_chat_is_left_alone(text):
    assert read(text, at_night=True) is None


@given(
    st.sampled_from("#＃/／"),
    st.sampled_from([w for v in VERBS if v.secret for w in v.words]),
    st.text(max_size=8),
)
def test_nothing_that_begins_as_a_secret_command_is_ever_chat(prefix, word, rest):
    try:
        order = read(prefix + word + rest)
    except Refused:
        return
    assert order is not None


def test_a_whole_game_is_typed(party):
    party.come("Ann", "Bo", "Cy").type("Cy", "#退出")
    assert party.member("Cy").seat is None
    party.type("Cy", "#上桌")
    assert refusal(party.type, "Bo", "#狼人杀无民6人") == "host_only"
    party.type("Ann", "#狼人杀无民6人")
    assert (party.table.options["template"], len(party.table.seated)) == ("noVillagers", 6)
    party.deal("Ann Bo Cy", "wolf seer villager villager", pace="host", template="standard")
    party.type("Ann", "#刀 4", channel="wolves")
    party.type("Bo", "/check 1", channel="")  # a muted player may still give commands
    party.wait(31)
    for name, text in [
        ("Ann", "#开始投票"),
        ("Bo", "＃投　１"),
        ("Cy", "#投 1号"),
    ]:
        party.type(name, text)
    party.type("Ann", "#计票", confirmed=True)
    assert party.table.match.ending == "good"
    assert not ChatLine.objects.exclude(text="").exists()
    assert party.type("Bo", "#狼人杀战绩").record
    summary = records.summary(party.users["Bo"].pk, party.table.game, "zh-hans")
    assert summary == "人机局：共 1 局，胜率 100%。身份：预言家 × 1。"


@pytest.mark.parametrize(
    "text", ["#刀 3", "#刀", "#验 3", "刀3", "#自爆", "#守墓", "#我的身份", "#卡牌"]
)
def test_whoever_types_a_secret_command_the_public_is_sent_nothing(party, text):
    party.deal("Wolf Seer Ann", "wolf seer villager villager", mute_night=False).come(
        "Eye", watch=True
    )
    public = [party.screen("Eye"), party.screen(None)]
    assert all(frame() for frame in public)
    for name in ("Wolf", "Seer", "Ann"):
        try:
            party.type(name, text)
        except Refused:
            continue
    assert [frame() for frame in public] == ["", ""]


def test_the_pack_may_talk_about_its_knife(party):
    party.deal("Wolf", "wolf seer villager villager").type("Wolf", "刀3", channel="wolves")
    assert (ChatLine.objects.last().text, party.state.night.picks) == ("刀3", {1: 3})
