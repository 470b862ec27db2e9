"""From a pack as it was saved to plain JSON data, within the limits."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import Any, NoReturn

from rpgrules.engine import limits
from rpgrules.engine.errors import PackError, Place, Problem
from rpgrules.engine.words import Text, _

Source = Path | bytes | str | Mapping[str, Any]
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class PackFile:
    label: str  # names it in errors until its Id is known
    text: str
    data: dict[str, Any]


class _Repeating(dict[str, Any]):
    """An object that has a key twice, of which JSON would keep only the last."""

    repeated: str


def read(source: Source, label: str = "") -> PackFile:
    """Takes a file's path, its bytes, its text, or data that JSON can hold."""
    if isinstance(source, Path):
        return read(_bytes_of(source), str(source))
    place = Place(label)
    try:
        text = _text(source, place)
        data = json.loads(text, object_pairs_hook=_object, parse_int=_whole)
    except json.JSONDecodeError as error:
        raise PackError([_explain(error, label)]) from None
    except RecursionError:
        _too_deep(place)
    if not isinstance(data, dict):
        fix = _("Write it like this: %(example)s", example='{"Id": "my_pack"}')
        _refuse("shape", place, _("A pack is one JSON object."), fix)
    name = data.get("Id")
    _inspect(data, Place(name if isinstance(name, str) and name else label), ())
    return PackFile(label, text, data)


def _refuse(kind: str, place: Place, message: Text, fix: Text) -> NoReturn:
    raise PackError([Problem(kind, place, message, fix)]) from None


def _too_deep(place: Place) -> NoReturn:
    message = _("A pack can nest %(count)s deep at most.", count=limits.PACK_DEPTH)
    _refuse("limit", place, message, _("Remove some, or make it smaller."))


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.PACK_BYTES + 1)
    except OSError as error:
        message = _("The file cannot be read (%(reason)s).", reason=error.strerror)
        _refuse("file", Place(str(path)), message, _("Check its name."))


def _text(source: Source, place: Place) -> str:
    if not isinstance(source, bytes | str):
        try:
            source = json.dumps(source, ensure_ascii=False, separators=(",", ":"))
        except (TypeError, ValueError):
            fix = _("Use only objects, lists, texts, numbers, true, false and null.")
            _refuse("shape", place, _("This is not JSON data."), fix)
    saved = source.encode(errors="surrogatepass") if isinstance(source, str) else source
    if len(saved) > limits.PACK_BYTES:
        fix = _("Split it into packs that depend on each other.")
        _refuse("limit", place, _("A pack can be 1 MiB at most."), fix)
    try:
        return saved.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = Place(place.pack, line=saved.count(b"\n", 0, error.start) + 1)
        _refuse("json", line, _("The file is not UTF-8 text."), _("Save it again as UTF-8."))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) == len(pairs):
        return data
    repeating = _Repeating(data)
    ((repeating.repeated, _count),) = Counter(key for key, _value in pairs).most_common(1)
    return repeating


def _whole(digits: str) -> int | float:
    """Python refuses to read very long integers. As floats they are endless, and refused below."""
    return int(digits) if len(digits) <= limits.FORMULA_LENGTH else float(digits)


def _inspect(value: Any, pack: Place, path: tuple[str | int, ...]) -> None:
    """Refuses what JSON's parser lets through and nothing later could store or show."""
    fault = None
    if len(path) > limits.PACK_DEPTH:
        _too_deep(pack)
    elif isinstance(value, _Repeating):
        fault = _("The key “%(key)s” is written twice.", key=value.repeated), _("Keep only one.")
    elif isinstance(value, dict):
        for key, inner in value.items():
            _inspect(key, pack, path)
            _inspect(inner, pack, (*path, key))
    elif isinstance(value, list):
        for number, inner in enumerate(value, 1):
            _inspect(inner, pack, (*path, number))
    elif isinstance(value, float) and not isfinite(value):
        fault = _("This is not a finite number."), _("Write an ordinary number.")
    elif isinstance(value, str) and _SURROGATE.search(value):
        fault = _("This text holds half of a character."), _("Type it again.")
    if fault:
        for step in path:
            pack = pack.at(step)
        _refuse("shape", pack, *fault)


def _explain(error: json.JSONDecodeError, label: str) -> Problem:
    at, message, fix = _diagnosis(error.doc, error.pos)
    start = error.doc.rfind("\n", 0, at) + 1
    place = Place(label, line=error.doc.count("\n", 0, at) + 1, column=at - start + 1)
    return Problem("json", place, message, fix, error.doc[start:].partition("\n")[0].rstrip())


def _diagnosis(text: str, at: int) -> tuple[int, Text, Text]:
    """The parser stops at or after the real fault, and Python versions differ in where."""
    before, here = text[:at].rstrip(), text[at : at + 1]
    curly = _("This is a curly quote."), _('JSON needs straight quotes: ".')
    trailing = _("This comma has nothing after it."), _("Remove it.")
    line_start = text.rfind("\n", 0, at) + 1
    if not text.strip():
        fix = _("Write it like this: %(example)s", example='{"Id": "my_pack"}')
        return 0, _("The file is empty."), fix
    if here in ("]", "}") and before.endswith(","):
        return len(before) - 1, *trailing
    if here == "," and text[at + 1 :].lstrip().startswith(("]", "}")):
        return at, *trailing
    if here in tuple("“”„‘’「」＂"):
        return at, *curly
    if closing := re.search(r"[“”＂](?=\s*(?:[:,\]}]|$))", text[line_start:at]):
        return line_start + closing.start(), *curly
    if here in tuple("，：｛｝［］\u3000\xa0") or (here.isdigit() and not here.isascii()):
        message = _("“%(found)s” is a full-width or special character.", found=here)
        return at, message, _("Type it again with an English keyboard.")
    if here == "'":
        return at, _("This is a single quote."), _('JSON needs straight quotes: ".')
    if here in ("/", "#"):
        return at, _("JSON has no comments."), _("Remove it, or keep the remark in Data.")
    if here == "\0":
        return at, _("The file is not UTF-8 text."), _("Save it again as UTF-8.")
    if not before:
        fix = _("Remove whatever stands before its first “{” or after its last “}”.")
        return at, _("A pack is one JSON object."), fix
    if not here:
        return len(before), _("The file ends too soon."), _("Close every bracket.")
    fix = _("Look for a missing comma, colon, quote or bracket just before it.")
    return at, _("This is not valid JSON."), fix
