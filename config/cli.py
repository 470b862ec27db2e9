"""The duskhall command. Words that it does not know go to Django."""

import gc
import os
import re
import secrets
import sys
from argparse import ArgumentParser, ArgumentTypeError

import django
from django.core.management import execute_from_command_line
from django.db import connection

from config.bootstrap.terminal import escape_what_cannot_be_encoded
from config.bootstrap.terminal import gettext as _

WITHOUT_DATA_FOLDER = {"referee", "simulate", "messages", "checkpack"}
ALONE = ["--without-gossip", "--without-mingle", "--without-heartbeat"]  # workers need no peers
CELERY_ARGUMENTS = {"worker": ["--pool=threads", "--concurrency=4", *ALONE], "beat": []}
SETTING = re.compile(r"([A-Z][A-Z0-9_]*)=(.*)", re.DOTALL)


def main() -> None:
    gc.set_threshold(20_000, 20, 50)  # by default, a third of a start goes to the collector
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    escape_what_cannot_be_encoded()
    arguments = take_settings(sys.argv[1:])
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
        arguments = ["serve", *arguments]
    word = arguments[0]
    if word == "serve":
        serve(arguments[1:])
    elif word in ("backup", "restore"):
        back_up_or_restore(word, arguments[1:])
    elif word in CELERY_ARGUMENTS:
        run_celery(word, arguments[1:])
    else:
        if word in WITHOUT_DATA_FOLDER:
            os.environ.setdefault("SECRET_KEY", secrets.token_urlsafe())
        if word == "runserver":
            os.environ.setdefault("DEBUG", "true")
        execute_from_command_line(["duskhall", *arguments])


def take_settings(arguments: list[str]) -> list[str]:
    """Moves NAME=value into the environment, which Windows cannot do for one command.

    Any other command than `serve` may mean something else by one that comes after its name.
    """
    rest: list[str] = []
    for argument in arguments:
        is_ours = not rest or rest[0] == "serve" or rest[0].startswith("-")
        if is_ours and (setting := SETTING.fullmatch(argument)):
            os.environ[setting[1]] = setting[2]
        else:
            rest.append(argument)
    return rest


def port_number(text: str) -> int:
    if not (text.strip().isdecimal() and 0 < int(text) < 65536):
        raise ArgumentTypeError(_("a port is a number from 1 to 65535"))
    return int(text)


def serve(arguments: list[str]) -> None:
    parser = ArgumentParser(
        prog="duskhall serve",
        epilog=_(
            "Other commands: referee, simulate, checkpack, backup, restore, worker, beat. "
            "For all of them: duskhall help"
        ),
    )
    parser.add_argument("--port", type=port_number, default=8000, help=_("default: 8000"))
    parser.add_argument("--data", metavar="DIR", help=_("the folder for accounts and games"))
    parser.add_argument("--lan", action="store_true", help=_("let other devices connect"))
    parser.add_argument(
        "--no-admin-link",
        action="store_true",
        help=_("never print the link that creates the first admin, for output that is logged"),
    )
    options = parser.parse_args(arguments)
    os.environ["DEBUG"] = "false"
    if options.data:
        os.environ["DUSKHALL_DATA"] = options.data
    django.setup()

    from config.server import serving

    host = serving.EVERY_INTERFACE if options.lan else "127.0.0.1"
    serving.serve(host, options.port, admin_link=not options.no_admin_link)


def back_up_or_restore(word: str, arguments: list[str]) -> None:
    parser = ArgumentParser(prog=f"duskhall {word}")
    parser.add_argument("file", metavar="FILE", help=_("the backup, or - for a pipe"))
    parser.add_argument("--data", metavar="DIR", help=_("the folder for accounts and games"))
    if word == "restore":
        parser.add_argument(
            "--replace", action="store_true", help=_("overwrite a hall that has users")
        )
    options = parser.parse_args(arguments)
    if options.data:
        os.environ["DUSKHALL_DATA"] = options.data
    django.setup()

    from config.ops.backups import commands

    if word == "backup":
        commands.back_up(options.file)
    else:
        commands.restore(options.file, options.replace)


def run_celery(word: str, arguments: list[str]) -> None:
    if not os.environ.get("REDIS_URL"):
        sys.exit(_("Set REDIS_URL first. Without it, the server runs the timers by itself."))
    django.setup()

    from kombu.transport.redis import Channel

    from config.celery import app
    from config.database import startup

    startup.migrate(only_if_behind=True)
    connection.close()  # this thread would keep it from the pool for good
    # Handing its waiting countdowns back to a Redis that has just died would crash the worker.
    Channel.do_restore = False
    app.start([word, *CELERY_ARGUMENTS[word], *arguments])
