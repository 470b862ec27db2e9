"""From a room's options to the setup of its game."""

from django.conf import settings
from msgspec import structs

from damned.rules import cards
from damned.rules import options as rules
from lobby.display.bot_options import cast_of
from lobby.games import Options

UNHURRIED = rules.Clocks(
    speech=300, speech_per_round=0, idle=None, move=300, decision=120, think=60
)


def table_sizes(options: Options) -> range:
    return range(cards.SIZES[0], cards.LARGEST_MINI + 1) if options["guided"] else cards.SIZES


def setup(options: Options, players: int) -> rules.Setup:
    clocks = UNHURRIED if options["guided"] else rules.Clocks()
    if options["quick"]:
        clocks = structs.replace(
            clocks, speech=clocks.speech / 2, speech_per_round=clocks.speech_per_round / 2
        )
    clocks = structs.replace(clocks, **settings.DAMNED_CLOCKS)
    agreed = rules.Options(clocks, live=True, guided=options["guided"], cast=cast_of(options))
    return rules.Setup(players, agreed, sp=options["sp"])
