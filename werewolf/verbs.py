"""Werewolf's typed commands."""

from collections.abc import Callable
from typing import Any

from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec import to_builtins

from lobby.display.plain_text import listed
from lobby.kit.rules import Refused
from lobby.typed import Order, RoomState, Sender, Typed, Verb, fixed, verb
from werewolf.display import roles, wording
from werewolf.display.dock import LABELS, WARNINGS
from werewolf.display.talk import TOPICS
from werewolf.hearing import cards
from werewolf.rules.card import CARDS, Action, Role
from werewolf.rules.cards import ACTIONS
from werewolf.rules.commands import Command
from werewolf.rules.events import KnifeLocked
from werewolf.rules.parsing import TARGETS, read_command
from werewolf.rules.state import Phase
from werewolf.rules.views import View

Reader = Callable[[Typed], Order]
_HEADINGS = {(do, answer): heading for heading, do, answer in TOPICS}


def _order(view: View | None, command: Command) -> Order:
    request = {"do": "play", "command": {"target": None, **to_builtins(command)}}
    if view is None or view.me is None or command not in view.choices:
        return Order((request,))
    # The witch sees the victim beside her buttons.
    victim = view.me.knifed if view.me.card.knows_victim else None
    events = (KnifeLocked(victim),) if victim else ()
    return Order((request,), question=_question(view, command), events=events)


def _question(view: View, command: Command) -> Any:
    """The one that the command's button asks."""
    if view.phase is Phase.NIGHT:
        return WARNINGS["early"] if _awaits_the_knife(view) and not view.options.one_room else ""
    return WARNINGS.get(command.do, "")


def _awaits_the_knife(view: View | None) -> bool:
    if view is None or view.me is None or view.phase is not Phase.NIGHT:
        return False
    return bool(view.choices or view.me.held_back) and view.me.awaits_victim


def _command(do: str, answer: str = "") -> Reader:
    def order(typed: Typed) -> Order:
        seats = typed.numbers(TARGETS[do])
        data = {"do": do, "target": next(iter(seats), None), "targets": seats, "answer": answer}
        return _order(typed.view, read_command(data))

    return order


def _play(words: str, help: Any, **more: Any) -> Verb:
    """The first word is the command's own name."""
    do = words.split()[0]
    arguments = ("", "N", "A B")[TARGETS[do]]
    labels = [it for it in (LABELS.get(do), _HEADINGS.get((do, ""))) if it is not None]
    return verb(words, help, _command(do), *labels, arguments=arguments, **more)


def _remark(words: str, do: str, answer: str = "") -> Verb:
    heading = _HEADINGS[do, answer]
    return verb(words, heading, _command(do, answer), heading, arguments="N")


def _pass(words: str, label: str, *phases: Phase, **more: Any) -> Verb:
    """A pass for these phases only, so that holding fire never tears up a badge."""

    def order(typed: Typed) -> Order:
        passing = _command("pass")(typed)
        if typed.view and typed.view.phase not in phases:
            raise Refused("not_now")
        return passing

    return verb(words, LABELS[label], order, LABELS[label], **more)


def _save(typed: Typed) -> Order:
    seats, view = typed.numbers(0, 1), typed.view
    if _awaits_the_knife(view):
        raise Refused("no_knife_yet")
    if seats and view and Command("save") in view.choices and seats != [view.me.knifed]:
        raise Refused("not_the_victim")
    return _order(view, Command("save"))


def _help(action: Action) -> str:
    names = (str(roles.NAMES[role]) for role, card in CARDS.items() if action in card.actions)
    parts = {
        "cards": listed(names),
        "help": wording.lazy(action.help),
    }
    return gettext("%(cards)s: %(help)s") % parts


def _of_a_card(action: Action) -> Verb:
    words, help = f"{action.do} {action.words}", lazy(_help, str)(action)
    if action.on_victim:
        return verb(words, help, _save, LABELS[action.do], arguments="[N]", secret=True)
    return _play(words, help, secret=True)


def _victim(typed: Typed) -> Order:
    typed.numbers(0)
    if _awaits_the_knife(typed.view):
        return Order(text=wording.REFUSALS["no_knife_yet"])
    if not (typed.view and typed.view.me and typed.view.me.knifed):
        raise Refused("no_victim_known")
    return Order(events=(KnifeLocked(typed.view.me.knifed),))


def _mark(hunch: str) -> Reader:
    def order(typed: Typed) -> Order:
        (seat,) = typed.numbers(1)
        if typed.sender.stage is not RoomState.RUNNING:
            raise Refused("no_game")
        if typed.view and not 1 <= seat <= len(typed.view.seats):
            raise Refused("no_such_seat")
        return Order(mark=(seat, hunch), text=_("Only you see your marks."))

    return order


def _direct(do: str) -> Reader:
    def order(typed: Typed) -> Order:
        typed.numbers(0)
        view = typed.view
        question: Any = ""
        if view and typed.sender.is_host and not view.options.timed:
            is_early = do == "settle" and view.unvoted
            question = WARNINGS.get(do if is_early else f"{do} {view.phase}", "")
        return Order(({"do": "direct", "command": {"do": do}},), question=question)

    return order


def _host(words: str, help: Any, do: str) -> Verb:
    labels = (label for key, label in LABELS.items() if key.split()[0] == do)
    return verb(words, help, _direct(do), *labels)


