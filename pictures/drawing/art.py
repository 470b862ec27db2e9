"""The site's own SVG art and avatars, as images. They are cached: copy one before changing it."""

import logging
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from django.contrib.staticfiles import finders
from PIL import Image
from resvg_py import svg_to_bytes

from accounts import avatars, photos

logger = logging.getLogger(__name__)

ICONS = "hall/icons.svg"
LARGE_AVATAR = 128


def from_svg(svg: str, width: int) -> Image.Image:
    png = svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")


@cache
def _source(path: str) -> str:
    if (found := finders.find(path)) is None:
        raise FileNotFoundError(path)
    return Path(found).read_text(encoding="utf-8")


@lru_cache(maxsize=48)
def picture(path: str, width: int) -> Image.Image:
    """By its static path."""
    return from_svg(_source(path), width)


@lru_cache(maxsize=128)
def icon(name: str, size: int) -> Image.Image:
    """A mask of one of the hall's icons."""
    sprite = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{_source(ICONS)}'
    return from_svg(f'{sprite}<use href="#{name}"/></svg>', size).getchannel("A")


@lru_cache(maxsize=128)
def avatar(key: str, size: int) -> Image.Image | None:
    large = _large_avatar(key) if key else None
    return large.resize((size, size), Image.Resampling.LANCZOS) if large else None


@lru_cache(maxsize=64)
def _large_avatar(key: str) -> Image.Image | None:
    try:
        if jpeg := photos.jpeg_of(key):
            return Image.open(BytesIO(jpeg)).convert("RGB")
        return from_svg(avatars.draw(key), LARGE_AVATAR).convert("RGB")
    except Exception:  # whatever is wrong with one face, the picture is still worth having
        logger.exception("Could not draw the avatar %r", key)
        return None
