from functools import partial

from django.apps import AppConfig
from django.utils.translation import gettext, gettext_lazy


class RpgRulesConfig(AppConfig):
    name = "rpgrules"
    verbose_name = gettext_lazy("Rulebook")

    def ready(self) -> None:
        from lobby.referee import register
        from rpgrules.engine.referee import answer

        register("rpgrules", partial(answer, translate=gettext))
