"""Checks packs against the rulebook and against every game that uses them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rpgrules import shelf
from rpgrules.engine import CLASSIC, PackError, Problem, Rules, load
from rpgrules.engine.errors import Place
from rpgrules.engine.limits import PROBLEMS_LISTED
from rpgrules.engine.packs.advice import advice
from rpgrules.engine.packs.files import PackFile, Source
from rpgrules.engine.words import _, nearest
from rpgrules.pages import appearance


@dataclass(frozen=True)
class Findings:
    rules: Rules  # the rulebook's
    errors: list[Problem]  # what a game cannot load, or would pass over
    advice: list[Problem]


def examine(sources: Sequence[Source | PackFile]) -> Findings:
    """Raises PackError if they do not load on top of the classic pack."""
    rules = load(CLASSIC, *sources)
    found = [*advice(rules), *_unknown_pictures(rules)]
    for game in shelf.GAMES:
        try:
            found += game.check(load(*game.sources, *rules.sources[1:], kinds=game.kinds))
        except PackError as error:
            found += _clashes(error.problems) or error.problems
    errors = [problem for problem in found if problem.kind != "advice"]
    notes = [problem for problem in found if problem.kind == "advice"]
    return Findings(rules, errors[:PROBLEMS_LISTED], notes[:PROBLEMS_LISTED])


def examine_last(others: Sequence[str], sources: Sequence[str | PackFile], id: str) -> Findings:
    """The findings that the pack of this id causes, without the other packs' own faults."""
    findings = examine(sources)
    if any(problem.place.pack != id for problem in findings.errors):
        try:
            known = [problem.place for problem in examine(others).errors]
        except PackError:  # they need this pack
            known = [problem.place for problem in findings.errors if problem.place.pack != id]
        findings = replace(findings, errors=[p for p in findings.errors if p.place not in known])
    return replace(findings, advice=[note for note in findings.advice if note.place.pack == id])


def _clashes(problems: Sequence[Problem]) -> list[Problem]:
    """The ids that are a game's, without the errors that follow from them.

    A site's pack cannot depend on a game's, so only another id mends these.
    """
    fix = _("A game of this hall uses it. Choose another id.")
    return [replace(problem, fix=fix) for problem in problems if problem.kind == "duplicate"]


def _unknown_pictures(rules: Rules) -> Iterator[Problem]:
    pictures = {"Icon": sorted(appearance.icons()), "Portrait": list(appearance.PORTRAITS)}
    for key, known in pictures.items():
        for id, entity in rules.entities.items():
            if (wish := entity.data.get(key)) is not None and wish not in known:
                place = Place(rules.authors[id][-1], id, f"Data.{key}")
                message = _("The rulebook has no picture “%(name)s”.", name=wish)
                yield Problem("advice", place, message, nearest(str(wish), known, _("Remove it.")))
