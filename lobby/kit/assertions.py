"""Tells what a line's writer asserts from what they quote, ask, suppose, order or take back."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct

from lobby.kit.seats import NO_NAMES, NUMERALS, SEAT, Names, with_seats
from lobby.kit.text import folded

LONGEST_LINE = 700  # once folded, which can make 18 characters of one


class Mood(Enum):
    PLAIN = auto()
    REPORTED = auto()  # quoted, or put in another's mouth
    ADDRESSED = auto()  # what somebody else is told to do
    QUESTION = auto()
    CONDITION = auto()  # or one of several possibilities
    DENIED = auto()  # negated from outside the clause, or taken back


class Clause(Struct, frozen=True):
    text: str  # folded, with names as `@3`, and with no spaces beside Chinese
    mood: Mood
    sentence: int


def _words(english: str, chinese: str) -> str:
    return rf"(?:(?<![a-z'])(?:{english})(?![a-z'])|{chinese})"


# Words that change nothing, before a statement, after it or as a clause of their own.
FILLER = _words(
    "and|so|but|also|well|ok|okay|alright|yes|yeah|yep|hi|hello|hey|guys|everyone|everybody|folks"
    "|listen(?: up| to me)?|look|honestly|actually|anyway|btw|fyi|tbh|imo|now|today|please|pls"
    "|thanks|good morning|trust me|believe me|for sure|for real|seriously|again"
    "|(?:as|like) i said|i (?:already )?told you|i swear|i promise|to be (?:honest|clear)",
    "大家好|各位|兄弟们|好的|好吧|那么?|所以|但是|不过|而且|另外|还有|然后|反正|总之|首先|其实|现在|今天"
    "|听我说|听好了?|相信我|说实话|老实说|说真的|再说一遍|谢谢|真的(?!假)|我摊牌了|不装了"
    "|哈(?!哈)|[嗯哦呃啊呀啦哎]",
)
FIRST_PERSON = re.compile(
    rf"{FILLER}? ?(?:last night |昨[晚夜天]|今天)?{_words('i|im|my', '我')}|i'"
)
THIRD_PERSON = re.compile(rf"{SEAT}|{_words('he|she|they|his|her|their|you|your', '[他她你]')}")

_OWN_SPEECH = re.compile(
    _words(
        "i(?: already| just|'ve|'ll|'d| will| would)? (?:said|say|told you|tell you|claim(?:ed)?)"
        "|i'm (?:telling you|saying|claiming)|have to say|who else claims",
        "(?<![对跟和给同])我(?:都|就|再|先|来|想|只|已经|刚才?)?(?:说|告诉|报|讲)|老实说|再说"
        "|我(?:这么)?[跟和]你们?[说讲]|(?:怎么|咋|来)说(?!的)"
        "|说(?:实话|真的|白了|谎|话|明|完)",
    )
)
_REPORTING = re.compile(
    _words(
        "says?|said|saying|tells?|told|telling|claim(?:s|ed|ing)?|according|quot(?:e|es|ed|ing)"
        "|wrote|writes|typed|thinks|reckons|believes|insist(?:s|ed)|swears|swore|announced"
        "|reports|reported|heard|apparently|allegedly|supposedly|rumou?rs?|was like|per"
        "|shout(?:s|ed)|yell(?:s|ed)|'s (?:opinion|view|words|line|story|version)|repeat after"
        "|(?:his|her|their|your) words|(?<!do )(?:you|they|people) think",
        "[说說讲講]|告[诉訴]|[声宣自号][称稱]|原话|引用|转述|复述|复读|传言|视角|的意思|[号他她][刚才又还]{0,2}[报跳]"
        r"|[\d号他她](?:觉得|认为|表示|喊|发言(?!\w))|(?<!我)[给发报验]的(?!\w)",
    )
)
_REACH_OF_A_REPORT = 3  # clauses back
_SUPPOSING = re.compile(
    _words(
        "if|unless|suppose|supposing|assume|assuming|imagine|pretend|hypothetically|whether|either"
        "|in case|in that case|provided|as long as|otherwise|for example|e\\.g|i wish|i hope",
        "如果|假如|假[设設]|假使|假装|倘若|若是?|(?<![主只])要是|万一|萬一|除非|只要|一旦|的[话話]|否则|不然|要么"
        "|即使|就算|哪怕|比如|例如|假定|前提",
    )
)
_UNSURE = re.compile(
    "or(?: .*)?|maybe(?: not)?|perhaps|possibly|not sure|idk|who knows|i wonder"
    "|或.*|还是.*|也许|可能吧?|大概吧?|不确定|不一定|未必"
)
_TAKING_BACK = re.compile(
    _words(
        "kidding|joking|joke|jk|j/k|sike|psych|yeah,? right|as if|no way|nonsense|bullshit|my ass"
        "|not really|not true|i lied|a lie|scratch that|never ?mind|nvm|typo"
        "|i take (?:it|that) back|(?:wait|lol|oops),? no|no,? wait|i meant?"
        "|in your dreams|sarcasm|you wish",
        r"/s\b|玩笑|才怪|骗你|騙你|骗人的|逗你|[打说发]错|口误|手滑|个[屁鬼]|胡扯|扯淡|瞎扯|放屁|我?收回|怎么可能|狗头"
        "|闹着玩|[瞎我]编的",
    )
)
# These deny their neighbour when they stand alone.
_DENIAL = re.compile(
    "not|nope|nah|false|wrong|never|impossible|(?:that's|that is|it's|it is) (?:false|wrong)"
    "|i (?:doubt|don't (?:think|believe|buy)|do not (?:think|believe))(?: it| that| so)?"
    "|(?:[哦啊]|那是|这是)?(?:不对|不是|并不是?|假的|不可能的?|不存在的)[啊吧]?|我才?不(?:信|觉得|认为|同意)"
)
_TAG = re.compile(
    "right|correct|yes or no|true or false|am i (?:right|wrong)|is (?:that|it) (?:so|right|true)"
    "|(?:is|are|do|does|did|am)(?:n'?t)? (?:he|she|it|they|you|i)(?: not| think| agree)?"
    "|innit|eh|huh|(?:对|對|是|没错|真的|不是|可以|行|好|确定)[吗嗎么嘛]"
    "|[对對是][吧不]|对不对|是不是|好不好|行不行|真的假的"
)
_ASKING = re.compile(
    _words(
        "what|who|whom|why|how|where|which|any(?:one|body| counter\\w*)",
        "怎[么麼]|什[么麼]|[谁誰]|哪|有没有|有人",
    )
)
_FOR_A_VIEW = re.compile(
    "what do(?:es)? .{1,20} think|whom? do you suspect|怎么[看想]|怀疑谁|投谁|觉得呢"
)
_ORDER = re.compile(
    rf"{FILLER}? ?"
    + _words(
        "you|u|go|head|come|move|vote|kill|check|take|merge|defuse", "[你请去来快投出刀杀验拆合]"
    )
)
_ONE_PERSON = re.compile(rf"(?:hey |and |那)?{SEAT}")
_MAYBE_A_NAME = re.compile(r"[^\s\d]{1,20}(?: [^\s\d]{1,20})?")
_NUMERAL = re.compile(f"[{NUMERALS}][号號]")
_ONLY_FILLER = re.compile(rf"(?:{FILLER} ?){{1,4}}")
_PRONOUN = re.compile(
    "i|me|we|us|he|she|it|they|you|u|this|that|someone|somebody|nobody|no one|is|are|a|the|not|no"
    "|[我你他她它这那谁是不没]们?"
)

_QUOTED = re.compile(r"""["“„「『«《]|(?<![a-z\d])'(?!s\b)(?=\S)|^[>|]""")
# A speaker's label, as in a pasted line of chat, or a signature.
_LABELLED = re.compile(
    rf"^(?:[\[【<(]|{SEAT} ?(?:[-—–>)\]】]|我|i(?:m|'m)? ))"
    rf"|(?:[—–]|--| - ) ?(?:{SEAT}|[^\s,.]{{1,20}})$"
)
_OWN_LABEL = re.compile(r"(?:checks?|results?|update|night \d|查验|验人|结果|信息|昨[晚夜])$")
# A colon or comma before a finding belongs to its clause: "I checked 3: a wolf".
_BEFORE_A_FINDING = re.compile(
    rf"(?<=[{NUMERALS}号號]) ?[,:] ?(?=(?:[他她]?是(?!不是|[吧吗])"
    r"|(?:查杀|金水|狼人?|好人)(?![^\W\d]| ?\d))"
    r"|(?:a )?(?:were)?wolf\b|(?:both |all )?(?:good(?![ a-z])|wolves)"
    r"|(?:s?he|they)(?: is| are|'s|'re)\b)"
)
_CJK = "\u3400-\u9fff"
_SPARE_SPACE = re.compile(rf"(?:(?<=[{_CJK}]) | (?=[{_CJK}]))(?<![{NUMERALS}] (?=[{NUMERALS}]))")
_STOP = re.compile(r" ?[,.;:!?。、…~][,.;:!?。、…~ ]*")
_ENDS_IN_A_NUMBER = re.compile(rf"[{NUMERALS}](?: ?[号號])?(?:玩家|位|房[间間]?)?$")
_BEGINS_WITH_A_NUMBER = re.compile(
    rf"(?:and |[和与跟])?(?:(?:seat|player|room) |[#@])?[{NUMERALS}]"
)
_TWO_OR_AN_ADDRESS = re.compile(rf"[{NUMERALS}]{{1,2}}[号號](?:玩家)?,[^,都]*")


