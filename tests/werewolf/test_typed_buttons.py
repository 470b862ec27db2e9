"""A button's words are a command in either language, which asks what the button asks."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from asgiref.sync import async_to_sync
from django.conf import settings
from django.utils import translation

from lobby import typed
from lobby.chat.verbs import ROOM_VERBS
from lobby.kit.rules import Refused
from lobby.kit.seats import by_name
from lobby.live.typed_answers import details_of
from tests.support.buttons import buttons_on
from tests.support.lines import lines
from tests.support.rooms import refusal
from werewolf.display.dock import LABELS
from werewolf.display.talk import TOPICS
from werewolf.rules.parsing import TARGETS
from werewolf.verbs import VERBS

LANGUAGES = dict(settings.LANGUAGES)
HOST = typed.Sender(
    names=by_name([("Pia", 3), ("小红", 4), ("卫东", 5), ("Out", 6)]),
    is_host=True,
    find=lambda text: typed.Person(7, 3),
)


def in_every_language(label):
    for language in LANGUAGES:
        with translation.override(language):
            yield str(label)


def command(text):
    found = typed.read(text, [*VERBS, *ROOM_VERBS], False, HOST).requests[0]["command"]
    return " ".join(str(it) for it in map(found.get, ("do", "target", "answer")) if it)


def answer(party, name, text, language="en", **more):
    order = party.type(name, text, **more)
    return async_to_sync(details_of)(order, party.users[name].pk, party.table.game, language)


def room_buttons():
    """From the templates' source, so that no state of a room is left out."""
    for path in sorted((Path(__file__).parents[2] / "templates/lobby").rglob("*.html")):
        for do, inside in re.findall(r'{% sends "(\w+)"(.*?)</button>', path.read_text("utf-8")):
            if label := re.search(r'(?:translate |_\()"([^"]+)"', inside):
                yield do, label[1]


@pytest.mark.parametrize("key", [key for key in LABELS if key.split()[0] in TARGETS])
def test_each_button_of_the_dock(key):
    do = key.split()[0]
    seats = ("", " 3", " 3 4")[TARGETS[do]]
    for words in in_every_language(LABELS[key]):
        if words != "结束发言":  # also the host's word, so it has a test of its own
            assert command(f"/{words}{seats}").split()[0] == do, words


@pytest.mark.parametrize(("heading", "do", "found"), TOPICS, ids=range(len(TOPICS)))
def test_each_remark(heading, do, found):
    for words in in_every_language(heading):
        assert command(f"#{words.rstrip('…')} 3") == f"{do} 3 {found}".strip()


def test_each_button_of_the_room():
    buttons = set(room_buttons())
    assert len(buttons) > 25
    for do, label in buttons:
        for words in in_every_language(translation.gettext_lazy(label)):
            meanings = set()
            for stage in typed.RoomState:
                sender = typed.Sender(stage, is_host=True, find=HOST.find)
                for text in (f"/{words}", f"/{words} 3"):
                    with suppress(Refused):
                        order = typed.read(text, [*ROOM_VERBS, *VERBS], False, sender)
                        meanings |= {request["do"] for request in order.requests}
                        meanings |= set(re.findall(r'data-key="([a-z]+)', order.button))
            assert do in meanings, f"{words} needs a verb in lobby/chat/verbs.py"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        row.split(" = ")
        for row in lines("""
            /查验 3 = check 3 | /守护 3 = guard 3 | /投给3号 = vote 3 | #投3号玩家 = vote 3
            、投3 = vote 3 | /vote Pia = vote 3 | /vote for @pia, please = vote 3
            /vote out 3 = vote 3 | /vote out = vote 6 | /投小红 = vote 4 | /vote小红 = vote 4
            #投票给三号吧 = vote 3 | /vote seat three = vote 3 | /守卫东 = guard 5
            /守卫 3 = guard 3 | #查一下3号 = check 3 | #刀掉3 = kill 3 | #毒：3 = poison 3
            /shoot at No. 3 = shoot 3 | #救3 = save | #查杀3 = report 3 wolf
            #我是女巫 = claim witch | /I am the seer = claim seer
            /claim dream seer = claim dreamSeer | /open vote = open_vote
        """)
    ],
    ids=ascii,
)
def test_a_command_as_people_type_it(text, meaning):
    assert command(text) == meaning


@pytest.fixture
def night(party):
    return party.deal("Ann Bo Cy Di", "wolf seer witch knight wolf villager villager", pace="host")


@pytest.fixture
def day(party):
    party.deal("Ann Bo Cy", "wolf knight wolf villager villager villager villager", pace="host")
    for name in ("Ann", "Cy"):
        party.play(name, "kill", 7)
    party.wait(31)
    return party


def test_a_secret_command_is_answered_in_its_senders_language(night):
    assert answer(night, "Bo", "/check Ann") == {"text": "2 Bo learns about 1 Ann: Wolf."}
    assert "3 Cy" in answer(night, "Ann", "#刀cy", "zh-hans")["text"]
    assert refusal(night.type, "Ann", "/kill Zed") == "unknown_seat"


