"""The plainest typed forms of a claim. A clause must be one whole, or it stays mere chat."""

import re

from damned.rules.cards import Card
from damned.rules.talk import Heard, Topic

_NAMED: dict[str, Card] = {
    **{colour: colour for colour in ("red", "green", "blue", "yellow", "black")},
    "红": "red",
    "绿": "green",
    "蓝": "blue",
    "黄": "yellow",
    "黑": "black",
    "lock": "lock",
    "no lock": "no_lock",
    "有锁": "lock",
    "无锁": "no_lock",
    "hall": 0,
    "大厅": 0,
    "两": 2,
    **{word: n for n, word in enumerate("一二三四五六七八九十", 1)},
    "十一": 11,
    "十二": 12,
    "十三": 13,
}
_WHAT = rf"(?P<what>[0-9]{{1,2}}|{'|'.join(sorted(_NAMED, key=len, reverse=True))})"
# In the forms below, @ stands for a card, room or seat, with the words that may surround it.
_ENGLISH = rf"(?:the )?(?:card for )?(?:the )?(?:room |seat |card |#)?{_WHAT}(?: rooms?| card)?"
_CHINESE = rf"(?:房间)?{_WHAT}(?:号|色)?(?:房间|房|玩家)?(?:的?(?:线索|牌|卡))?"
_FORMS = (
    (Topic.HOLD, "i(?: have| hold| drew| got|'ve got) @|my (?:card|clue) (?:is|says|rules out) @",
     "我(?:手里有?|有|拿到|拿的是|抽到|摸到)了?的?是?@|我的(?:线索|牌|卡)(?:是|排除了?)@"),
    (Topic.SEEN, "(?:i saw|i have seen|i've seen|cross off|rule out) @"
     "|@ (?:is|are)(?: not safe|n't safe| dangerous| unsafe)",
     "我(?:看到|看过|见过)了?@|@(?:不安全|危险|不是安全房间?)|(?:排除|划掉)@"),
    (Topic.HEADING, "(?:i am |i'm |im |i will |i'll |i )?(?:go|going|heading) (?:to|for) @",
     "我(?:要|会|准备|打算)?去@"),
    (Topic.SAFE, "@ is (?:safe|the safe room)|(?:the )?safe room is @",
     "@是?安全(?:的|房间?|屋)?|安全(?:房间?|屋)(?:是|在)@"),
    (Topic.ACCUSE, "@ is (?:(?:the |a )?traitor|lying|a liar)|(?:the traitor is|i suspect) @",
     "@(?:是(?:奸徒|内奸|内鬼|叛徒)|在?[说撒]谎)|(?:奸徒是|我怀疑)@"),
    (Topic.MERGE, "(?:let's |lets |let us )?merge(?: (?:in|at) @)?",
     "(?:我们|咱们)?(?:一起|来)?(?:[去在到]@)?合成吧?"),
    (Topic.DEFUSE, "(?:let's |lets |let us )?defuse(?: the bomb)?(?: (?:in|at) @)?",
     "(?:我们|咱们)?(?:一起|来|去)?(?:[去在到]@)?拆弹吧?"),
    (Topic.NEED_CURE, "i need (?:a |the )?cure", "我(?:需要|要)(?:解毒|治疗)"),
    (Topic.QUESTION, "what does @ think|@ what do you think|what do you think @",
     "@你?(?:怎么看|怎么想|觉得呢)"),
)  # fmt: skip
_PATTERNS = tuple(
    (topic, re.compile(lead + form.replace("@", what)))
    for topic, english, chinese in _FORMS
    for forms, lead, what in (
        (english, "(?:i think (?:that )?)?", _ENGLISH),
        (chinese, "(?:我觉得|我认为)?", _CHINESE),
    )
    for form in re.split(r"\|(?![^(]*\))", forms)
)
_CLAUSE = re.compile(r"([^,.;!?。、]+)(\??)")
_ADDRESSED = re.compile(r"([0-9号]), ?(?=what do you|你?怎么)|(?<=you think), ?")
_SPACE_IN_CHINESE = re.compile(r" (?=[一-鿿])|(?<=[一-鿿]) ")


def claims_in(plain: str) -> tuple[Heard, ...]:
    """Given one line in lower case and normal form. A question asserts nothing."""
    plain = _ADDRESSED.sub(r"\1 ", plain.replace("’", "'").replace(" and ", ","))
    found = []
    for clause, asks in _CLAUSE.findall(plain):
        words = _SPACE_IN_CHINESE.sub("", clause.strip())
        for topic, pattern in _PATTERNS:
            if (match := pattern.fullmatch(words)) and (not asks or topic is Topic.QUESTION):
                what = match.groupdict().get("what")
                found.append(
                    Heard(topic, int(what) if what and what.isdigit() else _NAMED.get(what or ""))
                )
                break
    return tuple(dict.fromkeys(found))
