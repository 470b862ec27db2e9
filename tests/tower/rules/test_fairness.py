"""Play changes no later roll, and the view holds nothing that fog hides."""

from itertools import islice, pairwise

import pytest
from msgspec import json
from msgspec.structs import astuple, replace

from tests.tower.rules.stage import Stage, book_with, gear
from tower import rules
from tower.bots import BOTS
from tower.rules import Intent, Options, places
from tower.rules.geometry.grid import FOG, WALL, around, at, painted
from tower.rules.world import World

BOOK = rules.open_book()


def played(bot, secret, seed=3, archetype="classic/mage", book=BOOK):
    """Each state of a run, with the intent that led to it."""
    run, bot = rules.start(book, Options(archetype), seed, secret).run, BOTS[bot](book)
    while not run.ending:
        intent = bot.decide(rules.screen(book, run))
        run = rules.apply(book, run, intent).run
        yield run, intent


@pytest.fixture(scope="module")
def careful():
    return [run for run, _ in islice(played("smart", secret=1), 300)]


def all_that_is_shown(run):
    screen = rules.screen(BOOK, run)
    inspections = [screen.inspect(id) for id in range(60)]
    appraisals = [screen.inspect_item(id) for id in range(60)]
    return json.encode([screen.view, screen.panel(), screen.inventory(), inspections, appraisals])


def test_different_play_meets_the_same_floors_wares_and_drafts(careful):
    def future(run):
        world = World(BOOK, run := rules.load(rules.dump(run)))
        run.floor, run.hero.runes = 4, []
        places.rest_on_landing(world)
        offered = [offer.id for offer in rules.panel(BOOK, run).offers if offer.kind == "rune"]
        wares = run.level.things[-1].goods
        places.climb(world)
        return offered, wares, run.level

    careless = next(islice(played("random", secret=2), 80, None))[0]
    assert careless.dice != careful[-1].dice
    assert future(careless) == future(careful[-1])


def test_an_elites_drop_does_not_depend_on_the_order_of_kills():
    def drops(script):
        game = Stage("S@S")
        for id in (1, 2):
            game.set(id, health=1, elite=True, notes={"origin": id})
        return {t.cell: t.goods for t in game.play(script).run.level.things if t.goods["it"].gear}

    assert drops("left right") == drops("right left")
    assert len(drops("left right")) == 2


def test_redealing_what_fog_hides_changes_nothing_that_is_shown(careful):
    on_floors = [run for run in careful[::23] if run.level.place == "floor" and not run.draft]
    assert len(on_floors) > 8
    for run in on_floors:
        world = World(BOOK, other := rules.load(rules.dump(run)))
        level = other.level
        other.seed, other.dice = 99, replace(other.dice, seed=99)
        # A gap in a seen wall is seen too, so only cells that touch no known ground are redealt.
        ground = [cell for cell, tile in enumerate(level.known) if tile not in (FOG, WALL)]
        hidden = set(range(len(level.tiles))).difference(ground, *map(around, ground))
        level.tiles = painted(level.tiles, hidden, WALL)
        level.things = [thing for thing in level.things if thing.seen]
        for monster in level.monsters:
            if monster.cell not in world.lit:
                monster.health, monster.kind, monster.mark = 1, "hexstone", "fire"
        assert all_that_is_shown(other) == all_that_is_shown(run)


def test_a_glance_tells_a_bot_no_more_than_the_view(careful):
    for run in careful[::5]:
        view, summary = (screen := rules.screen(BOOK, run)).view, screen.summary
        stirring = any(m.mood in ("awake", "homing") for m in view.monsters.values())
        calm = not (stirring or view.telegraphs or view.panel)
        counts = len(view.things), len(view.monsters)
        assert astuple(summary) == (view.hero.cell, view.hero.health, *counts, calm)


def test_what_happens_out_of_sight_is_not_told():
    game = Stage("@.......S.").set(1, mood="homing", post=at(10, 1)).play("wait")
    assert (game[1].mood, len(game.events), game.view.monsters) == ("resting", 1, {})


def test_a_resting_monster_is_remembered_as_it_was_seen():
    game = Stage(".@....S").play("left").set(1, health=1)
    assert (game.view.monsters[1].lit, game.view.monsters[1].health) == (False, 100)