def test_the_witch_learns_the_victim_by_typing(night):
    assert "No victim yet" in answer(night, "Cy", "#刀口")["text"]
    assert refusal(night.type, "Cy", "#救") == "no_knife_yet"
    night.type("Ann", "/kill Di")
    night.wait(30)
    assert answer(night, "Cy", "/victim") == {"text": "The knife is set on 4 Di."}
    assert refusal(night.type, "Bo", "/victim") == "no_victim_known"
    assert refusal(night.type, "Bo", "/save 4") == refusal(night.type, "Bo", "/save 2")
    assert refusal(night.type, "Cy", "/save 2") == "not_the_victim"
    told = answer(night, "Cy", "/save 4")["text"]
    assert told == "The knife is set on 4 Di.\n3 Cy uses the antidote."


def asks_as_its_button(party, name, text, do):
    (button,) = (b for b in buttons_on(party.page(name)) if b.attributes.get("data-command") == do)
    before = party.state
    assert answer(party, name, text) == {"question": button.question}
    assert party.state == before
    party.type(name, text, confirmed=True)
    assert party.state != before


def test_a_witch_who_is_early_is_asked(night):
    asks_as_its_button(night, "Cy", "/poison 1", "poison")


@pytest.mark.parametrize(
    ("name", "text", "do"), [("Ann", "#自爆", "explode"), ("Bo", "/duel 1", "duel")]
)
def test_giving_ones_card_away_is_asked_about(day, name, text, do):
    asks_as_its_button(day, name, text, do)


def test_an_early_count_is_asked_about(day):
    day.type("Ann", "#开始投票")
    asks_as_its_button(day, "Ann", "#计票", "settle")


def test_one_who_may_not_is_refused_and_not_asked(day):
    assert refusal(day.type, "Bo", "#自爆")
    assert refusal(day.type, "Bo", "#abort") == refusal(day.type, "Bo", "/kick 1") == "host_only"


@pytest.mark.parametrize("text", ["#abort", "#狼人杀结束", "/end the game", "/leave", "/kick Bo"])
def test_the_page_is_told_to_press_the_button_that_asks(day, text):
    key = re.fullmatch(r'\[data-key="(.*)"\]', day.type("Ann", text).button)[1]
    (button,) = (b for b in buttons_on(day.page("Ann")) if b.attributes.get("data-key") == key)
    assert button.question
    assert day.table.is_running
    assert len(day.table.people) == 3


def test_a_copy_of_a_command_that_changed_nothing_is_answered_again(day):
    assert day.type("Ann", "#自爆", id="same").question
    assert day.type("Ann", "#自爆", id="same").question


def test_finishing_a_speech_is_not_the_hosts_end_of_all_speeches(party):
    party.deal("Ann Bo", "wolf knight villager villager villager", pace="host", in_turn=True)
    party.play("Ann", "kill", 5)
    party.wait(31)
    assert party.table.view().floor == 1
    assert refusal(party.type, "Ann", "/hold fire") == "not_now"
    party.type("Ann", "#结束发言")
    assert party.table.view().floor == 2
    party.type("Ann", "#结束发言")
    assert party.state.phase == "vote"


def test_ready_is_the_rooms_word_before_a_game(party):
    party.come("Ann", "Bo").type("Bo", "#准备")
    assert party.member("Bo").is_ready
    party.type("Bo", "#取消准备")
    assert not party.member("Bo").is_ready


def test_a_host_names_a_spectator_or_a_seat(party):
    party.come("Ann", "Bo").come("Eye", watch=True).type("Ann", "/free the seat 2")
    party.type("Ann", "#设为房主 eye")
    assert (party.member("Bo").seat, party.table.is_host(party.member("Eye"))) == (None, True)


def finished(party, people):
    party.deal(people, "wolf seer villager villager", pace="host")
    party.play("Ann", "kill", 2)
    if "Bo" in people:
        party.play("Bo", "check", 1)
    party.wait(40)
    assert party.table.match.ended_at
    return party


@pytest.mark.parametrize("text", ["#start", "#模板开局", "#再来一局", "#开始游戏"])
def test_start_after_a_game_deals_again(party, text):
    finished(party, "Ann").type("Ann", text)
    assert party.table.is_running


def test_start_after_a_game_waits_for_friends_to_be_ready(party):
    assert refusal(finished(party, "Ann Bo").type, "Bo", "#准备") == "host_starts_again"
    assert answer(party, "Ann", "#start") == {"text": "Not everyone is ready yet."}
    party.type("Bo", "#准备")
    party.type("Ann", "#start")
    assert party.table.is_running


def test_another_size_after_a_game_leads_to_the_waiting_room(party):
    finished(party, "Ann").type("Ann", "#狼人杀9人")
    assert (party.table.match, len(party.table.seated)) == (None, 9)


def test_a_host_gives_a_seat_to_the_volunteer_whom_they_name(day):
    day.come("Eye", watch=True).type("Eye", "#报名替补")
    day.disconnect("Bo")
    day.type("Ann", "/replace 2 eye")
    assert day.member("Eye").seat == 2


def test_the_last_person_skips_to_the_end_by_typing(party):
    party.deal("Ann", "wolf wolf seer witch villager villager villager", pace="timed")
    party.play("Ann", "kill", 7)
    while party.state.phase != "day":
        party.wait(4)
    party.type("Ann", "#自爆", confirmed=True)
    party.type("Ann", "#快进")
    assert party.table.match.ended_at
