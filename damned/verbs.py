"""Damned's typed commands."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _

from lobby.typed import Order, Typed, Verb, fixed


def _order(command: dict[str, Any]) -> Order:
    return Order(({"do": "play", "command": command},))


def _plain(do: str, **arguments: Any) -> Callable[[Typed], Order]:
    return fixed(_order({"do": do, **arguments}))


def _numbered(do: str, name: str, **arguments: Any) -> Callable[[Typed], Order]:
    return lambda typed: _order({"do": do, name: typed.numbers(1)[0], **arguments})


def _verb(words: str, help: Any, order: Callable[[Typed], Order], secret: bool = False) -> Verb:
    names = words.removesuffix(" N").split()
    english = tuple(name for name in names if name.isascii())
    chinese = tuple(name for name in names if not name.isascii())
    return Verb(english, chinese, help, order, "N" if words.endswith(" N") else "", secret)


VERBS = (
    _verb("xs 线索", _("Speak your notes"), _plain("claim", topic="notes")),
    _verb("over done 过", _("Finish speaking"), _plain("done")),
    _verb("give 赠予 N", _("Give your key to a seat"), _numbered("give", "target")),
    _verb("ask 索要 N", _("Ask a seat for its key"), _numbered("ask", "target")),
    _verb("grab 抢钥匙", _("Call a vote to grab a key"), _plain("grab")),
    _verb("yes 同意 是", _("Answer yes"), _plain("answer", yes=True)),
    _verb("no 拒绝 否", _("Answer no"), _plain("answer", yes=False)),
    _verb("vote 投 投票 N", _("Vote for a seat"), _numbered("vote", "target")),
    _verb("abstain 弃票 弃权", _("Abstain"), _plain("vote", target=None)),
    _verb("move go 移动 去 N", _("Move to a room"), _numbered("move", "to")),
    _verb(
        "unlock 解锁 N", _("Move to a room and unlock it"), _numbered("move", "to", key="unlock")
    ),
    _verb("lock 上锁 N", _("Move to a room and lock it"), _numbered("move", "to", key="lock")),
    _verb(
        "lockbehind 回头锁 N",
        _("Move to a room, and lock the one that you leave"),
        _numbered("move", "to", key="lock_behind"),
    ),
    _verb("choose 选 N", _("Choose whom to watch or merge with"), _numbered("choose", "target")),
    _verb("cooperate 配合", _("Cooperate"), _plain("cooperate")),
    _verb("sabotage 破坏", _("Sabotage"), _plain("sabotage"), secret=True),
    _verb("ready 准备", _("Ready to go on"), _plain("ready")),
    _verb("notes 笔记", _("Show your notes"), fixed(Order(dialog="notes-dialog"))),
    _verb("role 我的身份", _("Show your cards"), fixed(Order(dialog="card-dialog"))),
    _verb("rules 规则", _("Show the rules"), fixed(Order(dialog="rules-dialog"))),
    _verb("stats 战绩", _("Show your results"), fixed(Order(record=True))),
)
