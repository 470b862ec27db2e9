"""From a room's options to the setup of its game."""

from django.conf import settings
from msgspec import convert

from lobby.display.bot_options import cast_of
from lobby.games import Options
from werewolf.forms import HAND_PICKED
from werewolf.rules import boards
from werewolf.rules import options as rules
from werewolf.rules.card import Role


def _template(options: Options) -> rules.Template:
    return "noVillagers" if options["template"] == "noVillagers" else "standard"


def table_sizes(options: Options) -> range:
    return boards.SIZES[_template(options)]


def _picked_cards(options: Options) -> list[Role]:
    return boards.read_board(options["board"]) if options["template"] == HAND_PICKED else []


def fixed_size(options: Options) -> int | None:
    return len(_picked_cards(options)) or None


def cards_for(options: Options, players: int) -> list[Role]:
    size = max(players, table_sizes(options)[0])
    return _picked_cards(options) or boards.template_board(_template(options), size)


def objection(options: Options, players: int) -> str | None:
    return None if len(cards_for(options, players)) == players else "board_size"


def setup(options: Options, players: int) -> rules.Setup:
    clocks = {name: options[name] for name in rules.Clocks.__struct_fields__ if name in options}
    clocks["knife"] += clocks["gargoyle"]
    clocks["night"] += clocks["knife"]
    agreed = {**options, "live": True, "clocks": clocks | settings.WEREWOLF_CLOCKS}
    agreed["cast"] = cast_of(options)
    return rules.Setup(
        board=tuple(cards_for(options, players)), options=convert(agreed, rules.Options)
    )
