from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.urls import path
from django.utils.translation import gettext_lazy


class TowerConfig(AppConfig):
    name = "tower"
    verbose_name = gettext_lazy("The Tower")

    def ready(self) -> None:
        from lobby.games import SoloGame, register_solo
        from pictures import store
        from rpgrules import shelf
        from tower import books, scripts
        from tower.live import RunSocket
        from tower.models import Run

        post_delete.connect(store.delete_with_subject, Run)
        scripts.register()
        shelf.register(books.BASE)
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
