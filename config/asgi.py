import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from django.db import connections
from django.dispatch import receiver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from accounts.repeats.asgi import finishing_posts  # noqa: E402
from api.live import routing as api_routing  # noqa: E402  (models need Django set up)
from config.web import proxies, static_files  # noqa: E402
from lobby.live import logins, routing  # noqa: E402

socket_routes = [*api_routing.socket_routes, *routing.socket_routes]
_route = URLRouter(socket_routes)


@receiver(request_finished, sender=type(pages))
def _close_connections(**_signal: Any) -> None:
    """A page's thread ends with it. Its connection could wait an hour for the garbage collector."""
    connections.close_all()


async def sockets(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await _route(await logins.identify(scope), receive, send)


router = ProtocolTypeRouter(
    {"http": static_files.ahead_of(finishing_posts(pages)), "websocket": sockets}
)


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    """Serves under the path of PUBLIC_URL, whether or not the proxy strips it."""
    if prefix := settings.PATH_PREFIX:
        path = scope["path"]
        inner = path.removeprefix(prefix) if f"{path}/".startswith(f"{prefix}/") else path
        scope = {**scope, "root_path": prefix, "path": prefix + (inner or "/")}
    await router(proxies.unmask(scope), receive, send)
