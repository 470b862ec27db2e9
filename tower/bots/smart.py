"""A competent player: explores, pays for the fights that it can afford, and builds as it goes."""

from msgspec.structs import replace

from tower.bots import fighting, shopping
from tower.bots.pathfinding import Paths, toward
from tower.rules.geometry.grid import Cell, adjacent, distance
from tower.rules.intents import Intent
from tower.rules.packs.book import Book
from tower.rules.viewing.view_types import MonsterView, Panel, Screen, Summary, ThingView, View

ALERT = 4  # an awake monster so near is dealt with first
MOST_WAITS, MOST_SIDESTEPS = 3, 3
STALLED, STUCK = 60, 300  # looks with no progress
ALWAYS_VISITED = ("chest", "spoils", "captive", "deserter", "merchant", "pedlar")
BOSS_GUESS = 0.6  # of full health, for a boss that has not been seen
MARGIN = 0.3  # of full health, kept back for bad luck
ELITE_COST = 5  # times that of the guard that it was
REACH = 5


class Smart:
    def __init__(self, book: Book) -> None:
        self.place: tuple[str, int] | None = None
        self.visited: set[Cell] = set()
        self.way: list[Cell] = []
        self.known: tuple[object, ...] = ()
        self.look_from = 0  # steps before the way's end, at which it must think again
        self.may_travel = False
        self.is_toll = False  # the monster at the way's end bars the way, and is not worth a fight
        self.cleared = False  # this floor's boss is dead
        self.waits = 0
        self.has_set_out = False
        self.budget = 0.0
        self.progress: set[tuple[object, ...]] = set()
        self.sidesteps = self.looks = 0  # since the last progress

    def decide(self, screen: Screen) -> Intent:
        if step := self._travel(screen.summary):
            return step
        view = screen.view
        if self.place != (view.place, view.floor):
            self.place, self.visited, self.way = (view.place, view.floor), set(), []
            self.cleared, self.progress = False, set()
        if view.place == "camp" and not (view.panel or self.has_set_out):
            self.has_set_out = True
            return Intent("set_out")
        self.may_travel = False
        intent = self._decide(screen)
        self.waits = self.waits + 1 if intent.do == "wait" else 0
        return intent

    def _travel(self, summary: Summary) -> Intent | None:
        """While nothing new shows, it walks on without a closer look."""
        known = (summary.things, summary.monsters, summary.health)
        goes_on = summary.calm and known == self.known and len(self.way) > self.look_from
        if goes_on and distance(self.way[0], summary.cell) == 1 and self.may_travel:
            return toward(summary.cell, self.way.pop(0))
        return None

    def _decide(self, screen: Screen) -> Intent:
        view, hero = screen.view, screen.view.hero
        foes = {id: m for id, m in view.monsters.items() if _is_threat(view, m, self.looks)}
        calm = not (foes or view.telegraphs or view.panel == "draft")
        if calm and hero.bag and (intent := shopping.manage_bag(screen.inventory(), hero)):
            return intent
        if view.panel and (panel := screen.panel()):
            return self.pick(panel, view) or Intent("close")
        if self._only_sidesteps(view):  # take the blow, and get on
            view = replace(view, telegraphs={})
        intent = fighting.step_aside(view, list(foes.values()), self.way[:1])
        if foes and not intent:
            intent = fighting.fight(view, foes, patient=self.waits < MOST_WAITS)
        if intent:
            self.way = []
        intent = intent or self._explore(view)
        is_fatal = intent.to and view.moves[intent.to].caution == "fatal"
        return (is_fatal and fighting.recover(view, hero.max_health)) or intent

    def pick(self, panel: Panel, view: View) -> Intent | None:
        return shopping.pick(panel, view)

    def _only_sidesteps(self, view: View) -> bool:
        wounds = sum(monster.max_health - monster.health for monster in view.monsters.values())
        progress = (*view.tiles.values(), view.score, len(view.things), wounds)
        if progress not in self.progress:  # a hurt monster coming back into sight is none
            self.progress.add(progress)
            self.sidesteps = self.looks = 0
        self.looks += 1
        self.sidesteps += view.hero.cell in fighting.marked(view)
        return self.sidesteps > MOST_SIDESTEPS

    def _explore(self, view: View) -> Intent:
        hero = view.hero
        known = (len(view.things), len(view.monsters), hero.health)
        if known != self.known or not self.way or distance(self.way[0], hero.cell) != 1:
            self.known, self.way = known, self._plan(view)
        if not self.way:
            return Intent("wait" if self.waits < 10 * MOST_WAITS else "retire")
        goal, cell = self.way[-1], self.way[0]
        target = next((id for id, m in view.monsters.items() if m.cell == goal), None)
        if target is not None and view.monsters[target].mood != "aside":
            monster = view.monsters[target]
            if power := self._power(view, target):
                self.way = []
                return power
            ready = hero.max_health - hero.flask_heals
            need = ready if monster.boss else min(ready, monster.cost + hero.max_health // 4)
            if len(self.way) <= REACH and (healing := fighting.recover(view, need)):
                return healing
            if monster.mood != "sealed" and (intent := fighting.attack(view, target)):
                return intent
        if intent := self._top_up(view):
            return intent
        step = toward(hero.cell, cell)
        move = view.moves[step.to or "up"]
        if move.refusal or (cell in fighting.marked(view) and self.waits < MOST_WAITS):
            self.way = []
            return Intent("wait")
        del self.way[0]
        self.may_travel = move.does in ("step", "take") and not hero.bag
        self.look_from = REACH if target is not None else int(goal in _fixture_cells(view))
        if move.does == "meet":
            self.visited.add(cell)
        return step

    def _power(self, view: View, target: int) -> Intent | None:
        """Toll for a dear guard that is only in the way; Gauntlet for one that is cheap."""
        cost, full = view.monsters[target].cost, view.hero.max_health
        wanted = {
            "toll": self.is_toll and cost > full * 0.15,
            "gauntlet": not self.is_toll and cost * ELITE_COST < min(self.budget, view.hero.health),
        }
        offers = (o for o in view.powers if o.intent.target == target and not o.refusal)
        return next((offer.intent for offer in offers if wanted.get(offer.kind)), None)

    def _top_up(self, view: View) -> Intent | None:
        """Heals when nothing of it is wasted: by a skill, or to make room for a flask."""
        hero = view.hero
        missing = hero.max_health - hero.health
        for id, skill in view.skills.items():
            can_pay = hero.pools.get(skill.pool or "", (0, 0))[0] >= skill.cost
            wastes_none = 0 < skill.heals <= missing
            if wastes_none and can_pay and not skill.refusal and view.place == "floor":
                return Intent("cast", id=id)
        if view.hazards and (healing := fighting.recover(view, hero.max_health * 2 // 5)):
            return healing
        spare = any(thing.good and thing.good.kind == "flask" for thing in view.things.values())
        full = hero.purse.get("flask", 0) >= hero.belt
        return Intent("drink") if spare and full and missing >= hero.flask_heals else None

    def _plan(self, view: View) -> list[Cell]:
        things, monsters = view.things.values(), view.monsters.values()
        boss = next((monster for monster in monsters if monster.boss), None)
        self.cleared |= bool(not boss and view.arena and view.hero.cell in view.arena.rect)
        arena = view.arena.rect.cells if view.arena and not self.cleared else []
        self.is_toll = False
        ways = Paths(view, avoid={*arena, *view.hazards})
        wanted = {thing.cell for thing in things if self._wants(view, thing)}
        if way := ways.nearest(wanted | ways.edges_of_fog()):
            return way

        self.budget = _budget(view, boss)
        rough = Paths(view, avoid=arena) if view.hazards else ways
        prey = [m for m in monsters if m.cell in rough.steps and m.mood not in ("sealed", "aside")]
        cheap = [m for m in prey if m.danger < 4 and m.cost <= _worth(view, m, self.budget)]
        if cheap:
            return rough.to(min(cheap, key=lambda m: m.cost * 3 + rough.steps[m.cell]).cell)
        if way := rough.nearest(rough.edges_of_fog() if not boss and not self.cleared else ()):
            return way
        anvil = {t.cell for t in things if t.kind == "anvil"} - self.visited
        exits = anvil or {t.cell for t in things if t.kind in ("stairs", "gate")}
        goal = {boss.cell} if boss else exits if view.place != "floor" or not arena else set()
        if way := Paths(view).nearest(goal):
            return way
        # Guards block every path, so fight the first one on the way.
        ghost = Paths(view, ghost=True)
        way = ghost.nearest(goal) or ghost.nearest(ghost.edges_of_fog())
        posts = {monster.cell for monster in prey}
        toll = next((cell for cell in way if cell in posts), None)
        if toll is not None:
            self.is_toll = True
            return rough.to(toll)
        return way or (rough.to(min(prey, key=lambda m: m.cost).cell) if prey else [])

    def _wants(self, view: View, thing: ThingView) -> bool:
        hero, good = view.hero, thing.good
        if good:
            return good.kind != "flask" or hero.purse.get("flask", 0) < hero.belt
        if thing.kind.endswith("_door"):
            key = thing.kind.replace("door", "key")
            pries = key == "brass_key" and "crowbar" in hero.runes
            prizes = (t for t in view.things.values() if t.cell in adjacent(thing.cell))
            worth_it = any(self._wants(view, t) for t in prizes if not t.kind.endswith("_door"))
            return worth_it and bool(hero.purse.get(key) or (pries and _is_well_stocked(view)))
        if thing.spent or thing.cell in self.visited:
            return False
        if thing.kind == "fountain":
            return hero.health * 3 <= hero.max_health * 2
        if thing.kind in ("blood_altar", "trial_gong"):
            return _is_well_stocked(view)
        return thing.kind in ALWAYS_VISITED


class Blind(Smart):
    """Takes the first rune shown, which is a random one. That makes runes' effects measurable."""

    def pick(self, panel: Panel, view: View) -> Intent | None:
        if panel.kind != "draft":
            return super().pick(panel, view)
        return panel.offers[-1 if panel.offers[0].replaces else 0].intent


def _is_threat(view: View, monster: MonsterView, looks: int) -> bool:
    if view.arena and (monster.cell in view.arena.rect) != (view.hero.cell in view.arena.rect):
        return False
    if looks > STUCK:  # the way to it leads out of its sight, so let it be
        return monster.mood in ("awake", "homing") and monster.cell in adjacent(view.hero.cell)
    if looks > STALLED:  # it can block both ways round a loop in turn, so attack it
        return monster.lit and monster.mood in ("awake", "homing")
    near = distance(monster.cell, view.hero.cell) <= ALERT or bool(view.arena and view.arena.shut)
    return monster.lit and monster.mood == "awake" and near


def _fixture_cells(view: View) -> set[Cell]:
    return {thing.cell for thing in view.things.values() if thing.kind != "drop"}


def _is_well_stocked(view: View) -> bool:
    hero = view.hero
    return hero.purse.get("flask", 0) >= hero.belt and hero.health >= hero.max_health * 0.85


def _budget(view: View, boss: MonsterView | None) -> float:
    """The health that is left over, flasks included, once the boss ahead is paid for."""
    hero = view.hero
    lying = sum(bool(thing.good and thing.good.kind == "flask") for thing in view.things.values())
    flasks = hero.purse.get("flask", 0)
    flasks += min(lying, flasks >= hero.belt)
    ahead = boss.cost if boss else hero.max_health * BOSS_GUESS
    return hero.health + flasks * hero.flask_heals - ahead - hero.max_health * MARGIN


def _worth(view: View, monster: MonsterView, budget: float) -> float:
    """The most health to pay for a fight that could be walked past."""
    full = view.hero.max_health
    return max(full * 0.04, min(budget, full * (0.6 if monster.elite else 0.3)))
