from django.apps import AppConfig


class WerewolfConfig(AppConfig):
    name = "werewolf"

    def ready(self) -> None:
        from accounts import exports
        from lobby.games import register
        from werewolf.game import WEREWOLF
        from werewolf.models import SavedBoard

        register(WEREWOLF)
        exports.register(
            "werewolf_boards",
            lambda user: list(user.werewolf_boards.values("name", "cards")),
            [SavedBoard],
        )
