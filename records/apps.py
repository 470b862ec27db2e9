from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RecordsConfig(AppConfig):
    name = "records"
    verbose_name = _("Ratings and seasons")

    def ready(self) -> None:
        for module in ("recording", "standings", "calendar"):
            import_module(f"records.{module}")
