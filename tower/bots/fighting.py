"""How the smart bot fights: it leaves marked cells, heals in time, and casts to save health."""

from operator import le

from tower.bots.pathfinding import Paths, toward
from tower.rules.geometry.grid import STEPS, Cell, distance, ring_of
from tower.rules.intents import Intent
from tower.rules.viewing.view_types import MonsterView, View

SEALS = {"seal_contact", "seal_skill", "seal_step"}
ROOTED = {"kiln_heart", "hexstone", "arbalist"}  # they will not come to the hero
SPROUTS = {"drain", "bulb"}


def marked(view: View) -> set[Cell]:
    due = (t for t in view.telegraphs.values() if t.damage and t.turns == 1 and t.kind not in SEALS)
    return {cell for telegraph in due for cell in telegraph.cells}


def is_sealed(view: View, deed: str) -> bool:
    return any(telegraph.kind == f"seal_{deed}" for telegraph in view.telegraphs.values())


def damage_from(view: View, monster: MonsterView) -> int:
    return max(-(-monster.attack // 3), monster.attack - view.hero.armour)


def safe_steps(view: View) -> list[Cell]:
    here, moves = view.hero.cell, view.moves.items()
    return [here + STEPS[to] for to, m in moves if m.does in ("step", "take") and not m.caution]


def step_aside(view: View, foes: list[MonsterView], ahead: list[Cell]) -> Intent | None:
    """A step off a marked cell, unless one blow kills its maker; or in from the dark rim."""
    here = view.hero.cell
    centre = view.arena.rect.centre if view.arena and view.arena.shut else None

    def exposure(cell: Cell) -> tuple[int, int, bool]:
        beside = sum(damage_from(view, foe) for foe in foes if distance(foe.cell, cell) == 1)
        outward = distance(cell, centre) + ring_of(centre, cell) if centre else 0
        return beside + view.hazards.get(cell, 0), outward, cell not in ahead

    if here in marked(view):
        makers = {t.maker for t in view.telegraphs.values() if t.damage and here in t.cells}
        for to, move in view.moves.items():
            ends_it = {move.target} == makers and view.monsters[min(makers)].hits == 1
            if ends_it and not move.caution:
                return Intent("move", to)
        ways_out = safe_steps(view)
    elif centre and here in view.hazards and not any(f.boss and f.hits <= 2 for f in foes):
        now = exposure(here)
        ways_out = [c for c in safe_steps(view) if all(map(le, exposure(c)[:2], now[:2]))]
    else:
        return None
    return toward(here, min(ways_out, key=exposure)) if ways_out else None


def recover(view: View, floor: int) -> Intent | None:
    """Heals if health is at or under the floor, by a skill if one is worth its mana."""
    hero = view.hero
    missing = hero.max_health - hero.health
    if hero.health > floor or not missing:
        return None
    for id, skill in view.skills.items():
        if skill.heals and not skill.refusal and not is_sealed(view, "skill"):
            return Intent("cast", id=id)
    return Intent("drink") if hero.purse.get("flask") else None


def attack(view: View, id: int) -> Intent | None:
    """With whatever reaches the monster from here."""
    hero, monster = view.hero, view.monsters[id]
    bump = next((to for to, move in view.moves.items() if move.target == id), None)
    if skill := _best_skill(view, id, in_contact=bump is not None):
        return Intent("cast", id=skill, target=id)
    if bump is None or is_sealed(view, "contact"):
        return None
    if hero.attunements and hero.attuned != (wanted := _best_element(view, monster)):
        return Intent("attune", id=wanted)
    return Intent("move", bump)


def _best_element(view: View, monster: MonsterView) -> str:
    """A Whiteout spares a blow, which in a long fight is worth more than an Overload deals."""
    lasts = monster.health > view.hero.attack + view.hero.power - monster.armour
    dazes = lasts and not {"immune", "dazed", "stunned"} & set(monster.statuses)
    match monster.mark:
        case None | "fire":
            return "frost" if dazes else "lightning"
        case "frost":
            return "fire" if dazes else "lightning"
    return "fire"


def step_on_sprout(view: View, foes: list[MonsterView]) -> Intent | None:
    """A step onto a drain or a bulb also spares the blow of a boss that must follow."""
    here = view.hero.cell
    sprouts = {cell for t in view.telegraphs.values() if t.kind in SPROUTS for cell in t.cells}
    if not sprouts or any(foe.boss and foe.hits <= 2 for foe in foes):
        return None
    for cell in safe_steps(view):
        if cell in sprouts and all(distance(foe.cell, cell) > 1 for foe in foes):
            return toward(here, cell)
    return None


def _best_skill(view: View, id: int, in_contact: bool) -> str | None:
    hero, monster = view.hero, view.monsters[id]
    if is_sealed(view, "skill") or (monster.hits <= 1 and (in_contact or not monster.boss)):
        return None
    basic = max(hero.attack // 3, hero.attack - monster.armour)
    heal_cost = max((s.cost for s in view.skills.values() if s.heals and s.uses), default=0)
    best, most = None, basic * 1.15 if in_contact else 0.0
    for name, skill in view.skills.items():
        barred = skill.aim == "direction" and is_sealed(view, "contact")
        if skill.refusal or barred or (damage := skill.targets.get(id, 0)) <= most:
            continue
        amount, full = hero.pools.get(skill.pool or "", (skill.cost, skill.cost))
        pressed = monster.boss or monster.elite or monster.danger >= 3
        spare = amount - skill.cost >= max(heal_cost, full * 0.45)
        if amount >= skill.cost and (pressed or spare):
            best, most = name, damage
    return best


def fight(view: View, foes: dict[int, MonsterView], patient: bool) -> Intent | None:
    """Against those that are awake and near. If patient, it lets them take the last step."""
    hero, here = view.hero, view.hero.cell
    beside = [foe for foe in foes.values() if distance(foe.cell, here) == 1]
    threat = sum(damage_from(view, foe) for foe in beside if "stunned" not in foe.statuses)
    threat += view.hazards.get(here, 0)
    threat += sum(t.damage for t in view.telegraphs.values() if here in t.cells and t.turns == 1)
    last_blow = len(beside) == 1 and beside[0].hits == 1 and not beside[0].affixes
    if not last_blow and (healing := recover(view, threat * 3 // 2)):
        return healing
    if intent := step_on_sprout(view, list(foes.values())):
        return intent
    order = sorted(foes, key=lambda id: (foes[id].health / max(1, damage_from(view, foes[id])), id))
    for id in order:
        if intent := attack(view, id):
            return intent
    if beside:
        return recover(view, hero.max_health - hero.flask_heals) or Intent("wait")
    way = Paths(view, avoid=marked(view)).nearest({foe.cell for foe in foes.values()})
    comes = len(way) == 2 and not any(
        foe.cell == way[-1] and (foe.kind in ROOTED or foe.statuses) for foe in foes.values()
    )
    risky = way and way[0] not in safe_steps(view)
    if ((comes or risky) and patient) or (way and is_sealed(view, "step")):
        return Intent("wait")
    return toward(here, way[0]) if way else None
