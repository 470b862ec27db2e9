"""The death queue. Nothing else removes a monster or pays for one."""

from msgspec.structs import replace

from tower.rules import hooks
from tower.rules.events import Died, Ended, Sealed
from tower.rules.fighting import wounds
from tower.rules.geometry.grid import distance
from tower.rules.hero import belongings, loot, vitals
from tower.rules.state import Ending, Good, Monster
from tower.rules.world import World

HEART_FLOORS = (3, 6)


def settle(world: World) -> None:
    """Works through the death queue after each action. The hero's death is checked last."""
    tally, deaths = world.run.tally, 0
    while world.dying:
        monster = world.dying.pop(0)
        deaths += 1
        _pay(world, monster)
        for handler in (*hooks.KILL.hero(world), *hooks.DEATH.monster(monster)):
            handler(world, monster)
        if monster.boss:
            _end_boss_fight(world, monster)
        _remove(world, monster)
    tally.longest_chain = max(tally.longest_chain, deaths)
    if world.hero.health <= 0 and not world.run.ending:
        hooks.notify(hooks.LAST_BREATH, world)
        if world.hero.health <= 0:
            end(world, "death")
    world.fired.clear()


def end(world: World, ending: Ending) -> None:
    run = world.run
    if not run.ending:
        run.ending, run.panel, run.draft = ending, None, None
        run.cause = run.cause if ending == "death" else None
        world.tell(Ended(ending, run.cause))


def rewards(world: World, monster: Monster) -> tuple[int, int]:
    """Experience and gold."""
    if not monster.pays:
        return 0, 0
    rank = "boss_reward" if monster.boss else "elite_reward" if monster.elite else None
    times = world.value(rank) if rank else 1
    gold = hooks.adjusted(hooks.GOLD, world, world.value("kill_gold") * times)
    return world.value("kill_experience") * times, gold


def _pay(world: World, monster: Monster) -> None:
    hero, tally = world.hero, world.run.tally
    experience, gold = rewards(world, monster)
    died = Died(monster.id, monster.kind, monster.cell, experience, gold, monster.boss)
    world.tell(died, monster.cell)
    for good in monster.carries:
        world.drop(good, monster.cell)
    if not monster.pays:
        return
    tally.kills += 1
    tally.elites += monster.elite
    tally.gold += gold
    belongings.add(world, "gold", gold)
    hero.worn = {slot: replace(gear, kills=gear.kills + 1) for slot, gear in hero.worn.items()}
    for pool in hero.pools:
        vitals.restore(world, -(-world.build.sheet[pool] * world.value("kill_mana") // 100), pool)
    vitals.gain_experience(world, experience)
    if monster.elite:
        world.drop(loot.gear(world, f"elite{monster.notes['origin']}"), monster.cell)
    if monster.elite or monster.boss:
        world.drop(Good("shard"), monster.cell)


def _end_boss_fight(world: World, boss: Monster) -> None:
    run, level = world.run, world.level
    run.tally.bosses += 1
    if "untouched" in level.notes:
        world.achieve("untouched")
    for monster in level.monsters:
        if monster.summoner == boss.id:
            wounds.queue_death(world, monster)
    wounds.cancel(world, [each for each in level.telegraphs if each.maker_kind == boss.kind])
    level.shut, level.dark = False, 0
    world.tell(Sealed(False, boss.kind))
    if run.floor == world.value("floors") and not run.endless:
        end(world, "victory")
    if (run.floor - 1) % len(world.book.floors) + 1 in HEART_FLOORS:
        world.drop(Good("heart"), boss.cell)
    if arena := level.arena:
        taken = {thing.cell for thing in level.things}
        free = (cell for cell in arena.cells if world.is_clear(cell) and cell not in taken)
        cell = min(free, key=lambda cell: distance(cell, arena.centre), default=boss.cell)
        world.put("spoils", cell, {n: loot.gear(world, f"boss{n}", least="fine") for n in "ab"})


def _remove(world: World, monster: Monster) -> None:
    level = world.level
    level.monsters = [other for other in level.monsters if other is not monster]
    wounds.cancel(world, [each for each in level.telegraphs if each.maker == monster.id])
    if monster.cell in world.shown:
        level.glimpsed.pop(monster.id, None)
