"""Generated avatars: a night creature for each person, a lantern automaton for each bot."""

from colorsys import hls_to_rgb
from random import Random

from django.template.loader import render_to_string

BOT_PREFIX = "bot"
NOBODY = "nobody"  # the key of a deleted account
PHOTO_MARK = "x"  # in an uploaded avatar's key, after that of the generated one
CREATURES = ("cat", "owl", "bear", "hare", "deer", "frog", "mouse")


def _colour(hue: float, lightness: float, saturation: float) -> str:
    return "#" + "".join(
        f"{round(part * 255):02x}" for part in hls_to_rgb(hue % 1, lightness, saturation)
    )


def generated_key(key: str) -> str:
    return key.partition(PHOTO_MARK)[0]


def draw(key: str) -> str:
    """The same key always gives the same picture, as SVG."""
    if key == NOBODY:
        return render_to_string("accounts/nobody.svg")
    chance = Random(generated_key(key))
    number = key.removeprefix(BOT_PREFIX)
    is_bot = key.startswith(BOT_PREFIX) and number.isdecimal()
    hue = int(number) * 0.382 if is_bot else chance.random()  # bots of one table stay apart
    coat_hue = hue + chance.choice((0.33, 0.5, 0.6))
    return render_to_string(
        "accounts/avatar.svg",
        {
            "creature": "automaton" if is_bot else chance.choice(CREATURES),
            "eyes": chance.choice(("round", "happy", "sleepy", "wink")),
            "sky": _colour(hue, 0.24 if is_bot else 0.36, 0.35 if is_bot else 0.55),
            "coat": _colour(hue if is_bot else coat_hue, 0.72, 0.45 if is_bot else 0.75),
            "shade": _colour(hue if is_bot else coat_hue, 0.52, 0.4),
            "trim": chance.randrange(3),
        },
    )
