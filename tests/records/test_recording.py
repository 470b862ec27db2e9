from datetime import timedelta
from importlib import import_module
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import call_command

from accounts import exports
from accounts.models import User
from accounts.services import create_guest, delete_account
from lobby.history import summary as typed
from lobby.models import Match
from lobby.signals import match_ended
from records import recording, tasks
from records.models import BoardBias, Career, MatchRecord, Result, SeasonScore
from records.recomputing import recompute
from tests.records.support import accounts, career, finish, ratings

pytestmark = pytest.mark.django_db
NAMES = "Ann Bo Cy Di Ed Fay"


@pytest.fixture
def table(party):
    """Six accounts on the first night. Ann is the wolf."""
    party.users = {user.name: user for user in accounts(NAMES)}
    return party.deal(NAMES, "wolf seer villager villager villager villager", pace="host")


def dawn(party, victim=6):
    party.play("Ann", "kill", victim)
    party.play("Bo", "check", 1)
    party.wait(31)


def exile_the_wolf(party):
    if party.state.phase == "night":
        dawn(party)
    party.type("Ann", "#开始投票")
    for name in ("Bo", "Cy"):
        party.type(name, "#投 1")
    party.type("Ann", "#计票", confirmed=True)
    assert party.table.match.ending == "good"
    return {it.career.user.name: (it.outcome, it.change.change) for it in Result.objects.all()}


def numbers():
    return [
        list(model.objects.order_by("pk").values())
        for model in (Career, Result, BoardBias, SeasonScore)
    ]


def test_a_match_is_entered_once_when_it_ends(table):
    assert not MatchRecord.objects.exists()
    results = exile_the_wolf(table)
    assert results == {"Ann": ("lost", -40)} | dict.fromkeys(NAMES.split()[1:], ("won", 24))
    before, match = numbers(), table.table.match
    match_ended.send(Match, match=match, players=list(match.players.all()))
    recording.catch_up()
    assert numbers() == before


def test_an_aborted_match_counts_for_nothing(table):
    table.ask("Ann", "abort")
    recording.catch_up()
    assert not Career.objects.exists()


def test_leaving_loses_though_ones_side_wins_and_a_substitute_has_no_result(table):
    table.ask("Ed", "leave")
    table.come("Sub", watch=True).ask("Sub", "volunteer", on=True)
    table.ask("Ann", "replace", seat=5, member=table.member("Sub").pk)
    results = exile_the_wolf(table)
    assert (results["Ed"], results["Di"], "Sub" in results) == (("left", -24), ("won", 24), False)
    assert "Won: 0%" in typed.summary(table.users["Ed"].pk, table.table.game, "en")
    assert "not finished" in typed.summary(table.users["Sub"].pk, table.table.game, "en")


def test_the_dead_may_leave(table):
    dawn(table, victim=5)
    table.ask("Ed", "leave")
    assert exile_the_wolf(table)["Ed"] == ("won", 24)


def test_coming_back_undoes_leaving_and_a_host_cannot_hand_out_losses(table):
    table.ask("Ed", "leave")
    table.come("Ed").ask("Ed", "reclaim")
    table.ask("Ann", "kick", member=table.member("Di").pk)
    results = exile_the_wolf(table)
    assert results["Ed"] == results["Di"] == ("won", 24)


def test_only_accounts_without_bots_are_rated_and_bots_are_counted_apart():
    ann, bo, cy, _di = accounts()
    finish([ann, bo, cy, None])
    finish([ann, bo, cy, create_guest("Gus")], "wolf")
    assert list(MatchRecord.objects.values_list("unrated", flat=True)) == ["bots", "guests"]
    assert not Career.objects.exclude(rating=None).exists()
    assert (career(bo).tally.total.won, career(bo, with_bots=True).tally.total.won) == (0, 1)


def test_streaks_splits_and_their_titles():
    users = accounts()
    for ending in ["good"] * 3 + ["draw"] + ["good"] * 2 + ["wolf", "good"]:
        finish(users, ending)
    finish(users[1:] + users[:1])
    tally = career(users[1]).tally
    assert (tally.streak, tally.best_streak, tally.drawn, tally.total.percent) == (0, 5, 1, 67)
    assert {camp: it.percent for camp, it in tally.camps.items()} == {"good": 75, "wolf": 0}
    assert {award.key for award in users[1].awards.all()} == {"hall.first_win", "hall.streak"}


def test_recomputing_gives_the_same_numbers_after_a_deletion_and_mends_wrong_ones():
    users = accounts()
    for turn in range(6):
        finish(users[turn % 4 :] + users[: turn % 4], ["good", "wolf", "good"][turn % 3])
    finish(users, "traitor", "damned", ("traitor", "victim", "victim", "victim"))
    kept = ratings(users[1:])
    delete_account(users[0])
    right = numbers()
    call_command("recompute_ratings", stdout=(said := StringIO()))
    assert said.getvalue() == "Rated matches: 7. Rows corrected: 0.\n"
    Career.objects.update(rating=1, best_rating=2, rated_games=3)
    Result.objects.update(working=None)
    BoardBias.objects.update(learned={})
    SeasonScore.objects.update(points=999)
    recompute()
    assert (numbers(), ratings(users[1:])) == (right, kept)


def test_the_admin_shows_every_record_and_recomputes(client, monkeypatch):
    finish(users := accounts())
    client.force_login(User.objects.create_superuser("Root"))
    for model in apps.get_app_config("records").get_models():
        page = f"/admin/records/{model._meta.model_name}/"
        assert client.get(page).status_code == 200
        assert client.get(f"{page}{model.objects.first().pk}/change/").status_code == 200
    Career.objects.update(rating=1)
    monkeypatch.setattr(tasks.recompute, "delay", tasks.recompute)
    action = {"action": "recompute", "_selected_action": career(users[0]).pk}
    client.post("/admin/records/career/", action)
    assert ratings(users) == [1460, 1540, 1540, 1540]


def test_matches_from_before_the_upgrade_are_entered_first_and_in_order(clock):
    users, long_ago = accounts(), clock.now - timedelta(days=200)
    second = finish(users, at=long_ago + timedelta(hours=1), announce=False)
    first = finish(users, "wolf", at=long_ago, announce=False)
    import_module("records.migrations.0003_earlier_matches").queue_earlier_matches(apps, None)
    third = finish(users)
    tasks.keep_up()
    assert [it.match for it in MatchRecord.objects.order_by("pk")] == [first, second, third]
    assert SeasonScore.objects.exclude(place=None).count() == 4


def test_a_fault_in_the_records_does_not_cost_the_table_its_ending(table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(recording.table_titles, "earned_by", lambda career: 1 / 0)
        assert exile_the_wolf(table) == {}
    tasks.keep_up()
    assert ratings([table.users["Ann"]]) == [1460]


def test_the_download_holds_ones_own_records():
    finish(users := accounts())
    data = exports.download(users[1])
    assert [title["key"] for title in data["profile"]["titles"]] == ["hall.first_win"]
    (played,), (result,), (season,) = data["records"].values()
    assert (played["rating"], result["rating_change"]["change"], season["points"]) == (1540, 40, 50)
