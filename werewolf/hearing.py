"""The plainest typed claims and picks, in either language, as the commands that their buttons send.

A clause counts only if all of it is understood, so "I doubt that 3 is a wolf" stays mere chat.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from django.conf import settings
from django.utils import translation

from lobby.typed import numbers
from werewolf.display import roles
from werewolf.rules import chat, talk
from werewolf.rules.cards import Role
from werewolf.rules.commands import Command
from werewolf.rules.views import View

_NUMBER = r"\d{1,2}|十[一二三四五六七八]?|[一二三四五六七八九]"
_SEAT = f" ?(?:seat |player |#)?(?P<seat>{_NUMBER}) ?[号號]?(?:玩家|位)? ?"
_WOLF, _GOOD = "(?:an? )?(?:were)?wolf", "(?:good|clean|innocent|not a (?:were)?wolf)"
_IT_IS = "(?:and )?(?:(?:he|she|they|it)(?: is| are|'s|'re) |is )?"
_CHECKED = f"(?:last night )?(?:i )?checked @(?:last night ?)?{_IT_IS}"
_CHECKED_ZH = "我?(?:昨晚|昨夜)?我?(?:查验|验|查)了?的?@(?:他|她)?是?个?"
# "@" stands for a seat. A "view" is a check from a seer who has one to tell, or else an opinion.
_FORMS = (
    ("claim", "", r"(?:i am|i'm|im) (?:just |only )?(?:the |an? )?(?:real |true )?(?P<card>CARDS)"),
    ("claim", "", "我(?:才是|就是|是|跳)真?(?:一?个)?(?P<card>CARDS)"),
    ("report", "wolf", f"{_CHECKED}{_WOLF}"),
    ("report", "good", f"{_CHECKED}{_GOOD}"),
    ("report", "wolf", f"{_CHECKED_ZH}(?:狼人?|查杀)|@是?(?:我的)?查杀|我?查杀@"),
    ("report", "good", f"{_CHECKED_ZH}(?:好人|金水)|@是?(?:我的)?金水|金水@"),
    ("view", "wolf", f"@is {_WOLF}|@是个?狼人?"),
    ("view", "good", f"@is {_GOOD}|@(?:是个?好人|不是狼人?)"),
    ("accuse", "", f"i (?:suspect|accuse) @|i think (?:that )?@is {_WOLF}|我?怀疑@|我觉得@是狼人?"),
    ("vouch", "", f"i (?:trust|vouch for) @|i think (?:that )?@is {_GOOD}|我(?:保|相信|信)@"),
    ("intend", "", "(?:i will |i'll |i am |i'm |i |let's )?vot(?:e|ing) (?:for |out )?@"),
    ("intend", "", "(?:我们?|今天)?(?:要|会|想)?(?:投票?给?|出)@"),
    ("ask", "", "@(?:what do you think|whom? do you suspect)|what do you think @"),
    ("ask", "", "@你?(?:怎么看|怀疑谁|投谁)"),
)
_KNIFE_FORMS = (
    "(?:tonight )?(?:let'?s |(?:we|i)(?: should| will|'ll)? )?"
    "(?:kill|knife|take|go for) @(?:tonight)?",
    "(?:今晚|今天)?(?:我们?|咱们?)?(?:今晚)?[先就]?(?:刀|杀|砍)掉?@",
)
_NICKNAMES = {"平民": Role.VILLAGER, "民": Role.VILLAGER, "预": Role.SEER}
_JOINT = re.compile(r"(?:\s|and\b|so\b|吧|啊|了)*")
# These stand inside one claim: "3, what do you think", "I checked 3: a wolf".
_INNER_COMMA = re.compile(
    r"(?<=[\d号]) ?[,:] ?(?=what|who|你|怎么|是|(?:查杀|金水)(?! ?\d)"
    r"|(?:a )?wolf|good|s?he\b|they)|(?<=think),"
)


@cache
def _cards() -> dict[str, Role]:
    names = dict(_NICKNAMES)
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names |= {roles.NAMES[role].casefold(): role for role in Role}
    return names


@cache
def _patterns() -> list[tuple[str, str, re.Pattern[str]]]:
    cards = "|".join(sorted(_cards(), key=len, reverse=True))
    return [
        (do, answer, re.compile(one.replace("@", _SEAT).replace("CARDS", cards)))
        for do, answer, form in (*_FORMS, *(("kill", "", form) for form in _KNIFE_FORMS))
        for one in _alternatives(form)
    ]


def _alternatives(form: str) -> list[str]:
    """Split at the bars outside any brackets, since each alternative names its own seat."""
    parts = [""]
    for piece in form.split("|"):
        is_open = parts[-1].count("(") > parts[-1].count(")")
        parts[-1:] = [f"{parts[-1]}|{piece}"] if is_open else [parts[-1], piece]
    return parts[1:]


def _clause(text: str) -> list[Command]:
    heard, at = [], 0
    while (joint := _JOINT.match(text, at)) and joint.end() < len(text):
        for do, answer, pattern in _patterns():
            if found := pattern.match(text, joint.end()):
                if do == "claim":
                    heard.append(Command(do, answer=_cards()[found["card"]].value))
                else:
                    heard.append(Command(do, numbers(found["seat"], 1)[0], answer=answer))
                at = found.end()
                break
        else:
            return []
    return heard


def _heard(typed: str) -> Iterator[Command]:
    text = unicodedata.normalize("NFKC", typed).casefold().replace("’", "'")
    text = _INNER_COMMA.sub(" ", " ".join(text.split()))
    if re.search(r"\bif\b|\bsuppose\b|\bsa(?:ys|id)\b|如果|假如|要是|假设|号说|[他她]说", text):
        return
    for clause, stop in re.findall(r"([^,.;:!?。、]+)([,.;:!?。、]*)", text):
        yield from (it for it in _clause(clause) if it.do == "ask" or "?" not in stop)


def overhear(view: View, channel: str, typed: str) -> Iterator[Command]:
    if channel == chat.WOLVES:  # a line that names one victim is its writer's pick
        named = {command for command in _heard(typed) if command.do == "kill"}
        yield from named if len(named) == 1 else ()
    elif channel == chat.TABLE:
        yield from _remarks(view, typed)


def _remarks(view: View, typed: str) -> Iterator[Command]:
    mine = [said for said in view.talk if said.seat == view.viewer]
    card = talk.claims(mine).get(int(view.viewer))
    told = {said.target: said.answer for said in mine if said.do == "report"}
    for command in _heard(typed):
        if command.do == "kill":
            continue  # where chat is open at night, a pick must not hang on a public line
        if command.do == "claim":
            card = Role(command.answer)
        elif command.do == "view":
            has_a_check = card is Role.SEER and len(told) < view.day and command.target not in told
            opinion = Command("accuse" if command.answer == "wolf" else "vouch", command.target)
            command = (
                Command("report", command.target, answer=command.answer) if has_a_check else opinion
            )
        if command.do == "report":
            if told.get(command.target) == command.answer:
                continue
            told[command.target] = command.answer
            card = card if card in talk.CHECKERS else Role.SEER
        yield command
