"""Damned's typed commands. The words on each button are among them."""

from functools import partial
from typing import Any

from django.utils.functional import keep_lazy_text
from django.utils.translation import gettext_lazy as _

from damned.display import phrases
from damned.rules.commands import Mark
from damned.rules.state import Phase
from damned.rules.talk import Topic
from damned.verbs import moving, talking
from damned.verbs.arguments import Reader, card, during, plain, play, press, room, seat
from lobby.kit.rules import Refused
from lobby.typed import Order, Typed, fixed, verb

_taking = partial(verb, arguments="N")
_TABS = {topic: label for topic, _subjects, label, _lead in phrases.MENU}


@keep_lazy_text
def _without_stop(sentence: Any) -> str:
    return str(sentence).rstrip(".。")


def _said(topic: Topic) -> Any:
    return _without_stop(phrases.CLAIMS[topic][0])


def _at_a_seat(do: str) -> Reader:
    return lambda typed: play({"do": do, "target": seat(typed)})


def _yes_to(phase: Phase) -> Reader:
    """A late "take it" must not discard a card."""

    def read(typed: Typed) -> Order:
        typed.numbers(0)
        if not during(phase)(typed.sender):
            raise Refused("not_now")
        return play({"do": "answer", "yes": True})

    return read


def _turn_cards(from_face_up: bool) -> Reader:
    return fixed(Order(button=f'[data-key="peek"][aria-pressed="{str(from_face_up).lower()}"]'))


