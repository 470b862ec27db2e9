from django.apps import AppConfig


class WerewolfConfig(AppConfig):
    name = "werewolf"

    def ready(self) -> None:
        from lobby.games import register
        from werewolf.game import WEREWOLF

        register(WEREWOLF)
