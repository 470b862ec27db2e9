"""The language of whoever runs a command. It needs no Django."""

import ctypes
import os
import sys
from locale import windows_locale


def is_chinese() -> bool:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if not name and sys.platform == "win32":  # which sets none of them
        name = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return name.startswith("zh")
