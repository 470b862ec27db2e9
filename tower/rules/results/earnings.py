"""What a run earns: soul crystals, an heirloom, achievements and pages of lore.

The pack lists what can be had, each by id in the order in which to show it, and `Book.name` and
`Book.about` word it: `book.talents` (each with a `row` and a `price`), `book.mutators` and
`book.achievements`. A run takes up to two talents and two mutators as `Options.twists`, and one
`Options.heirloom`. `start` refuses more, or unknown ones, as "bad_options", and an heirloom that
does not `fit` as "cannot_wear".
"""

from tower.rules.hero.build import worn_by
from tower.rules.hero.loot import affixes_for
from tower.rules.packs.book import Book, tuned
from tower.rules.state import Heirloom, Run


def _value(book: Book, run: Run, name: str) -> int:
    return tuned(book, run.options, name, run.floor, run.hero.level, 0)


def _retired_on_a_landing(run: Run) -> bool:
    return run.ending == "retired" and run.level.place == "landing"


def crystals(book: Book, run: Run) -> int:
    """What the ending pays; 0 before it. An endless run counts only what came after its victory."""
    if not run.ending:
        return 0
    earned = (run.tally.bosses - run.at_victory.bosses) * _value(book, run, "boss_crystals")
    earned += (run.tally.elites - run.at_victory.elites) * _value(book, run, "elite_crystals")
    raised = 100 + run.options.nightmare * _value(book, run, "nightmare_crystals")
    share = "landing_crystals" if _retired_on_a_landing(run) else "lost_crystals"
    share = "victory_crystals" if run.ending == "victory" else share
    return earned * raised * _value(book, run, share) // 100**2


def heirloom_choices(book: Book, run: Run) -> list[Heirloom]:
    """Each worn item with each one of its affixes, at level 1 and +0. The player keeps one.

    A victory earns that, and so does retiring on a landing after floor 3 or later. An endless run
    does not: its victory did. Rarity, set, socket and gem stay.
    """
    retired = _retired_on_a_landing(run) and run.floor >= _value(book, run, "heirloom_floor")
    if run.endless or not (retired or run.ending == "victory"):
        return []
    return [
        Heirloom(gear.base, gear.rarity, affix, gear.set, gear.socket, gear.gem)
        for gear in worn_by(book, run.hero)
        for affix in gear.affixes or (None,)
    ]


def fits(book: Book, heirloom: Heirloom, archetype: str) -> bool:
    """Whether this class can bring it. One from a pack that the site has dropped fits nobody."""
    item = book.rules.items.get(heirloom.base)
    return bool(
        item
        and book.slot(heirloom.base)
        and item.fits(archetype)
        and heirloom.rarity in book.rarities
        and heirloom.affix in (None, *affixes_for(book, heirloom.base))
        and heirloom.set in (None, *book.sets)
        and heirloom.gem in (None, *(book.gems if heirloom.socket else ()))
    )


def feats(book: Book, run: Run) -> set[str]:
    """The ids of the achievements that this run has earned so far.

    Never "three_roads", which takes three runs. An endless run may name again what its victory did.
    """

    def needs(id: str, name: str) -> int:
        return book.achievements[id].numbers[name]

    tally, won = run.tally, run.ending == "victory"
    retreated = run.ending == "retired" and not run.endless
    earned = {
        "first_light": won,
        "chain": tally.longest_chain >= needs("chain", "deaths"),
        "alchemist": set(tally.reactions) >= set(book.reactions.values()),
        "dry": won and not tally.flasks,
        "wise_retreat": retreated and tally.bosses >= needs("wise_retreat", "floor"),
        "sleepless": won and run.options.nightmare >= needs("sleepless", "nightmare"),
        "above_the_clouds": run.floor >= needs("above_the_clouds", "floor"),
    }
    return {*tally.feats, *(id for id, holds in earned.items() if holds)}


def pages(book: Book) -> dict[str, list[str]]:
    """Every id that has a page in the journal, by kind. "affixes" are those of gear."""
    return {
        "monsters": list(book.monsters),
        "bosses": list(book.bosses),
        "elite_affixes": list(book.elite_affixes),
        "runes": list(book.runes),
        "affixes": list(book.affixes),
        "reactions": list(book.reactions.values()),
    }


def met(book: Book, run: Run) -> dict[str, list[str]]:
    """Those of the `pages` that this run has met.

    A monster and its affixes once seen, a rune once offered, an item's affixes once carried, and a
    reaction once set off.
    """
    hero = run.hero
    carried = (affix for gear in (*hero.worn.values(), *hero.bag) for affix in gear.affixes)
    known = {*run.met, *run.tally.reactions, *hero.runes, *carried}
    return {kind: [id for id in ids if id in known] for kind, ids in pages(book).items()}
