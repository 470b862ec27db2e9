"""Scripted runs, for `duskhall referee`. Its facts include what fog hides."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert, field, json, to_builtins
from msgspec.structs import asdict

from lobby.kit.rules import Refused
from rpgrules.engine import PackError
from rpgrules.engine.packs import files
from rpgrules.engine.words import tidy
from tower.rules import engine
from tower.rules.geometry.grid import STRIDE
from tower.rules.intents import read_intent
from tower.rules.packs.book import SOURCES, Book, open_book
from tower.rules.results.scoring import score
from tower.rules.state import Heirloom, Options, Run
from tower.rules.world import World

Seed = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class Setup(Struct, forbid_unknown_fields=True):
    archetype: str = field(default="warrior", name="class")
    nightmare: int = 0
    twists: tuple[str, ...] = ()
    heirloom: Heirloom | None = None
    seed: Seed = 0
    secret: Seed = 0
    dice: tuple[Seed, ...] = ()
    packs: list[dict[str, Any]] = []


def class_named(book: Book, typed: str) -> str:
    return id_named(book.rules.archetypes, typed)


def id_named(ids: Iterable[str], typed: str) -> str:
    """The id that was meant, with or without its pack's prefix."""
    wanted = tidy(typed).casefold()
    named = (id for id in ids if wanted in (id.casefold(), id.split("/")[-1]))
    return next(named, typed)


def _spelt_out(code: str) -> str:
    return code.replace("_", " ").capitalize() + "."


def answer(
    setup_data: dict[str, Any], commands: list[Any], explain: Callable[[str], str] = _spelt_out
) -> dict[str, Any]:
    """`explain` words a refusal's code."""
    try:
        setup = convert(setup_data, Setup)
        book = open_book((*SOURCES, *(files.read(pack).text for pack in setup.packs)))
        archetype = class_named(book, setup.archetype)
        options = Options(archetype, setup.nightmare, setup.twists, setup.heirloom)
        run = engine.start(book, options, setup.seed, setup.secret).run
    except (ValidationError, PackError) as error:
        return {"error": str(error)}
    except Refused as refusal:
        return {"error": explain(refusal.code)}
    run.dice.pinned = setup.dice
    start, steps = facts(book, run), []
    for command in commands:
        if isinstance(command, dict) and command.get("seat") == 1:
            command = {key: value for key, value in command.items() if key != "seat"}
        try:
            run, events = engine.apply(book, run, read_intent(command))
            step: dict[str, Any] = {"accepted": True, "events": to_builtins(events)}
        except Refused as refusal:
            step = {"accepted": False, "reason": explain(refusal.code), "code": refusal.code}
        steps.append(step | {"facts": facts(book, run)})
    return {"start": start, "steps": steps}


def facts(book: Book, run: Run) -> dict[str, Any]:
    world, level, hero = World(book, run, luck=False), run.level, run.hero
    known = {
        "place": level.place,
        "floor": run.floor,
        "ending": run.ending,
        "cause": run.cause,
        "score": score(run),
        "tally": asdict(run.tally),
        "hero": asdict(hero) | {"stats": dict(world.build.sheet.names)},
        "map": [level.tiles[y * STRIDE :][: level.width] for y in range(level.height)],
        "monsters": [asdict(monster) for monster in level.monsters],
        "things": level.things,
        "telegraphs": level.telegraphs,
        "offers": [deal.offer for deal in engine.panel_deals(world)],
    }
    return json.decode(json.encode(known), type=dict[str, Any])
