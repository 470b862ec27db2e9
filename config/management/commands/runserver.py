from typing import Any

from django.core.management.commands import runserver
from django.utils import autoreload

from config.server import serving


class Command(runserver.Command):
    help = "Serves the hall for development: sockets and timers included, reloading on changes."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        self.check()
        # Under the reloader this is not the main thread, which alone may handle signals.
        serving.serve(self.addr, int(self.port), handle_signals=not options["use_reloader"])