def clauses(typed: str, names: Names = NO_NAMES) -> list[Clause]:
    """A line's clauses. A list stays in one clause, commas and all."""
    if len(text := folded(typed)) > LONGEST_LINE:
        return []
    text = with_seats(text, {it: names[it] for it in names if not _is_a_word(it)})
    text = _SPARE_SPACE.sub("", _BEFORE_A_FINDING.sub(" ", text))
    sentences = list(_sentences(text))
    lasting, quoted_from = _of_the_line(text, sentences), _where_a_report_begins(sentences)
    found: list[Clause] = []
    for index, parts in enumerate(sentences):
        following = sentences[index + 1][0][0] if index + 1 < len(sentences) else ""
        if lasting is None and any(_SUPPOSING.search(words) for words, _stop in parts):
            lasting = Mood.CONDITION  # what follows from it may take many sentences
        whole = _of_the_sentence(parts, following)
        is_addressed = False
        for words, stop in parts:
            if len(found) == quoted_from:
                lasting = lasting or Mood.REPORTED
            mood = lasting or whole or _of_the_clause(words, parts[-1], is_addressed)
            found.append(Clause(words, mood, index))
            is_addressed = is_addressed or _may_be_a_person(words)
            if ":" in stop and not _is_own_label(words):
                lasting = lasting or Mood.REPORTED
    return found


