"""The classes, as they are offered before a run."""

from dataclasses import dataclass

from rpgrules import engine
from tower.display.names import Names


@dataclass(frozen=True)
class Choice:
    id: str
    perk: str | None
    stats: list[tuple[str, int]]
    skills: list[str]


def choices(names: Names) -> list[Choice]:
    rules = names.book.rules
    found = []
    for id, archetype in rules.archetypes.items():
        lines = engine.sheet_of(rules, engine.new_character(rules, id, 1)).lines.values()
        stats = [
            (line.stat.id, line.value) for line in lines if line.stat.binds or line.stat.is_pool
        ]
        skills = [lesson.skill for lesson in archetype.learns]
        found.append(Choice(id, names.book.perk_of(id), stats, skills))
    return found
