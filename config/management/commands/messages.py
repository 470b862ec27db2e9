"""Keeps one catalogue per app in step with the texts in its code and templates."""

from argparse import ArgumentParser
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils.translation.template import templatize

from config.bootstrap.paths import ASSETS, LOCALE

LANGUAGE = "zh_Hans"
KEYWORDS: dict[str, Any] = {
    "_": None,
    "gettext": None,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "pgettext_lazy": ((1, "c"), 2),
}


def sources() -> dict[str, list[Path]]:
    """By catalogue: one for each app, and `app.part` for a part that has its own folder."""
    templates = ASSETS / "templates"
    parts = [folder.name for folder in LOCALE.glob("*.*")]
    found: dict[str, list[Path]] = {}
    for name in [*parts, "config", *settings.HALL_APPS, *settings.GAME_APPS]:
        folder = name.replace(".", "/")
        pages = [*(templates / folder).rglob("*.html")]
        if name == "config":
            pages += [*templates.glob("*.html"), *templates.glob("admin/*.html")]
        taken = {file for files in found.values() for file in files}
        found[name] = sorted({*(ASSETS / folder).rglob("*.py"), *pages} - taken)
    return found


def texts_in(files: list[Path]) -> Catalog:
    found = Catalog(LANGUAGE)
    for file in files:
        code = file.read_text(encoding="utf-8")
        if file.suffix == ".html":  # its lines, indented at will, become one Python expression
            code = f"({templatize(code)})"
        for _line, text, _comments, context in extract("python", BytesIO(code.encode()), KEYWORDS):
            found.add(text, "" if isinstance(text, str) else ("",), context=context)
    return found


def faults(catalogue: Catalog) -> list[str]:
    missing = [
        f"no translation of {message.id!r}"
        for message in catalogue
        if message.id and (message.fuzzy or not any(message.string or ""))
    ]
    broken = [f"{message.id!r}: {errors[0]}" for message, errors in catalogue.check()]
    return missing + broken


class Command(BaseCommand):
    help = "Updates the Chinese catalogues, and fails if a text has no translation."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("only", nargs="*", metavar="CATALOGUE", help="default: all")
        parser.add_argument("--check", action="store_true", help="change no file")

    def handle(self, *args: Any, check: bool, only: list[str], **options: Any) -> None:
        problems = []
        for app, files in sources().items():
            if only and app not in only:
                continue
            path = LOCALE / app / LANGUAGE / "LC_MESSAGES" / "django.po"
            catalogue = read_po(BytesIO(path.read_bytes() if path.exists() else b""), LANGUAGE)
            catalogue.update(texts_in(files), no_fuzzy_matching=True, update_creation_date=False)
            problems += [f"{app}: {fault}" for fault in faults(catalogue)]
            if check:
                problems += [f"{app}: {text!r} is no longer used" for text in catalogue.obsolete]
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("wb") as file:
                    write_po(file, catalogue, width=0, ignore_obsolete=True)
        if problems:
            raise CommandError("\n".join(problems))
