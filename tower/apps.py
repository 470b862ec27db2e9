from django.apps import AppConfig
from django.urls import path
from django.utils.translation import gettext_lazy


class TowerConfig(AppConfig):
    name = "tower"
    verbose_name = gettext_lazy("The Tower")

    def ready(self) -> None:
        from lobby.games import SoloGame, register_solo
        from tower import scripts
        from tower.live import RunSocket

        scripts.register()
        sockets = [path("tower/socket/", RunSocket.as_asgi())]
        register_solo(
            SoloGame(
                slug="tower",
                title=self.verbose_name,
                card="tower/card.html",
                history="progress:journal",
                sockets=sockets,
            )
        )