def test_a_hexstone_is_remembered_even_if_it_was_awake():
    view = Stage(".@....X").set(1, mood="awake").play("wait left").view
    assert (view.monsters[1].lit, at(5, 1) in view.hazards) == (False, True)


def test_looking_draws_nothing(careful):
    before = rules.dump(run := careful[60])
    all_that_is_shown(run)
    assert rules.dump(run) == before


@pytest.mark.parametrize(
    ("drawing", "archetype"),
    [("@S", "warrior"), ("@S", "rogue"), ("@H", "mage"), ("@G", "warrior"), ("@X", "rogue")],
)
def test_the_previewed_cost_is_what_a_luckless_fight_costs(drawing, archetype):
    game = Stage(drawing, archetype, runes=["third_bell", "hoarfrost"]).dice(*[100] * 99)
    shown = game.view.monsters[1]
    game.play("right " * shown.hits)
    assert (game.run.tally.kills, game.lost) == (1, shown.cost)


def test_a_telegraph_shows_what_it_will_cost():
    game = Stage("@..A ....", worn=[gear("tower/ash_mantle")]).set(1, mark="frost").play("wait")
    (bolt,), health = game.view.telegraphs.values(), game.hero.health
    assert bolt.damage == health - game.play("wait").hero.health == 8


def test_a_banner_out_of_sight_does_not_spoil_a_preview():
    game = Stage("@S#S").set(2, elite=True, affixes=("bannered",))
    assert rules.inspect(game.book, game.run, 1).taken == game.play("right").lost == 15


def test_a_fatal_fight_and_a_fatal_blow_are_flagged():
    game = Stage()
    game.hero.health = 16
    assert (game.view.monsters[1].danger, game.view.moves["right"].caution) == (4, None)
    game.hero.health = 15
    assert game.view.moves["right"].caution == "fatal"


def test_a_step_into_a_telegraph_wants_a_second_press():
    moves = Stage(".@..A .....").play("wait").view.moves
    assert (moves["left"].caution, moves["down"].caution) == ("telegraph", None)


def test_inspecting_names_the_reaction_whom_it_reaches_and_what_would_save_a_hit():
    game = Stage("@SS", worn=[gear("classic/oak_staff", gem="citrine")]).set(1, mark="fire")
    seen = rules.inspect(game.book, game.run, 1)
    assert (seen.dealt, seen.taken, seen.reaction, seen.reaches) == (22, 15, "overload", (2,))
    assert rules.inspect(game.book, game.run, 2).saves_a_hit == 2


def test_following_the_changes_ends_where_a_fresh_view_does(careful):
    def merged(data, patch):
        if not isinstance(patch, dict):
            return patch
        data = data if isinstance(data, dict) else {}
        both = data | {key: merged(data.get(key), value) for key, value in patch.items()}
        return {key: value for key, value in both.items() if value is not None}

    views = [rules.view(BOOK, run) for run in careful[::2]]
    followed = merged({}, rules.as_json(views[0]))
    for old, new in pairwise(views):
        followed = merged(followed, rules.changes(old, new))
        assert followed == merged({}, rules.as_json(new))


@pytest.mark.parametrize("archetype", BOOK.rules.archetypes)
@pytest.mark.parametrize("bot", ["naive", "random"])
def test_a_journal_replays_to_the_same_state(bot, archetype):
    steps = list(islice(played(bot, 5, seed=len(archetype), archetype=archetype), 200))
    journal = [rules.read_intent(json.decode(json.encode(intent))) for _, intent in steps]
    first = rules.start(BOOK, Options(archetype), len(archetype), 5).run
    assert rules.dump(rules.replay(BOOK, first, journal)) == rules.dump(steps[-1][0])


def test_the_smart_bot_wins_a_short_run_that_replays_to_the_same_score():
    patch = {"Target": "tower/tuning", "Set": {"Values.floors": 2, "Values.attack_percent": 70}}
    book = book_with({"Id": "short", "Depends": ["tower_pack"], "Patches": [patch]})
    steps = list(played("smart", 1, book=book))
    first = rules.start(book, Options("classic/mage"), 3, 1).run
    outcome = rules.outcome(book, rules.replay(book, first, [intent for _, intent in steps]))
    assert (outcome.ending, outcome) == ("victory", rules.outcome(book, steps[-1][0]))
    assert Intent("set_out") == steps[0][1]
