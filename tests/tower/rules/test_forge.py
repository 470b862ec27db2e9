from itertools import count

import pytest

from tests.tower.rules.stage import Stage, gear
from tower import rules
from tower.rules.events import Forged

RICH = {"gold": 1000, "shard": 9, "heart": 1, "jade": 1}


def anvil(purse=RICH, seed=0, nightmare=0, **fields):
    worn = [gear("classic/iron_sword", "it", **fields)]
    return Stage("@", worn=worn, purse=purse, seed=seed, nightmare=nightmare).at_the_anvil()


def sword(game):
    return game.hero.worn["weapon"]


def forge(game, operation, option=None, request=None):
    revision = sword(game).revision
    game.do("forge", id=operation, uid="it", revision=revision, option=option, request=request)
    return game


def offer(game, operation):
    return next(each for each in game.offers if each.kind == operation)


def after_a(success, operation, **fields):
    """The first seed on which the operation's first offer goes that way."""
    games = (anvil(seed=seed, **fields) for seed in count())
    tried = (game.send(offer(game, operation).intent) for game in games)
    return next(game for game in tried if game.told(Forged)[0].success == success)


def test_enhancing_shows_its_price_and_odds_up_to_six():
    offers = [offer(anvil(plus=n), "enhance") for n in range(7)]
    assert [(o.price.gold, o.odds) for o in offers[:6]] == [
        (15, 100), (30, 100), (45, 80), (60, 65), (75, 50), (90, 40),
    ]  # fmt: skip
    assert offers[6].refusal == "fully_enhanced"
    game = forge(anvil(), "enhance")
    assert (sword(game).plus, game.view.hero.attack, game.hero.purse["gold"]) == (1, 18, 985)


def test_a_stale_or_missing_target_is_refused():
    game = forge(anvil(), "enhance")
    game.refuses("stale_item", "forge", id="enhance", uid="it", revision=0)
    game.refuses("no_such_item", "forge", id="enhance", uid="gone", revision=0)
    game.play("close").refuses("not_here", "forge", id="enhance", uid="it", revision=1)


@pytest.mark.parametrize(
    ("operation", "purse", "code"),
    [
        ("enhance", {"gold": 74}, "no_gold"),
        ("reforge", {"gold": 99}, "no_shard"),
        ("enchant", {"gold": 99, "shard": 1}, "no_shard"),
        ("gem", {"gold": 99}, "no_gem"),
        ("awaken", {"gold": 100}, "no_heart"),
    ],
)
def test_short_funds_spend_and_draw_nothing(operation, purse, code):
    game = anvil(purse, affixes=("keen",), plus=4, kills=15, socket=True)
    option = offer(game, operation).intent.option
    game.refuses(code, "forge", id=operation, uid="it", revision=0, option=option)


def test_a_failed_enhancement_spends_the_gold_keeps_the_item_and_betters_the_odds():
    game = after_a(False, "enhance", plus=5)
    assert (sword(game).plus, sword(game).revision, game.hero.purse["gold"]) == (5, 1, 910)
    assert offer(game, "enhance").odds == 60


def test_a_repeated_request_gets_its_first_answer():
    game = forge(anvil(), "enhance", request="r1")
    first, saved = game.told(Forged), rules.dump(game.run)
    game.do("forge", id="enhance", uid="it", revision=0, request="r1")
    assert (list(game.events), rules.dump(game.run)) == (first, saved)


def test_a_forging_that_was_not_saved_rolls_the_same_again():
    game = anvil(plus=5)
    intent, saved = offer(game, "enhance").intent, rules.dump(game.run)
    lost = rules.apply(game.book, game.run, intent)
    assert rules.dump(game.run) == saved
    assert rules.apply(game.book, rules.load(saved), intent) == lost


def test_reforging_rerolls_holds_one_for_a_second_shard_and_grows_dearer():
    game, seen = anvil(affixes=("keen", "heavy")), set()
    for _ in range(4):
        seen.add(sword(forge(game, "reforge", "keen")).affixes)
    assert {affixes[0] for affixes in seen} == {"keen"}
    assert len(seen) > 1
    assert (game.hero.purse["gold"], game.hero.purse["shard"]) == (1000 - 20 - 30 - 40 - 50, 1)


def test_enchanting_adds_one_of_three_once_and_is_certain_after_a_miss():
    game = after_a(False, "enchant", affixes=("keen",))
    choices = [each for each in game.offers if each.kind == "enchant"]
    assert ([each.odds for each in choices], game.hero.purse["shard"]) == ([100] * 3, 7)
    assert sword(game.send(choices[2].intent)).affixes == ("keen", choices[2].id)
    game.refuses("already_enchanted", "forge", id="enchant", uid="it", revision=2, option="heavy")


@pytest.mark.parametrize("whole", [True, False])
def test_a_replaced_gem_may_crack(whole):
    game = after_a(whole, "gem", socket=True, gem="garnet")
    assert (sword(game).gem, "garnet" in game.hero.purse) == ("jade", whole)
    assert "jade" not in game.hero.purse


def test_awakening_needs_a_proven_item_names_it_and_closes_it():
    for green in ({"plus": 3, "kills": 15}, {"plus": 4, "kills": 14}):
        assert offer(anvil(affixes=("keen",), **green), "awaken").refusal == "not_ready"
    game = forge(anvil(affixes=("keen",), plus=4, kills=15), "awaken", "keen")
    assert game.book.gear_name(sword(game)) == "“Hairsplitter” Iron sword +4"
    assert {offer(game, each).refusal for each in ("reforge", "enchant")} == {"already_awakened"}
