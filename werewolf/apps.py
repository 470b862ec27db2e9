from django.apps import AppConfig


class WerewolfConfig(AppConfig):
    name = "werewolf"

    def ready(self) -> None:
        from accounts import exports
        from lobby.games import register
        from records.registry import add_rated
        from werewolf.game import WEREWOLF
        from werewolf.models import SavedBoard
        from werewolf.ratings import RATED

        register(WEREWOLF)
        add_rated(RATED)
        exports.register(
            "werewolf_boards",
            lambda user: list(user.werewolf_boards.values("name", "cards")),
            [SavedBoard],
        )
