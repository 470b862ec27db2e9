"""From a room's options to the setup of its game."""

from django.conf import settings
from msgspec import convert

from lobby.games import Options
from werewolf.forms import HAND_PICKED
from werewolf.rules import boards
from werewolf.rules import options as rules
from werewolf.rules.cards import Role


def table_sizes(options: Options) -> range:
    return boards.SIZES.get(options["template"], boards.SIZES["standard"])


def cards_for(options: Options, players: int) -> list[Role]:
    if options["template"] == HAND_PICKED:
        return boards.read_board(options["board"])
    return boards.template_board(options["template"], max(players, table_sizes(options)[0]))


def objection(options: Options, players: int) -> str | None:
    hand_picked = options["template"] == HAND_PICKED
    return "board_size" if hand_picked and len(cards_for(options, players)) != players else None


def setup(options: Options, players: int) -> rules.Setup:
    clocks = {name: options[name] for name in rules.Clocks.__struct_fields__ if name in options}
    clocks["knife"] += clocks["gargoyle"]
    clocks["night"] += clocks["knife"]
    agreed = {**options, "live": True, "clocks": clocks | settings.WEREWOLF_CLOCKS}
    return rules.Setup(
        board=tuple(cards_for(options, players)), options=convert(agreed, rules.Options)
    )
