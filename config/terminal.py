"""What the command line says, in the terminal's language, before Django is set up."""

import os
from gettext import translation

from config.catalogues import compile_stale
from config.paths import LOCALE


class CannotStart(SystemExit):
    """Ends the program with one line that says what to do."""


def gettext(message: str, catalogue: str = "config") -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    if not next(filter(None, names), "").startswith("zh"):
        return message
    compile_stale(LOCALE)
    return translation("django", LOCALE / catalogue, ["zh_Hans"]).gettext(message)
