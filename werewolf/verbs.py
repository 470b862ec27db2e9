"""Werewolf's typed commands."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from lobby.kit.rules import Refused
from lobby.typed import Order, Verb, fixed, numbers
from werewolf.display import roles
from werewolf.rules.commands import AIMED


def _command(do: str, request: str = "play") -> Callable[[str], Order]:
    def order(text: str) -> Order:
        seats = numbers(text, 2 if do == "link" else int(do in AIMED))
        command = {"do": do, "target": next(iter(seats), None), "targets": seats}
        return Order(({"do": request, "command": command},))

    return order


def _play(english: str, chinese: str, help: Any, secret: bool = False) -> Verb:
    """The first English word is the command's own name."""
    do = english.split()[0]
    arguments = "A B" if do == "link" else "N" if do in AIMED else ""
    return Verb(
        tuple(english.split()), tuple(chinese.split()), help, _command(do), arguments, secret
    )


def _table(template: str) -> Callable[[str], Order]:
    def order(text: str) -> Order:
        size = next(iter(numbers(text, 0, 1)), None)
        return Order(({"do": "configure", "options": {"template": template}, "size": size},))

    return order


def _card(text: str) -> Order:
    if not text:
        return Order(dialog="gallery")
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for role, name in roles.NAMES.items():
                if text.replace(" ", "") in (role.lower(), name.lower().replace(" ", "")):
                    return Order(dialog="gallery", anchor=f"card-{role}")
    raise Refused("no_such_card")


def _grave(text: str) -> Order:
    raise Refused("no_action")


VERBS = (
    _play("vote", "投 改票 投票", _("Vote, or change your vote")),
    _play("abstain", "弃票", _("Abstain")),
    _play("accuse", "指认", _("Accuse")),
    _play("ready", "准备", _("Ready to vote")),
    _play("kill knife", "刀", _("Wolves: pick the victim"), secret=True),
    _play("check", "验", _("Seer or gargoyle: check a player"), secret=True),
    _play("save", "救", _("Witch: use the antidote"), secret=True),
    _play("poison", "毒", _("Witch: use the poison"), secret=True),
    _play("guard", "守", _("Guard: shield a player"), secret=True),
    _play("link", "情侣 连", _("Cupid: make two lovers"), secret=True),
    _play("charm", "魅惑", _("Wolf beauty: charm a player"), secret=True),
    _play("hunt", "狩猎", _("Demon hunter: hunt a player"), secret=True),
    _play("dream", "摄梦", _("Dream seer: put a player to sleep"), secret=True),
    _play("pass", "空 过", _("Do nothing, or finish speaking"), secret=True),
    _play("explode", "自爆", _("Wolves: explode"), secret=True),
    _play("duel", "决斗", _("Knight: duel a player"), secret=True),
    _play("shoot", "开枪", _("Hunter or white wolf: shoot"), secret=True),
    Verb(("grave",), ("守墓", "查"), _("Gravekeeper: needs no command"), _grave, secret=True),
    _play("run", "上警", _("Run for sheriff")),
    _play("withdraw", "退水", _("Withdraw")),
    _play("badge", "警徽", _("Hand on the badge")),
    Verb(
        ("openvote",),
        ("开始投票", "结束发言"),
        _("Host: open the vote"),
        _command("open_vote", "direct"),
    ),
    Verb(
        ("settle",),
        ("结算", "结束投票", "计票"),
        _("Host: count the votes"),
        _command("settle", "direct"),
    ),
    Verb(("next",), ("下一步",), _("Host: move on"), _command("next", "direct")),
    Verb(("board",), ("开始", "配板"), _("Host: pick the cards"), fixed(Order(dialog="builder"))),
    Verb(
        ("start",),
        ("模板开局", "开始模板", "自动开局"),
        _("Host: start with the template’s cards"),
        fixed(Order(({"do": "configure", "options": {"board": ""}}, {"do": "start"}))),
    ),
    Verb(
        ("werewolf",),
        ("狼人杀", "加入狼人杀", "开启狼人杀"),
        _("Host: standard cards, and bots up to N seats"),
        _table("standard"),
        "[N]",
    ),
    Verb(
        ("novillagers",),
        ("狼人杀无民",),
        _("Host: no villagers, and bots up to N seats"),
        _table("noVillagers"),
        "[N]",
    ),
    Verb(
        ("abort",),
        ("狼人杀结束",),
        _("Host: end the game unrecorded"),
        fixed(Order(({"do": "abort"},))),
    ),
    Verb(
        ("role",), ("我的身份", "我的座位"), _("Show your card"), fixed(Order(dialog="card-dialog"))
    ),
    Verb(("cards", "card"), ("卡牌列表", "卡牌"), _("Show all cards, or the one you name"), _card),
    Verb(("rules",), ("规则",), _("Show the rules"), fixed(Order(dialog="setup"))),
    Verb(("stats",), ("狼人杀战绩",), _("Show your results"), fixed(Order(record=True))),
    Verb(("commands",), ("狼人杀帮助",), _("List the commands"), fixed(Order(dialog="commands"))),
)
