from django.apps import AppConfig


class TowerConfig(AppConfig):
    name = "tower"

    def ready(self) -> None:
        from tower import scripts

        scripts.register()
