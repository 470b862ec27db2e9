"""Loads pack files into rules, or raises with every problem that they have."""

from functools import cache
from importlib.resources import files as package_files

from rpgrules.engine.errors import PackError, Problems
from rpgrules.engine.packs import checks, files
from rpgrules.engine.packs.files import PackFile, Source
from rpgrules.engine.packs.merging import Merger
from rpgrules.engine.packs.order import in_order
from rpgrules.engine.packs.shapes import KINDS, Kinds
from rpgrules.engine.rules import Rules

CLASSIC = (package_files(__package__) / "bundled" / "classic_rpg_pack.json").read_text("utf-8")


def load(*sources: Source | PackFile, kinds: Kinds | None = None) -> Rules:
    """Raises PackError, and nothing else, whatever the sources hold.

    `kinds` are a game's own lists, by key, such as `{"Monsters": Monster}`. Their entities are
    checked, overridden and patched like any other, and `rules.all(Monster)` gives them.
    """
    problems, read = Problems(), []
    for number, source in enumerate(sources, 1):
        try:
            read.append(
                source if isinstance(source, PackFile) else files.read(source, f"#{number}")
            )
        except PackError as error:
            problems += error.problems

    merger = Merger(KINDS | (kinds or {}), problems)
    packs = in_order(read, merger.kinds, problems)
    for pack in packs:
        merger.add(pack)
    headers, texts = [pack.header for pack in packs], [pack.file.text for pack in packs]
    rules = Rules(headers, texts, merger.entities, merger.authors)
    checks.check(rules, problems)
    problems.raise_any()
    return rules


@cache
def classic() -> Rules:
    return load(CLASSIC)
