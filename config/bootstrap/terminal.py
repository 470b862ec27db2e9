"""What the command line says, in the terminal's language, before Django is set up."""

import sys
from gettext import translation
from io import TextIOWrapper

from common.terminal import is_chinese
from config.bootstrap.catalogues import compile_stale
from config.bootstrap.paths import LOCALE


class CannotStart(SystemExit):
    """Ends the program with one line that says what to do."""


def escape_what_cannot_be_encoded() -> None:
    """Windows encodes redirected output in a code page, which lacks most characters."""
    if isinstance(sys.stdout, TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")


def gettext(message: str, catalogue: str = "config") -> str:
    if not is_chinese():
        return message
    compile_stale(LOCALE)
    return translation("django", LOCALE / catalogue, ["zh_Hans"]).gettext(message)
