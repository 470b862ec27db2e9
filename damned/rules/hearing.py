"""The plainest typed forms of a claim.

`lobby.kit.hearing` decides which clauses are the writer's own. This says what they mean.
"""

import re

from damned.rules.board import HALL
from damned.rules.cards import Card
from damned.rules.talk import Heard, Topic
from lobby.kit.hearing import Phrase, hear
from lobby.kit.seats import NO_NAMES, ROOM, SEAT, Names, list_of, numbers_in

_NAMED: dict[str, Card] = {
    **{colour: colour for colour in ("red", "green", "blue", "yellow", "black")},
    "红": "red",
    "绿": "green",
    "蓝": "blue",
    "黄": "yellow",
    "黑": "black",
    "no lock": "no_lock",
    "no-lock": "no_lock",
    "无锁": "no_lock",
    "没锁": "no_lock",
    "lock": "lock",
    "有锁": "lock",
    "hall": HALL,
    "大厅": HALL,
}
_NAME = re.compile(f"({'|'.join(_NAMED)})")
_PLACE = f"(?:{ROOM}|(?:the )?hall|大厅)"
_KIND = f"(?:the )?(?:{'|'.join(_NAMED)})(?: rooms?|色?的?(?:房间?)?)"
_RULED_OUT = f"(?:{ROOM}|{_KIND})"
# "1 card" is a count, and "3号的牌" may be the card that seat 3 holds.
_CARD = (
    f"(?:(?:{_KIND}|the {ROOM}) (?:card|clue)|(?:(?:the |a )?(?:card|clue) (?:for )?|the )?"
    f"{_RULED_OUT}(?:(?<![号0-9])的)?(?:线索[牌卡]?|牌|卡)?)"
)
_ONE_CARD = re.compile(_CARD)
_SLOTS = {
    "<card>": _CARD,
    "<cards>": list_of(_CARD),
    "<place>": _PLACE,
    "<room>": ROOM,
    "<rooms>": list_of(_RULED_OUT),
    "<one of the rooms>": _RULED_OUT,
    "<two or more rooms>": list_of(_RULED_OUT, least=2),
    "<seat>": SEAT,
    "<seats>": list_of(SEAT),
    "<two or more seats>": list_of(SEAT, least=2),
}
_I_THINK, _I_THINK_ZH = "(?:i (?:think|believe) (?:that )?)?", "(?:我(?:觉得|认为))?"
_UNSAFE = "(?: not safe|n't safe| not the safe room|n't the safe room| dangerous| unsafe)"
_LETS = "(?:let's |lets |let us )?"
_FORMS = {
    Topic.HOLD: (
        "(?:i have|i hold|i drew|i got|i've got|i have got|i'm holding) <card>",
        "my (?:card|clue) (?:is|rules out) <card>",
        "我(?:手[里上](?:有|是|的是)?|有|拿到|拿的是|抽到|摸到)了?的?是?<card>",
        "我(?:有|拿到|抽到|摸到)了?<room>的(?:线索[牌卡]?|牌|卡)",
        "我的(?:线索|牌|卡)(?:是|排除了?)<card>",
    ),
    Topic.SEEN: ("(?:i saw|i have seen|i've seen) <cards>", "我(?:看到|看过|见过)了?<cards>"),
    Topic.UNSAFE: (
        f"{_I_THINK}<one of the rooms> (?:is|are){_UNSAFE}",
        f"{_I_THINK}<two or more rooms> are(?: both| all)?{_UNSAFE}",
        "(?:we can )?(?:cross off|rule out) <rooms>",
        f"{_I_THINK_ZH}<rooms>都?(?:不安全|很?危险|不是安全(?:房间?|屋)?)",
        "(?:可以)?(?:排除|划掉)<rooms>",
    ),
    # A bare "go to 3" is an order.
    Topic.HEADING: (
        "(?:(?:i am |i'm |im )?(?:going|heading|moving)|(?:i will|i'll|i) (?:go|head|move))"
        "(?: over)? (?:to|for) <place>",
        "我(?:要|会|准备|打算)?去<place>",
    ),
    Topic.SAFE: (
        f"{_I_THINK}<room> is (?:safe|the safe room)",
        f"{_I_THINK}(?:the )?safe room is <room>",
        f"{_I_THINK_ZH}<room>是?安全(?:的|房间?|屋)?",
        f"{_I_THINK_ZH}安全(?:房间?|屋)(?:是|在)<room>",
    ),
    Topic.ACCUSE: (
        f"{_I_THINK}<seat> is (?:(?:the |a )?traitor|lying|a liar)",
        f"{_I_THINK}<two or more seats> are (?:both |all )?(?:lying|liars)",
        f"{_I_THINK}the traitor is <seat>",
        "i suspect <seats>",
        f"{_I_THINK_ZH}<seat>是(?:奸徒|内奸|内鬼|叛徒)",
        f"{_I_THINK_ZH}<seats>都?在?[说撒]谎",
        f"{_I_THINK_ZH}奸徒是<seat>",
        "我怀疑<seats>",
    ),
    Topic.MERGE: (
        f"{_LETS}merge(?: (?:in|at) <room>)?",
        "(?:我们?|咱们)?(?:一起|来)?(?:[去在到]<room>)?合成吧?",
    ),
    Topic.DEFUSE: (
        f"{_LETS}defuse(?: the bomb)?(?: (?:in|at) <room>)?",
        "(?:我们?|咱们)?(?:一起|来|去)?(?:[去在到]<room>)?拆弹吧?",
    ),
    Topic.NEED_CURE: ("i need (?:a |the )?cure", "我(?:需要|要)(?:解毒|治疗)"),
    Topic.QUESTION: (
        "what does <seat> think",
        "<seat> what do you think",
        "what do you think <seat>",
        "<seat>你?(?:怎么看|怎么想|觉得呢)",
    ),
}
# A clause with none of these, such as "next round", may change the sense of those around it.
_TOPICS = re.compile(
    "safe|danger|card|clue|cure|poison|key|lock|merge|defus|bomb|watch|traitor|lying|liar|trust"
    f"|what do|(?:(?:go|going|heading) to |去){ROOM}"
    "|安全|危险|线索|牌|卡|毒|钥匙|锁|合成|拆弹|监视|奸徒|内[奸鬼]|谎|相信|怎么"
)


