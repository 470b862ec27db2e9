"""Compiles gettext catalogues with Babel, so that no system gettext is needed."""

import os
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def compile_stale(locale: Path) -> list[Path]:
    """Brings every compiled catalogue under `locale` up to date, and lists them."""
    sources = sorted(locale.rglob("*.po"))
    for source in sources:
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            draft = source.with_suffix(f".{os.getpid()}.mo")  # another process may be reading
            with source.open("rb") as po, draft.open("wb") as mo:
                write_mo(mo, read_po(po))
            draft.replace(compiled)
    return [source.with_suffix(".mo") for source in sources]
