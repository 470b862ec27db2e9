from functools import partial

from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.urls import path
from django.utils.translation import gettext_lazy


class TowerConfig(AppConfig):
    name = "tower"
    verbose_name = gettext_lazy("The Tower")

    def ready(self) -> None:
        from lobby import referee
        from lobby.games import SoloGame, register_solo
        from lobby.simulation import registry
        from pictures import store
        from rpgrules import shelf
        from tower import editions, simulation
        from tower.display.refusals import explain
        from tower.live import RunSocket
        from tower.models import Run
        from tower.rules.referee import answer

        post_delete.connect(store.delete_with_subject, Run)
        referee.register("tower", partial(answer, explain=explain))
        registry.SOLO_SIMULATIONS["tower"] = simulation.SIMULATION
        shelf.register(editions.BASE)
        sockets = [path("tower/socket/", RunSocket.as_asgi())]
        register_solo(
            SoloGame(
                slug="tower",
                title=self.verbose_name,
                card="tower/card.html",
                reminder="tower/reminder.html",
                history="progress:journal",
                sockets=sockets,
            )
        )
