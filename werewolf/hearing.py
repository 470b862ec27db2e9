"""The plainest typed claims and picks, in either language, as the commands that their buttons send.

`lobby.kit.hearing` decides which clauses are the writer's own. This says what they mean.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from django.conf import settings
from django.utils import translation

from lobby.kit.hearing import Phrase, hear
from lobby.kit.seats import NO_NAMES, SEAT, Names, list_of, numbers_in
from werewolf.display import roles
from werewolf.rules import chat, talk
from werewolf.rules.card import CARDS, SEER, Role
from werewolf.rules.commands import Command
from werewolf.rules.events import Said
from werewolf.rules.views import View

_SLOTS = {
    "<one>": f"(?P<seats>{SEAT})",
    "<many>": f"(?P<seats>{list_of(SEAT, least=2)})",
    "<any>": f"(?P<seats>{list_of(SEAT)})",
}
_WOLF, _WOLVES = "(?:an? )?(?:were)?wolf", "(?:both |all )?(?:were)?wolves"
_GOOD = "(?:both |all )?(?:good|clean|innocent|not a (?:were)?wolf)"
_CHECKED, _LAST_NIGHT = "(?:last night )?(?:i )?checked", "(?:last night ?)?"
_IT_IS = "(?:and )?(?:(?:he|she|they|it)(?: is| are|'s|'re) |is )?"
_THEY_ARE = "(?:and )?(?:they(?: are|'re) )?"
_CHECKED_ZH = "我?(?:昨晚|昨夜)?我?(?:查验|验|查)了?的?"


def _checks(one: str, many: str, chinese: str, term: str) -> tuple[str, ...]:
    return (
        f"{_CHECKED} <one> {_LAST_NIGHT}{_IT_IS}{one}",
        f"{_CHECKED} <many> {_LAST_NIGHT}{_THEY_ARE}{many}",
        f"{_CHECKED_ZH}<one>[他她]?是?个?(?:{chinese}|{term})",
        f"{_CHECKED_ZH}<many>都是?(?:{chinese}|{term})",
        f"<any>都?是?我的{term}",
        f"我{term}<any>",
    )


def _verdicts(one: str, many: str, chinese: str) -> tuple[str, ...]:
    return f"<one> is {one}", f"<many> are {many}", f"<any>都?是个?(?:{chinese})"


def _opinions(one: str, many: str, chinese: str) -> tuple[str, ...]:
    *english, said = _verdicts(one, many, chinese)
    thought = (f"i think (?:that )?{form}" for form in english)
    return *thought, f"我(?:觉得|认为){said}吧?", f"{said}吧"


_AS_WOLF, _AS_GOOD = (_WOLF, _WOLVES, "狼人?"), (_GOOD, _GOOD, "好人")
# A "finding" is a check that does not say whose it is. A "verdict" may be a check or an opinion.
_AT_THE_TABLE = {
    ("claim", ""): (
        "(?:i am|i'm|im) (?!an idiot|(?:just|only) an idiot)(?:just |only )?(?:the |an? )?"
        "(?:real |true )?<card>",
        "我(?:才是|就是|是|跳)(?!一?个白痴)真?(?:一?个)?<card>",
    ),
    ("report", "wolf"): _checks(*_AS_WOLF, "查杀"),
    ("report", "good"): _checks(*_AS_GOOD, "金水"),
    ("finding", "wolf"): ("<any>都?是?查杀", "查杀<any>"),
    ("finding", "good"): ("<any>[都双]?是?金水", "金水<any>"),
    ("verdict", "wolf"): _verdicts(*_AS_WOLF),
    ("verdict", "good"): (*_verdicts(*_AS_GOOD), "<any>都?不是狼人?"),
    ("accuse", ""): (*_opinions(*_AS_WOLF), "i (?:suspect|accuse) <any>", "我?怀疑<any>"),
    ("vouch", ""): (*_opinions(*_AS_GOOD), "i (?:trust|vouch for) <any>", "我(?:保|相信|信)<any>"),
    ("intend", ""): (
        "(?:i will |i'll |i am |i'm |im |i |let'?s )?vot(?:e|ing) (?:for |out )?<one>",
        "(?:我们?)?(?:今天)?(?:要|会|想)?(?:投票?给?|出)<one>吧?",
    ),
    ("ask", ""): (
        "<one> (?:what do you think|whom? do you suspect)",
        "what do you think <one>",
        "<one>你?(?:怎么看|怀疑谁|投谁)",
    ),
}
_AMONG_WOLVES = {
    ("kill", ""): (
        "(?:tonight )?(?:let'?s |(?:we|i)(?: should| will|'ll)? )?"
        "(?:kill|knife|take|go for) <one>(?: tonight)?",
        "(?:今晚)?(?:我们?|咱们?)?(?:今晚)?[先就]?(?:刀|杀|砍)掉?<one>[吧了]?",
    )
}
# A clause with one of these is table talk of its own, and no frame around its neighbour.
_TOPICS = re.compile(
    r"\b(?:(?:were)?wol[fv]|seer|witch|guard|hunter|villager|god|good\b|check|vot|kill|knif|poison"
    r"|sav|protect|exil|sheriff|badge|claim|counter|fake|l(?:ying|iar|ied)|sus|quiet|defen|push"
    r"|trust|believe me|follow|with me|innocent|clean|d(?:ie|ead)|tonight|last night|nothing)"
    "|[狼神民验查票投出刀毒救守警跳踩保]|预言家|女巫|猎人|好人|[金银]水|身份|发言|可疑|怀疑|假|骗|站边|跟我走"
    "|信我|信息|昨[晚夜]|今晚|平安夜|划水|^过了?$"
)
_OTHER_WORDS = ("good", "clean", "innocent", "wolves", "狼", "好人", "金水", "查杀")


@cache
def cards() -> dict[str, Role]:
    """By their names in every language, and their nicknames."""
    names = {name: role for role, card in CARDS.items() for name in card.nicknames}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names |= {roles.NAMES[role].casefold(): role for role in CARDS}
    return names


@cache
def _phrases(channel: str) -> list[Phrase[tuple[str, str]]]:
    slots = _SLOTS | {"<card>": f"(?P<card>{'|'.join(cards())})"}
    forms = _AMONG_WOLVES if channel == chat.WOLVES else _AT_THE_TABLE
    return [
        Phrase(
            meaning,
            re.compile(re.sub(r"<(?:one|many|any|card)>", lambda it: slots[it[0]], form)),
            asks,
        )
        for meaning, its_forms in forms.items()
        for asks in [meaning[0] == "ask"]
        for form in its_forms
    ]


def _heard(channel: str, typed: str, names: Names) -> Iterator[tuple[str, str, list[int]]]:
    """What each phrase does, its answer and its seats."""
    # A player called "Seer" must not change what that word means.
    words = {*cards(), *_OTHER_WORDS}
    names = {name: seat for name, seat in names.items() if name not in words}
    for (do, answer), found in hear(typed, _phrases(channel), names, _TOPICS):
        if do == "claim":
            yield do, cards()[found["card"]], []
        else:
            yield do, answer, list(dict.fromkeys(numbers_in(found["seats"])))


def overhear(view: View, channel: str, typed: str, names: Names = NO_NAMES) -> Iterator[Command]:
    if channel == chat.WOLVES:  # a line that names one victim is its writer's pick
        named = {seats[0] for _do, _answer, seats in _heard(channel, typed, names)}
        yield from [Command("kill", named.pop())] if len(named) == 1 else ()
    elif channel == chat.TABLE:
        yield from _remarks(view, list(_heard(channel, typed, names)))


def _remarks(view: View, heard: Sequence[tuple[str, str, list[int]]]) -> Iterator[Command]:
    mine = [said for said in view.talk if said.seat == view.viewer]
    today = [said for said in mine if said.day == view.day]
    card = talk.claims(mine).get(int(view.viewer))
    told = {said.target: said.answer for said in mine if said.do == "report"}
    # "3 is a wolf" is a check only straight after the seer's claim. Later it may be an opinion.
    has_just_claimed = card == SEER and bool(today) and today[-1].do == "claim"
    for do, answer, seats in heard:
        if do == "claim":
            card, has_just_claimed = answer, answer == SEER
            yield Command(do, answer=answer)
            continue
        if do == "verdict":
            is_new = len(told) + len(seats) <= view.day and not told.keys() & seats
            opinion = ("accuse" if answer == "wolf" else "vouch", "")
            do, answer = ("report", answer) if has_just_claimed and is_new else opinion
        elif do == "finding":
            if card not in talk.CHECKERS and (card or _is_an_echo(view.talk, seats, answer)):
                continue
            do = "report"
        if do == "report":
            seats = [seat for seat in seats if told.get(seat) != answer]
        if do == "accuse" and len(seats) > 1:  # the rules take one a day, and half a list misleads
            continue
        if do == "report":
            told |= dict.fromkeys(seats, answer)
            card = card if card in talk.CHECKERS else SEER
        yield from (Command(do, seat, answer=answer) for seat in seats)


def _is_an_echo(said: Sequence[Said], seats: list[int], answer: str) -> bool:
    """Whoever repeats a seer's "3号查杀" does not claim that card."""
    return any(it.do == "report" and it.target in seats and it.answer == answer for it in said)
