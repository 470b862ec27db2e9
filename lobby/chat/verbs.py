"""The typed commands that every room has."""

import re
from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lobby.kit.rules import Refused
from lobby.kit.seats import SEAT, numbers_in, read_numbers
from lobby.typed import Order, RoomState, Sender, Typed, Verb, fixed, verb

_SEAT_THEN_NAME = re.compile(rf"({SEAT}) (.+)")


def _verb(
    words: str, label: Any, order: Callable[[Typed], Order], *labels: Any, **more: Any
) -> Verb:
    """Its first label is its help too."""
    return verb(words, label, order, label, *labels, **more)


def _send(do: str, **arguments: Any) -> Callable[[Typed], Order]:
    return fixed(Order(({"do": do, **arguments},)))


def _open(dialog: str) -> Callable[[Typed], Order]:
    return fixed(Order(dialog=dialog))


def _press(selector: str) -> Callable[[Typed], Order]:
    return fixed(Order(button=selector))


def _key(key: str) -> str:
    return f'[data-key="{key}"]'


def _is_running(sender: Sender) -> bool:
    return sender.stage is RoomState.RUNNING


def _abort(typed: Typed) -> Order:
    typed.numbers(0)
    if not typed.sender.is_host:
        raise Refused("host_only")
    if not _is_running(typed.sender):
        raise Refused("no_game")
    return Order(button=_key("abort"))


def _fill(typed: Typed) -> Order:
    return Order(({"do": "fill", "size": typed.numbers(1)[0]},))


def _member(typed: Typed) -> int:
    if not typed.text:
        raise Refused("bad_arguments")
    if (member := typed.sender.find(typed.text).member) is None:
        raise Refused("no_such_member")
    if not typed.sender.is_host:
        raise Refused("host_only")
    return member


def _about(do: str) -> Callable[[Typed], Order]:
    return lambda typed: Order(({"do": do, "member": _member(typed)},))


def _kick(typed: Typed) -> Order:
    return Order(button=_key(f"kick-{_member(typed)}"))


def _replace(typed: Typed) -> Order:
    """A seat goes to a bot, or to the volunteer who is named after it."""
    seat = _SEAT_THEN_NAME.fullmatch(typed.text)
    if seat is None or read_numbers(typed.text):
        return Order(({"do": "replace", "seat": typed.numbers(1)[0]},))
    member = _member(Typed(seat[2], typed.sender))
    return Order(({"do": "replace", "seat": numbers_in(seat[1])[0], "member": member},))


def _cancel(typed: Typed) -> Order:
    """Both a countdown and a volunteer have this button."""
    return (_send("volunteer", on=False) if _is_running(typed.sender) else _send("hold"))(typed)


ROOM_VERBS = (
    _verb("join sit 加入 上桌", _("Take a seat"), _send("sit")),
    _verb("stand watch 退出 离桌", _("Just watch"), _send("stand")),
    _verb("ready 准备", _("I am ready"), _send("ready", on=True)),
    _verb("unready 取消准备", _("Wait, not yet"), _send("ready", on=False)),
    _verb("start 开局", _("Start the game"), _send("start"), _("Start now")),
    verb("hold 取消", _("Stop the countdown, or stop volunteering"), _cancel, _("Cancel")),
    _verb("again rematch 再来一局", _("Play again"), _send("rematch")),
    _verb("addbot 加机器人", _("Add a bot"), _send("addbot")),
    _verb("removebot 减机器人", _("Remove a bot"), _send("removebot")),
    verb(
        "fill 补到",
        _("Fill the table with bots, up to N seats"),
        _fill,
        _("Fill to"),
        arguments="N",
    ),
    _verb("pause 暂停", _("Pause"), _send("pause")),
    _verb("resume 继续", _("Resume"), _send("resume")),
    _verb("takeover 接任房主", _("Take over"), _press(_key("takeover"))),
    _verb("addtime 加时", _("Add 30 seconds"), _send("addtime")),
    _verb("skip 快进", _("Skip to the end"), _send("skip")),
    _verb("abort 终止对局 狼人杀结束", _("End the game"), _abort),
    _verb("reclaim 取回座位", _("Take back my seat"), _send("reclaim")),
    _verb("volunteer 报名替补", _("Volunteer"), _send("volunteer", on=True)),
    _verb("replace 交给机器人", _("Let a bot play"), _replace, arguments="N"),
    _verb("promote 设为房主", _("Make host"), _about("promote"), arguments="N"),
    _verb("unseat 移到观众席", _("Free the seat"), _about("unseat"), arguments="N"),
    _verb("kick 移出", _("Remove"), _kick, arguments="N"),
    _verb("public 公开", _("Make the room public"), _send("publish", on=True)),
    _verb("private 私密", _("Make the room private"), _send("publish", on=False)),
    _verb("chinese 中文播报", _("Narrate in Chinese"), _send("speak", language="zh-hans")),
    _verb("english 英文播报", _("Narrate in English"), _send("speak", language="en")),
    _verb("leave 离开", _("Leave the room"), _press(_key("leave"))),
    _verb("players 玩家列表", _("People"), _open("people-dialog"), _("Fill the seat")),
    _verb("invite 邀请", _("Invite friends"), _open("invite")),
    _verb("setup 配板与规则", _("Cards and rules"), _open("setup")),
    _verb("menu 菜单", _("Menu"), _open("menu-dialog")),
    _verb("display 大屏", _("Table display"), _open("display-dialog")),
    _verb("report 举报", _("Report or block"), _press("#menu-dialog [data-report]")),
    _verb("mark 标记座位", _("Mark seats"), _press("#marking:not([hidden])")),
    _verb("chat 展开聊天", _("More chat"), _press('#enlarge[aria-pressed="false"]')),
    _verb("table 收起聊天", _("Less chat"), _press('#enlarge[aria-pressed="true"]')),
    _verb("recap 战报", _("Recap"), _press(_key("recap"))),
    _verb("review 复盘", pgettext_lazy("a finished game", "Review"), _press(_key("record"))),
    _verb("log 记录", _("Download the log"), _press(_key("log"))),
    _verb("help 帮助", _("List the commands"), _open("commands"), _("Typed commands")),
)
