"""Lets a test's real server deal a known position: STAGED_DAMNED is a setup for `setup_of`."""

from dataclasses import replace

from django.apps import AppConfig
from django.conf import settings
from msgspec import structs


class Staging(AppConfig):
    name = "tests.support"

    def ready(self):
        from damned.game import DAMNED
        from lobby.games import register
        from tests.damned.script import setup_of

        def setup(options, players):
            usual = DAMNED.setup(options, players)
            return structs.replace(
                setup_of(players, **settings.STAGED_DAMNED), options=usual.options
            )

        register(replace(DAMNED, setup=setup, draws_seats=lambda options: False))