Part = tuple[str, str]  # a clause, and the punctuation after it


@lru_cache(maxsize=4096)
def _is_a_word(name: str) -> bool:
    """A player called "He" or "JK" must not change what those words mean."""
    markers = (_PRONOUN, _ONLY_FILLER, _REPORTING, _SUPPOSING, _UNSURE, _TAKING_BACK, _DENIAL, _TAG)
    is_a_mark = not any(character.isalnum() for character in name)
    return is_a_mark or any(marker.fullmatch(name) for marker in markers)


def _parts(text: str) -> Iterator[Part]:
    start = 0
    for stop in _STOP.finditer(text):
        mark, before = stop[0].strip(), text[max(start, stop.start() - 8) : stop.start()]
        is_in_a_list = (
            (
                mark in (",", "、")
                or stop[0] == "."
                or _ONE_PERSON.fullmatch(text, start, stop.start())
            )
            and ":" not in mark
            and _ENDS_IN_A_NUMBER.search(before)
            and _BEGINS_WITH_A_NUMBER.match(text, stop.end())
        )
        if not is_in_a_list:
            yield text[start : stop.start()], mark
            start = stop.end()
    yield text[start:], ""


def _sentences(text: str) -> Iterator[list[Part]]:
    parts: list[Part] = []
    for words, stop in _parts(text):
        if not words:
            continue
        # Whom a question is for belongs to it: "3, what do you think?", "What do you think, 3?"
        if parts and (
            (_ONE_PERSON.fullmatch(parts[-1][0]) and _FOR_A_VIEW.search(words))
            or (_ONE_PERSON.fullmatch(words) and _FOR_A_VIEW.search(parts[-1][0][-40:]))
        ):
            words = _SPARE_SPACE.sub("", f"{parts.pop()[0]} {words}")
        parts.append((words, stop))
        if stop.strip(",、:~… ") and ".." not in stop:
            yield parts
            parts = []
    if parts:
        yield parts


