"""Starts a hall: checks, migrations, timers, then the web server."""

import errno
import os
import socket
import sys
from contextlib import ExitStack

import segno
from django.conf import settings
from django.db import connection
from django.urls import reverse, set_script_prefix

from accounts import links, services
from config.bootstrap import data_folder
from config.bootstrap.terminal import CannotStart
from config.bootstrap.terminal import gettext as _
from config.database import startup
from config.server import embedded_celery, open_files, windows_selector
from lobby.rooms import failures, outages

EVERY_INTERFACE = "0.0.0.0"
# A command gives up Python's lock at each statement and frame. Beside a busy thread it would wait
# the default 5 ms to get it back, twenty times over.
SWITCH_INTERVAL = 0.0002


def serve(host: str, port: int, handle_signals: bool = True, admin_link: bool = True) -> None:
    windows_selector.install_if_needed()
    from config.asgi import application
    from config.server.web_server import (
        WebServer,  # installs Twisted's reactor, so only when serving
    )

    set_script_prefix(settings.PATH_PREFIX or "/")
    settings.LISTENS_ON_LAN = host == EVERY_INTERFACE
    open_files.allow_many()
    sys.setswitchinterval(SWITCH_INTERVAL)
    embedded = not settings.REDIS_URL
    with ExitStack() as running:
        if embedded:
            running.callback(data_folder.claim(settings.DATA_DIR).release)
        check_port(host, port)
        startup.migrate()
        with startup.naming_the_cause():
            # Even unprinted, it ends the earlier link.
            admin_token = services.invite_first_admin()
            if embedded:
                outages.make_up_for_outage(certain=True)
        if embedded:
            running.enter_context(embedded_celery.workers())
            running.enter_context(embedded_celery.beat())
        failures.resume_suspended()
        connection.close()  # this thread would keep it from the pool for good
        WebServer(
            application,
            host,
            port,
            on_ready=lambda: greet(host, port, admin_token if admin_link else None),
            signal_handlers=handle_signals,
        ).run()


def check_port(host: str, port: int) -> None:
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        if os.name == "posix":  # as the server will, so that a restart need not wait
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError as error:
            message = (
                _("Port %(port)s is in use. Stop what is using it, or choose another with --port.")
                if error.errno == errno.EADDRINUSE
                else _("Cannot listen on port %(port)s (%(reason)s). Choose another with --port.")
            )
            raise CannotStart(message % {"port": port, "reason": error.strerror}) from error


def greet(host: str, port: int, admin_token: str | None) -> None:
    home = reverse("home")
    name = "127.0.0.1" if host == EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    here = f"http://{name}:{port}"
    print(_("Duskhall is open at %(address)s") % {"address": here + home})
    if shared := settings.PUBLIC_ORIGIN or links.lan_origin(port):
        print(_("Friends join at %(address)s") % {"address": shared + home})
        if settings.LISTENS_ON_LAN:
            print_qr(shared + home)
        if not settings.PUBLIC_ORIGIN and (others := links.lan_origins(port)[1:]):
            advice = _(
                "If phones cannot open that, try %(addresses)s. "
                "Then start with PUBLIC_URL=%(example)s, or whichever works."
            )
            print(advice % {"addresses": " ".join(others), "example": others[0]})
    elif settings.LISTENS_ON_LAN:
        print(_("This computer is on no network yet, so friends cannot reach it."))
    else:
        print(_("Only this computer can reach it. To let friends on your Wi-Fi in, add --lan."))
    if admin_token:
        address = (settings.PUBLIC_ORIGIN or here) + reverse("first_admin", args=[admin_token])
        print(
            _("Create the admin account (this link works once): %(address)s") % {"address": address}
        )
    print(_("Press Ctrl-C to stop. Games carry on at the next start."), flush=True)


def print_qr(address: str) -> None:
    code = segno.make_qr(address)
    try:
        "▀▄█".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:  # such as cp936 or cp1252, for output that is redirected
        code.terminal(sys.stdout)
    else:
        code.terminal(sys.stdout, compact=True)