def _compiled(form: str) -> re.Pattern[str]:
    """Its one group is what it is about."""
    return re.compile(re.sub("<[a-z ]+>", lambda slot: f"({_SLOTS[slot[0]]})", form))


_PHRASES = [
    Phrase(topic, _compiled(form), asks=topic is Topic.QUESTION)
    for topic, forms in _FORMS.items()
    for form in forms
]
_WORDS = {word for it in _PHRASES for word in re.findall(r"[^\W\d]+", it.pattern.pattern)}


def _cards_in(words: str) -> list[Card]:
    """The numbers and the named cards in folded text, in order."""
    parts = _NAME.split(words)
    return [it for part in parts for it in ([_NAMED[part]] if part in _NAMED else numbers_in(part))]


def one_card(words: str) -> Card | None:
    """The card that folded text names, if it holds nothing else."""
    return _cards_in(words)[0] if _ONE_CARD.fullmatch(words) else None


def claims_in(typed: str, names: Names = NO_NAMES) -> tuple[Heard, ...]:
    """One claim for each room, card or seat of a list."""
    # A player called "Red" must not change what that word means.
    names = {name: seat for name, seat in names.items() if not _is_a_term(name)}
    found = []
    for topic, match in hear(typed, _PHRASES, names, _TOPICS):
        subjects = _cards_in("".join(match.groups("")))
        found += [Heard(topic, subject) for subject in subjects] or [Heard(topic)]
    return tuple(dict.fromkeys(found))


def _is_a_term(name: str) -> bool:
    return name in _WORDS or (not name.isascii() and any(name in word for word in _WORDS))
