"""Where things are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parents[1]
IS_CHECKOUT = not (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE.parent if IS_CHECKOUT else PACKAGE
LOCALE = ASSETS / "locale"


def data_folder() -> Path:
    default = ASSETS / "data" if IS_CHECKOUT else user_data_path("duskhall", appauthor=False)
    return Path(os.environ.get("DUSKHALL_DATA") or default).expanduser().resolve()
