from django.apps import AppConfig


class DamnedConfig(AppConfig):
    name = "damned"

    def ready(self) -> None:
        from damned.game import DAMNED
        from lobby.games import register

        register(DAMNED)