_CLAIMS = (
    verb("claims 快捷发言", _("Open the claims"), fixed(press("claims"))),
    verb("xs 线索", _("Speak your notes"), plain("claim", topic="notes"), _("Speak your notes")),
    verb("card 报线索", _("Say which card you hold"), talking.my_card, _("My card")),
    _taking(
        "have 持有", _("Claim to hold a card"), talking.claim(Topic.HOLD, card),
        _TABS["hold"], _without_stop(_("I hold the card for this room.")),
    ),
    _taking(
        "seen 看过", _("Claim to have seen a card"), talking.claim(Topic.SEEN, card), _TABS["seen"]
    ),
    _taking(
        "heading 去向", _("Say where you are heading"), talking.claim(Topic.HEADING, room),
        _TABS["heading"], _without_stop(_("I’m heading here.")),
    ),
    _taking(
        "safe 安全", _("Call a room safe"), talking.claim(Topic.SAFE, room),
        _TABS["safe"], _without_stop(_("I think this room is safe.")),
    ),
    _taking("accuse 指认", _("Call a seat the traitor"), talking.claim(Topic.ACCUSE, seat)),
    _taking(
        "question 问", _("Ask a seat for its view"), talking.claim(Topic.QUESTION, seat),
        _TABS["question"],
    ),
    _taking("teamup 约人合作", _("Propose to work together in a room"), talking.team_up),
    verb("merge 合成", _("Propose a merge"), talking.propose(Topic.MERGE), _said(Topic.MERGE),
         fits=during(Phase.SPEAK)),
    verb("defuse 拆弹", _("Propose a defusal"), talking.propose(Topic.DEFUSE), _said(Topic.DEFUSE)),
    verb("cure 解毒", _said(Topic.NEED_CURE), plain("claim", topic="need_cure"),
         _said(Topic.NEED_CURE)),
    verb("nobody 不怀疑", _said(Topic.NO_SUSPECT), plain("claim", topic="no_suspect"),
         _said(Topic.NO_SUSPECT)),
    verb("agree 同意", _("Agree to go where you were asked"), talking.agree,
         fits=during(Phase.SPEAK)),
)  # fmt: skip
_KEYS = (
    _taking("give 赠予", _("Give your key to a seat"), talking.offer("give"),
            "give your key to", "give my key to", "把钥匙赠予"),
    _taking("ask 索要", _("Ask a seat for its key"), talking.offer("ask"), "向"),
    verb("grab 抢钥匙", _("Call a vote to grab a key"), plain("grab")),
    verb("take 收下", _("Take the key, or hand it over"), _yes_to(Phase.OFFER),
         _("Take it"), _("Hand it over")),
    _taking("vote 投 投票", _("Vote for a seat"), _at_a_seat("vote")),
    verb("abstain 弃票 弃权", _("Abstain"), plain("vote", target=None)),
)  # fmt: skip
_MOVES = (
    _taking("move go 移动 去", _("Move to a room"), moving.go(), _("Go there")),
    verb("stay 停留", _("Stay here"), moving.stay(), _("Stay here")),
    _taking("unlock 解锁", _("Move to a room and unlock it"), moving.go("unlock"),
            _("Unlock and enter")),
    _taking("lock 上锁", _("Move to a room and lock it"), moving.go("lock"), _("Go and lock it")),
    _taking("lockbehind 回头锁", _("Move to a room, and lock the one that you leave"),
            moving.go("lock_behind")),
    _taking("goandlock 前往并锁上", _("Move, and lock the room that you name"), moving.go_and_lock),
    verb("unlockandstay 解锁并停留", _("Unlock and stay"), moving.stay("unlock")),
    verb("lockandstay 上锁并停留", _("Lock it and stay"), moving.stay("lock"),
         _("Lock it and stay")),
    _taking("about 房间说明", _("About this room"), moving.about, _("About this room")),
)  # fmt: skip
_DECISIONS = (
    verb("yes agree 同意 是", _("Answer yes"), plain("answer", yes=True)),
    verb("no keep 拒绝 否", _("Answer no"), plain("answer", yes=False), _("Refuse"), _("Keep it")),
    verb("discard 销毁", _("Discard your card"), _yes_to(Phase.DISCARD)),
    _taking("choose watch merge 选 监视 合成", _("Choose whom to watch or merge with"),
            _at_a_seat("choose"), fits=during(Phase.WATCH, Phase.PARTNER)),
    verb("cooperate 配合", _("Cooperate"), plain("cooperate")),
    verb("sabotage 破坏", _("Sabotage"), plain("sabotage"), secret=True),
    verb("ready 准备", _("Ready to go on"), plain("ready"), _("Ready to go on")),
    verb("endwait 结束等待", _("End the wait"), fixed(press("do-close")), _("End the wait")),
)  # fmt: skip
_NOTES = (
    verb("notes 笔记", _("Show your notes"), fixed(Order(dialog="notes-dialog")), _("Notes")),
    verb("note 记下", _("Note the rooms that were last spoken against"), talking.note,
         _("Note it")),
    _taking("suspect 可疑", _("Mark rooms as suspect"), talking.mark(Mark.SUSPECT)),
    _taking("dangerous 危险", _("Mark rooms as dangerous"), talking.mark(Mark.DANGEROUS)),
    _taking("unknown 未知", _("Clear your mark on rooms"), talking.mark(Mark.UNKNOWN)),
)  # fmt: skip

VERBS = (
    verb("over done 过", _("Finish speaking"), plain("done"), _("Done")),
    *_CLAIMS,
    *_KEYS,
    *_MOVES,
    *_DECISIONS,
    *_NOTES,
    verb("peek 翻看手牌", _("Turn your cards over"), fixed(press("peek")),
         _("Turn your cards over")),
    verb("facedown 盖牌", _("Turn face down"), _turn_cards(from_face_up=True), _("Turn face down")),
    verb("faceup 看牌", _("Keep face up"), _turn_cards(from_face_up=False), _("Keep face up")),
    verb("role 我的身份", _("Show your cards"), fixed(Order(dialog="card-dialog")),
         _("Your cards")),
    verb("rules 规则", _("Show the rules"), fixed(Order(dialog="rules-dialog")),
         _("The rules of Damned")),
    verb("stats 战绩", _("Show your results"), fixed(Order(record=True))),
)  # fmt: skip
