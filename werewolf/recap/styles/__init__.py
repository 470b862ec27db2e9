"""The four styles. Each lays out the same content in its own way."""

from werewolf.recap.styles.classic import Classic
from werewolf.recap.styles.dark import Dark
from werewolf.recap.styles.light import Light
from werewolf.recap.styles.painter import Painter
from werewolf.recap.styles.paper import Paper

PAINTERS: dict[str, type[Painter]] = {
    "dark": Dark,
    "paper": Paper,
    "light": Light,
    "classic": Classic,
}
