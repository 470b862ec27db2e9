import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.services import create_guest
from lobby.games import SOLO_GAMES
from lobby.models import Match, Player, Room
from tests.lobby.test_pages import client_of


@pytest.fixture
def ann(db):
    return create_guest("Ann")


def played(user, role, camp, won, day=1, hour=12, game="werewolf", ending="wolf", other=None, **me):
    room, _ = Room.objects.get_or_create(code="ROOM")
    at = datetime(2026, 3, day, hour, tzinfo=UTC)
    match = Match.objects.create(
        room=room, game=game, format=1, bot_seed=0, clock_zero=0, started_at=at, ended_at=at
    )
    Match.objects.filter(pk=match.pk).update(ending=ending)
    Player.objects.create(match=match, seat=1, user=user, role=role, camp=camp, won=won, **me)
    Player.objects.create(match=match, seat=2, user=other, bot_number=None if other else 0)
    return str(match.pk)


def listed(reply):
    return re.findall('href="/matches/([^/]+)/"', reply.text)


def test_each_filter_narrows_the_list(ann):
    bo, cy = User.objects.create_user("Straße"), create_guest("Cy")
    a = played(ann, "wolf", "wolf", True, day=1, other=bo)
    b = played(ann, "seer", "good", False, day=2, hour=20)
    c = played(ann, "cupid", "wolf", False, day=3, ending="draw", other=cy)
    d = played(ann, "traitor", "traitor", True, day=4, game="damned", ending="traitor", other=bo)
    e = played(ann, "wolf", "wolf", True, day=5, was_replaced=True)
    played(bo, "wolf", "wolf", True, other=cy)
    client = client_of(ann)
    for query, expected in {
        "": [e, d, c, b, a],
        "game=damned": [d],
        "result=won": [d, a],
        "result=lost": [b],
        "result=drawn": [c],
        "result=replaced": [e],
        "role=wolf": [e, a],
        "camp=wolf": [e, c, a],
        "bots=yes": [e, b],
        "bots=no": [d, c, a],
        "with=%20STRASSE": [d, a],
        "with=ｃｙ": [c],
        "with=Ann": [],
        "since=2026-03-02&until=２０２６-03-03": [c, b],
        "since=2026-03-03&until=2026-03-03&zone=Asia/Shanghai": [c, b],
        "since=2026-03-03&until=2026-03-03&zone=../nowhere": [c],
        "game=werewolf&result=won&with=Straße": [a],
    }.items():
        assert listed(client.get(f"/history/?{query}")) == expected, query


def test_a_bad_filter_is_explained(ann):
    played(ann, "wolf", "wolf", True)
    client = client_of(ann)
    for query, message in {
        "since=soon": "Enter a valid date",
        "until=9999-12-31": "Enter a valid date",
        "since=2026-03-02&until=2026-03-01": "comes before the first",
        "role=king": "Select a valid choice",
        "with=" + "x" * 21: "20 characters at most",
        "with=a%00b": "Null characters",
    }.items():
        reply = client.get(f"/history/?{query}")
        assert (message in reply.text, listed(reply)) == (True, []), query


def test_pages_keep_the_filter_and_make_the_same_queries_however_many_games(ann):
    client, wins = client_of(ann), [played(ann, "wolf", "wolf", True)]
    with CaptureQueriesContext(connection) as few:
        client.get("/history/?result=won")
    queries = len(few)
    for number in range(24):
        wins.insert(0, played(ann, "wolf", "wolf", True, other=create_guest(f"G{number}")))
    played(ann, "seer", "good", False)
    with CaptureQueriesContext(connection) as many:
        first = client.get("/history/?result=won")
    assert len(many) == queries
    assert not any("COUNT(" in query["sql"] for query in many)
    older = re.search('rel="next" href="(.+?)"', first.text)[1].replace("&amp;", "&")
    second = client.get(f"/history/{older}")
    assert listed(first) + listed(second) == wins
    assert 'rel="next"' not in second.text
    assert "no older games" in client.get("/history/", {"page": "9" * 30}).text


def test_a_solo_game_names_its_own_tab(ann, monkeypatch):
    monkeypatch.setitem(SOLO_GAMES, "tower", replace(SOLO_GAMES["tower"], history="account"))
    assert re.search(
        'history-tabs.*href="/account/".*The Tower', client_of(ann).get("/history/").text, re.S
    )
