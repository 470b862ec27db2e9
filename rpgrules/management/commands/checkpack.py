import json
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any
from unicodedata import east_asian_width

from django.core.management import BaseCommand
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from common.terminal import is_chinese
from rpgrules import checking
from rpgrules.engine import PackError, Problem, classic
from rpgrules.engine.packs.changes import Change, changes
from rpgrules.engine.packs.schema import pack_schema
from rpgrules.engine.words import excerpt

MARKS = {"added": "+", "changed": "~", "removed": "-"}


class Command(BaseCommand):
    help = "Checks rule packs for the rulebook and the Tower, and lists their errors or changes."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        wanted = parser.add_mutually_exclusive_group(required=True)
        wanted.add_argument("files", nargs="*", default=[], type=Path, metavar="FILE")
        wanted.add_argument("--schema", action="store_true", help="print the JSON Schema instead")
        parser.add_argument("--json", action="store_true", help="answer with one JSON object")

    def handle(self, *args: Any, files: list[Path], schema: bool, **options: Any) -> None:
        if schema:
            self.stdout.write(json.dumps(pack_schema(), indent=2))
            return
        errors: Sequence[Problem] = ()
        notes, changed = [], []
        try:
            findings = checking.examine(files)
            errors, notes = findings.errors, findings.advice
            changed = [] if errors else changes(classic(), findings.rules)
        except PackError as error:
            errors = error.problems
        with translation.override("zh-hans" if is_chinese() else "en"):
            report = _as_json if options["json"] else _as_text
            text = report(errors, notes, changed)
        encoding = sys.stdout.encoding  # which may lack a pack's characters, or ours
        self.stdout.write(text.encode(encoding, "backslashreplace").decode(encoding))
        if errors:
            sys.exit(1)


def _as_text(errors: Sequence[Problem], notes: list[Problem], changed: list[Change]) -> str:
    lines = []
    for change in changed:
        lines.append(f"{MARKS[change.what]} {change.kind} {change.entity.id}")
        for key, before, after in change.differences:
            shown = (before, after) if change.what == "changed" else (after,)
            values = " → ".join("—" if value is None else excerpt(value) for value in shown)
            lines.append(f"    {excerpt(key)}: {values}")
    for problem in (*errors, *notes):
        lines += [problem.place.say(_), "    " + problem.explain(_)]
        if problem.quote:
            before, here, after = problem.around_column()
            indent = sum(2 if east_asian_width(c) in "WF" else 1 for c in before)
            lines += [f"    {before}{here}{after}".rstrip(), f"    {' ' * indent}^"]
    if errors:
        verdict = ngettext(
            "%(count)s error. Nothing was loaded.",
            "%(count)s errors. Nothing was loaded.",
            len(errors),
        )
        return "\n".join([*lines, verdict % {"count": len(errors)}])
    return "\n".join([*lines, _("No errors.")])


def _as_json(errors: Sequence[Problem], notes: list[Problem], changed: list[Change]) -> str:
    def described(problem: Problem) -> dict[str, Any]:
        words = {"message": problem.message.say(_), "fix": problem.fix.say(_)}
        return {"kind": problem.kind, **asdict(problem.place), **words}

    return json.dumps(
        {
            "errors": [described(problem) for problem in errors],
            "advice": [described(problem) for problem in notes],
            "changes": [
                {
                    "what": change.what,
                    "kind": change.kind,
                    "id": change.entity.id,
                    "keys": {key: [before, after] for key, before, after in change.differences},
                }
                for change in changed
            ],
        }
    )