def _table(template: str) -> Reader:
    def order(typed: Typed) -> Order:
        size = next(iter(typed.numbers(0, 1)), None)
        return Order(({"do": "configure", "options": {"template": template}, "size": size},))

    return order


def _named_card(typed: Typed) -> Role:
    name = "".join(filter(str.isalnum, typed.text.removeprefix("the ").removeprefix("a ")))
    if not name:
        raise Refused("bad_arguments")
    for spelling, role in cards().items():
        if spelling.replace(" ", "") == name:
            return role
    raise Refused("no_such_card")


def _card(typed: Typed) -> Order:
    return Order(dialog="gallery", anchor=f"card-{_named_card(typed)}" if typed.text else "")


def _claim(typed: Typed) -> Order:
    return _order(typed.view, Command("claim", answer=_named_card(typed)))


def _grave(typed: Typed) -> Order:
    typed.numbers(0, 1)
    raise Refused("no_action")


def _reads_graves(sender: Sender) -> bool:
    return bool(sender.view and sender.view.me and sender.view.me.card.reports == "graves")


def _is_a_speaker(sender: Sender) -> bool:
    """From a host who does not have the floor, 结束发言 ends all speeches."""
    return bool(sender.view) and (not sender.is_host or sender.view.floor == sender.view.viewer)


def _open(dialog: str) -> Reader:
    return fixed(Order(dialog=dialog))


VERBS = (
    _play("vote 投 改票 投票", _("Vote, or change your vote")),
    _play("abstain 弃票 弃权", _("Abstain")),
    _play("accuse 指认", _("Accuse")),
    _play("ready 准备", _("Ready to vote")),
    _play("kill knife 刀 杀", _("Wolves: pick the victim"), secret=True),
    verb(
        "grave 守墓 查", _("Gravekeeper: needs no command"), _grave, secret=True, fits=_reads_graves
    ),
    *map(_of_a_card, ACTIONS.values()),
    verb("victim 刀口", _("Witch: see who the wolves chose"), _victim, secret=True),
    verb("pass 空 过", _("Do nothing, or finish speaking"), _command("pass"), secret=True),
    _pass("nothing 不行动", "pass night", Phase.NIGHT, secret=True),
    _pass(
        "finish 结束发言",
        "pass",
        *(Phase.DAY, Phase.CAMPAIGN, Phase.LAST_WORDS),
        fits=_is_a_speaker,
    ),
    _play("shoot 开枪", _("Shoot, if your death allows it"), secret=True),
    _pass("holdfire 不开枪", "pass shot", Phase.SHOT, secret=True),
    _play("run 上警", _("Run for sheriff")),
    _pass("donotrun 不上警", "pass signup", Phase.SIGNUP),
    _play("withdraw 退水", _("Withdraw")),
    _play("badge 警徽", _("Hand on the badge")),
    _pass("tear 撕警徽", "pass badge", Phase.BADGE),
    verb("say 发言", _("Say…"), fixed(Order(button='[data-key="say"]')), _("Say…")),
    verb("claim 我是", _("Claim the card that you name"), _claim, _("I am…"), arguments="…"),
    _remark("wolf 查杀", "report", "wolf"),
    _remark("good 金水", "report", "good"),
    _remark("vouch 保", "vouch"),
    _remark("intend 出", "intend"),
    _remark("ask 问", "ask"),
    verb("deny 我不是狼", _("I am no wolf"), _command("deny"), _("I am no wolf")),
    verb("unsure 看不出来", _("I cannot tell yet"), _command("unsure"), _("I cannot tell yet")),
    verb("suspect 怀疑", _("Mark as suspect"), _mark("suspect"), LABELS["suspect"], arguments="N"),
    verb("trust 信任", _("Mark as trusted"), _mark("trust"), LABELS["trust"], arguments="N"),
    verb("unmark 清除标记", LABELS["unmark"], _mark(""), LABELS["unmark"], arguments="N"),
    _host("openvote 开始投票 结束发言", _("Host: open the vote"), "open_vote"),
    _host("settle 结算 结束投票 计票", _("Host: count the votes"), "settle"),
    _host("next 下一步", _("Host: move on"), "next"),
    verb("board 开始 配板", _("Host: pick the cards"), _open("builder"), _("Pick the cards")),
    verb(
        "template 模板开局 开始模板 自动开局",
        _("Host: start with the template’s cards"),
        fixed(Order(({"do": "configure", "options": {"board": ""}}, {"do": "start"}))),
    ),
    verb(
        "werewolf 狼人杀 加入狼人杀 开启狼人杀",
        _("Host: standard cards, and bots up to N seats"),
        _table("standard"),
        arguments="[N]",
    ),
    verb(
        "novillagers 狼人杀无民",
        _("Host: no villagers, and bots up to N seats"),
        _table("noVillagers"),
        arguments="[N]",
    ),
    verb("role 我的身份 我的座位", _("Show your card"), _open("card-dialog")),
    verb(
        "cards card 卡牌列表 卡牌",
        _("Show all cards, or the one you name"),
        _card,
        _("Rules and all the cards"),
    ),
    verb("rules 规则", _("Show the rules"), _open("setup")),
    verb("stats 狼人杀战绩", _("Show your results"), fixed(Order(record=True))),
    verb("commands 狼人杀帮助", _("List the commands"), _open("commands")),
)
