"""What a run pays, unlocks and achieves, and that it does so once."""

import pytest
from msgspec.structs import replace

from records import titles
from records.models import Award
from tools.rig.careers import SWORD
from tower import rules, services
from tower.display import art
from tower.models import Run
from tower.progress import looks, settling, tasks
from tower.progress.models import Climber, Entry, Feat, Line, Meeting
from tower.rules.state import Tally
from tower.signals import run_ended


def feats():
    return set(Feat.objects.values_list("key", flat=True))


@pytest.mark.parametrize(
    ("ending", "landing", "pay"),
    [("victory", False, 21), ("retired", True, 14), ("retired", False, 7), ("death", False, 7)],
)
def test_a_run_is_paid_once_however_often_it_is_settled(ann, ending, landing, pay):
    run = ann.end(ending, floor=4, landing=landing, bosses=4, elites=2, met=["ooze"])
    run_ended.send(Run, climb=services.Climb(run), result=run.result)
    tasks.catch_up()
    assert list(Line.objects.values_list("amount", "balance", "run")) == [(pay, pay, run.pk)]
    assert (ann.crystals, Entry.objects.count()) == (pay, 1)
    assert Meeting.objects.get(subject="ooze").runs == 1


def test_a_run_ends_even_if_settling_fails_and_is_paid_later(ann, monkeypatch, caplog):
    with monkeypatch.context() as broken:
        broken.setattr(settling, "_unlock_lore", lambda *arguments: 1 / 0)
        run = ann.end("victory", bosses=2)
    assert "Could not settle" in caplog.text
    assert (run.result.ending, ann.crystals, feats()) == ("victory", 0, set())
    tasks.catch_up()
    assert (ann.crystals, feats(), Entry.objects.get().unlocked) == (9, {"first_light"}, 1)


def test_an_endless_run_is_paid_only_for_what_it_added_even_if_it_began_before_crystals(ann):
    climb = services.Climb(services.go_on(ann.user, ann.end("victory", bosses=9, elites=3).pk))
    climb.run.snapshot = rules.dump(replace(climb.state, at_victory=Tally()))
    ann.end("death", climb.run, floor=12, bosses=11, elites=5)
    assert list(Line.objects.order_by("id").values_list("amount", flat=True)) == [45, 4]


def test_a_chosen_seed_makes_the_same_floors_and_earns_nothing(ann, client):
    seeds = []
    for typed in ("Dusk Hall", " ｄｕｓｋhall ", "４２"):
        client.post("/tower/runs/new/", {"class": "classic/mage", "seed": typed})
        run = ann.end("victory", services.open_run_of(ann.user.pk), bosses=9, weapon=SWORD)
        seeds.append(run.seed)
    ann.end("death", services.go_on(ann.user, run.pk), floor=18, bosses=17)
    assert seeds[0] == seeds[1] != seeds[2] == 42
    assert set(Run.objects.values_list("kind", flat=True)) == {"seeded"}
    assert (ann.crystals, feats(), Climber.objects.get().bequest) == (0, set(), None)
    assert services.highest_nightmare(ann.user.pk) == 0


def test_a_daily_far_above_ones_level_unlocks_only_the_next_and_keeps_no_heirloom(ann):
    ann.end("victory", ann.begin_daily(nightmare=20), bosses=1)
    assert (services.highest_nightmare(ann.user.pk), Climber.objects.get().bequest) == (1, None)
    ann.end("victory", ann.begin(nightmare=0))
    ann.end("victory", ann.begin(nightmare=1))
    assert list(Entry.objects.order_by("id").values_list("unlocked", flat=True)) == [1, None, 2]


def test_all_ten_achievements_give_a_title_and_a_look(ann):
    book = rules.open_book()
    ann.end("retired", floor=8, landing=True, bosses=8, feats=["untouched", "masterwork"])
    ann.end("death", longest_chain=4, reactions=list(book.reactions.values()))
    assert feats() == {"wise_retreat", "untouched", "masterwork", "chain", "alchemist"}
    ann.end("victory", ann.begin_daily(nightmare=25), flasks=0)
    ann.end("victory", ann.begin(archetype="classic/rogue", seed=1))
    ann.end("victory", ann.begin(archetype="classic/mage"))
    assert set(book.achievements) - feats() == {"three_roads", "above_the_clouds"}
    won = ann.end("victory", ann.begin(archetype="classic/rogue"))
    ann.end("death", services.go_on(ann.user, won.pk), floor=18)

    assert feats() == set(book.achievements)
    worded = {titles.text_of(award.code) for award in Award.objects.filter(user=ann.user)}
    assert worded >= {book.name(key) for key in book.achievements}
    assert len(looks.owned(ann.user.pk)) == 10


def test_every_talent_achievement_and_look_has_art_of_its_own():
    book, index = rules.open_book(), art.index()
    kinds = {"talents": book.talents, "achievements": book.achievements, "looks": looks.LOOKS}
    for folder, ids in kinds.items():
        assert [index.get(id) for id in ids] == [f"{folder}/{id}.svg" for id in ids]
