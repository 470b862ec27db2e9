"""Lets a test's real server deal known positions, each at one size of table.

Damned for six is two rounds from its end. Seats 1 and 2 share room 3, and speak and move first.
Werewolf for eighteen stays in its first night, so that the page holds still to be measured.
"""

from dataclasses import replace

from django.apps import AppConfig
from msgspec import structs

LATE_MANOR = {"traitor": 1, "at": [3, 3, 12, 12, 12, 12], "keys": [2], "locked": [1]}
LATE_MANOR |= {"round": 6, "bomb": "broken"}
LONG_NIGHT = {"earliest_dawn": 100, "latest_held_dawn": 100}


class Staging(AppConfig):
    name = "tests.support"

    def ready(self):
        from damned.game import DAMNED
        from lobby.games import register
        from tests.damned.script import setup_of
        from werewolf.game import WEREWOLF

        def manor(options, players):
            usual = DAMNED.setup(options, players)
            if players != 6:
                return usual
            return structs.replace(setup_of(players, **LATE_MANOR), options=usual.options)

        def village(options, players):
            usual = WEREWOLF.setup(options, players)
            if players != 18:
                return usual
            clocks = structs.replace(usual.options.clocks, **LONG_NIGHT)
            return structs.replace(usual, options=structs.replace(usual.options, clocks=clocks))

        register(replace(DAMNED, setup=manor, draws_seats=lambda options: False))
        register(replace(WEREWOLF, setup=village))
