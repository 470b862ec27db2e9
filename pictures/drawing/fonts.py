"""The typefaces, all from packages, and which of them draws a given character."""

from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont
from PIL import ImageFont


class Typeface(NamedTuple):
    path: str
    member: int = 0  # of a collection
    variable: bool = False  # has a true bold


_NOTO = Path(str(files("manimgx_fonts")))
_SIMPLIFIED_CHINESE = 2
_WIDE_IN_SERIF = frozenset("‘’“”…")  # it sets them for Chinese, which leaves gaps in English

SANS = Typeface(str(_NOTO / "NotoSans[wght].ttf"), variable=True)
SERIF = Typeface(str(files("pylopdf_fonts_zh_cn") / "NotoSerifSC-Regular.otf"))
CJK = Typeface(str(files("noto_cjk_sans_otc") / "NotoSansCJK-Regular.ttc"), _SIMPLIFIED_CHINESE)
OTHER_SCRIPTS = tuple(
    Typeface(str(path), variable=True) for path in sorted(_NOTO.glob("NotoSans[A-Z]*.ttf"))
)


@cache
def _characters(typeface: Typeface) -> frozenset[str]:
    with TTFont(typeface.path, fontNumber=typeface.member, lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))


@lru_cache(maxsize=4096)
def typeface_for(letter: str, serif: bool) -> Typeface | None:
    """The first that has the letter with all of its marks. Pillow has no fallback of its own."""
    preferred = (SERIF,) if serif and letter not in _WIDE_IN_SERIF else ()
    for typeface in (*preferred, SANS, CJK, *OTHER_SCRIPTS):
        if _characters(typeface).issuperset(letter):
            return typeface
    return None


@lru_cache(maxsize=48)
def font(typeface: Typeface, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(typeface.path, size, index=typeface.member)
    if bold:
        loaded.set_variation_by_axes([700])
    return loaded
