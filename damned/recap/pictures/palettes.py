"""The colours of each style."""

from typing import NamedTuple

DUSK, AMBER, GLOW = "#12102b", "#ffb84d", "#ffd77a"  # on the art, in any style


class Palette(NamedTuple):
    ground: str
    panel: str
    line: str
    ink: str
    muted: str
    accent: str
    good: str
    bad: str
    has_grounds: bool  # the dark backdrop, which would waste a printer's ink

    def of(self, tone: str) -> str:
        return {"good": self.good, "bad": self.bad}.get(tone, self.ink)


PALETTES = {
    "night": Palette(
        DUSK, "#1e1b47", "#3a3478", "#f7efdf", "#b9b3dc", "#ffc670", "#6fdcc8", "#ff9aa8", True
    ),
    "paper": Palette(
        "#ffffff",
        "#faf5e9",
        "#dccdb0",
        "#221d4d",
        "#5c5680",
        "#8a4b00",
        "#0b5f53",
        "#a01f39",
        False,
    ),
}
