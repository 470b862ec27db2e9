"""Starts runs and applies intents. An intent gives the next run and its events, or a refusal."""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from rpgrules.engine import Dice
from tower.rules import bosses, fixtures, hooks, monsters, perks, places
from tower.rules.events import Attuned, Event, Forged, Waited
from tower.rules.fighting import deaths, turns
from tower.rules.fixtures import camp, forge
from tower.rules.geometry.grid import STEPS
from tower.rules.hero import bag, belongings, casting, drafts, moving, starting_kit, vitals
from tower.rules.hooks import Deal
from tower.rules.intents import Intent, Verb, refuse
from tower.rules.packs.book import Book
from tower.rules.perks import classes
from tower.rules.results import earnings
from tower.rules.snapshots import copied
from tower.rules.state import Hero, Options, Run, Tally, Thing
from tower.rules.world import World

# Importing a module of these packages registers its hooks.
for package in (bosses, fixtures, monsters, perks):
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")

WHILE_DRAFTING = ("choose", "order_runes", "retire")
WITHIN_A_PANEL = ("choose", "forge", "equip", "unequip", "use", "salvage", "attune", "order_runes")


class IntentResult(NamedTuple):
    run: Run
    events: tuple[Event, ...]


def start(book: Book, options: Options, seed: int, secret: int) -> IntentResult:
    """In the base camp. The seed makes the world, the loot and the drafts; the secret, the dice."""
    if not starting_kit.allows(book, options):
        refuse("bad_options")
    if options.heirloom and not earnings.fits(book, options.heirloom, options.archetype):
        refuse("cannot_wear")
    level = places.safe_level("camp", 3, 3)
    world = World(book, Run(options, seed, Dice(secret), Hero(), level, Tally()))
    starting_kit.equip(world)
    world.events.clear()
    places.make_camp(world)
    return _finish(world)


def go_on(book: Book, victory: Run) -> IntentResult:
    """The endless run that follows a victory, from where the Dusk King fell."""
    if victory.ending != "victory":
        refuse("not_victorious")
    world = World(book, run := copied(victory))
    run.ending, run.endless, run.hero.health = None, True, max(1, run.hero.health)
    run.at_victory = copied(victory).tally
    return _finish(world)


def apply(book: Book, run: Run, intent: Intent) -> IntentResult:
    """Leaves the given run as it is."""
    if intent.do == "forge" and (receipt := run.receipts.get(intent.request or "")):
        return IntentResult(run, (Forged(receipt.operation, receipt.success, receipt.gear),))
    return advance(book, copied(run), intent)


def advance(book: Book, run: Run, intent: Intent) -> IntentResult:
    """Changes the run itself, and may leave it half changed if it refuses: for simulations."""
    world = World(book, run)
    act(world, intent)
    return _finish(world)


def replay(book: Book, run: Run, intents: Iterable[Intent]) -> Run:
    """From a run's first state, or any later one. Raises Refused if a journal does not hold."""
    for intent in intents:
        run = apply(book, run, intent).run
    return run


def act(world: World, intent: Intent) -> None:
    run = world.run
    if run.ending:
        refuse("run_over")
    if run.draft and intent.do not in WHILE_DRAFTING:
        refuse("draft_first")
    if intent.do not in WITHIN_A_PANEL:
        run.panel = None
    turn = world.turn
    ACTIONS[intent.do](world, intent)
    if "step" not in world.deeds and (world.turn > turn or world.extra_action):
        world.hero.strides = 0


def _finish(world: World) -> IntentResult:
    if not open_fixture(world):
        world.run.panel = None
    turns.lift_fog(world)
    return IntentResult(world.run, tuple(world.events))


def open_fixture(world: World) -> Thing | None:
    things = world.level.things
    return next((t for t in things if t.id == world.run.panel and not t.spent), None)


def panel_deals(world: World) -> Iterator[Deal]:
    if world.run.draft:
        yield from drafts.deals(world, world.run.draft)
    elif thing := open_fixture(world):
        yield from hooks.DEALS.handlers[thing.kind](world, thing)


def power_deals(world: World) -> Iterator[Deal]:
    for powers in hooks.POWERS.hero(world):
        yield from powers(world)


def flask_heals(world: World) -> int:
    percent = hooks.adjusted(hooks.FLASK, world, world.value("flask_heal"))
    return vitals.share_of_health(world, percent)


def _move(world: World, intent: Intent) -> None:
    moving.move(world, STEPS[intent.to or refuse("bad_intent")])


def _wait(world: World, intent: Intent) -> None:
    world.tell(Waited())
    hooks.notify(hooks.WAITED, world)
    turns.pass_turn(world)


def _drink(world: World, intent: Intent) -> None:
    if not belongings.held(world, "flask"):
        refuse("no_flask")
    if world.hero.health >= world.build.health and not hooks.OVERFLOW.hero(world):
        refuse("unhurt")
    belongings.add(world, "flask", -1)
    world.level.notes["drank"] = 1
    world.run.tally.flasks += 1
    vitals.heal(world, flask_heals(world), "flask")
    turns.pass_turn(world)


def _cast(world: World, intent: Intent) -> None:
    casting.cast(world, intent)
    turns.pass_turn(world)


def _attune(world: World, intent: Intent) -> None:
    choices = classes.attunements(world)
    element = next((each for each in choices if each == intent.id), None) or refuse("no_such_offer")
    world.hero.attuned = element
    world.tell(Attuned(element))


def _power(world: World, intent: Intent) -> None:
    belongings.take_deal(world, power_deals(world), intent, intent.id or "")
    turns.pass_turn(world)


def _choose(world: World, intent: Intent) -> None:
    drafting, thing = world.run.draft, open_fixture(world)
    if not (drafting or thing):
        refuse("not_here")
    belongings.take_deal(world, panel_deals(world), intent, thing.kind if thing else "draft")
    if not drafting:
        turns.pass_turn(world)


def _handle(world: World, intent: Intent) -> None:
    belongings.take_deal(world, bag.deals(world, bag.find(world, intent.uid)), intent, "bag")
    if intent.do != "salvage" or intent.id:
        turns.pass_turn(world)


ACTIONS: dict[Verb, Callable[[World, Intent], None]] = {
    "move": _move,
    "wait": _wait,
    "drink": _drink,
    "cast": _cast,
    "attune": _attune,
    "power": _power,
    "set_out": camp.set_out,
    "choose": _choose,
    "close": lambda world, intent: None,
    "equip": _handle,
    "unequip": _handle,
    "use": _handle,
    "salvage": _handle,
    "order_runes": drafts.reorder,
    "forge": forge.forge,
    "retire": lambda world, intent: deaths.end(world, "retired"),
}
