from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from records.recomputing import recompute


class Command(BaseCommand):
    help = "Works out all ratings again from history, and corrects any that differ."

    def handle(self, *args: Any, **options: Any) -> None:
        found = recompute()
        report = _("Rated matches: %(matches)d. Rows corrected: %(corrected)d.")
        self.stdout.write(report % {"matches": found.matches, "corrected": found.corrected})