def _of_the_line(text: str, sentences: list[list[Part]]) -> Mood | None:
    """These hold for all of it: "I am the seer. Just kidding." """
    if _QUOTED.search(text) or _LABELLED.search(text):
        return Mood.REPORTED
    if _TAKING_BACK.search(text):
        return Mood.DENIED
    if any(_DENIAL.fullmatch(words) for parts in sentences for words, _stop in parts):
        return Mood.DENIED
    return None


def _where_a_report_begins(sentences: list[list[Part]]) -> int | None:
    """A clause's number. It may come before the sign of it: "I am the seer, said 5." """
    signs = [
        bool(_REPORTING.search(_OWN_SPEECH.sub(" ", words)))
        for parts in sentences
        for words, _stop in parts
    ]
    if not any(signs):
        return None
    return 0 if signs[-1] else max(0, signs.index(True) - _REACH_OF_A_REPORT)


def _of_the_sentence(parts: list[Part], following: str) -> Mood | None:
    around = [*(words for words, _stop in parts), following]
    # "Right, 3 is a wolf" asks nothing.
    if any(_TAG.fullmatch(words) for words in around[1:]):
        return Mood.QUESTION
    if any(_UNSURE.fullmatch(words) for words in around):
        return Mood.CONDITION
    return None


def _of_the_clause(words: str, last: Part, is_addressed: bool) -> Mood:
    if _FOR_A_VIEW.search(words) or ("?" in last[1] and not _stands_apart(words, last[0])):
        return Mood.QUESTION
    if (is_addressed and _ORDER.match(words)) or _TWO_OR_AN_ADDRESS.fullmatch(words):
        return Mood.ADDRESSED
    return Mood.PLAIN


def _stands_apart(words: str, question: str) -> bool:
    """Whether a clause is no part of the question that ends its sentence."""
    if words == question:
        return False
    question = question[:80]
    is_a_whole_question = _ASKING.search(question) and len(question.encode()) > 11
    return bool(_FOR_A_VIEW.search(question) or (is_a_whole_question and FIRST_PERSON.match(words)))


def _may_be_a_person(words: str) -> bool:
    if _ONE_PERSON.fullmatch(words):
        return True
    is_known = _ONLY_FILLER.fullmatch(words) or FIRST_PERSON.match(words)
    return not is_known and bool(_MAYBE_A_NAME.fullmatch(words)) and not _NUMERAL.search(words)


def _is_own_label(words: str) -> bool:
    return bool(
        _ONLY_FILLER.fullmatch(words) or FIRST_PERSON.match(words) or _OWN_LABEL.match(words)
    )


def is_filler(words: str) -> bool:
    return bool(_ONLY_FILLER.fullmatch(words))
