from django.apps import AppConfig


class DamnedConfig(AppConfig):
    name = "damned"

    def ready(self) -> None:
        from damned.game import DAMNED
        from damned.ratings import RATED
        from lobby.games import register
        from records.registry import add_rated

        register(DAMNED)
        add_rated(RATED)
