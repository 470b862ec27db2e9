"""HTTP: what a token may read, and in what pages."""

import pytest

from accounts.models import User
from api.views import matches
from lobby.models import Share
from records.models import Career
from tests.api.conftest import Program
from tests.api.support import won_by_cog
from tests.lobby.test_pages import client_of
from tests.replays.support import finished, short_game


@pytest.mark.parametrize("opened", ["private", "shared", "public"])
def test_a_match_opens_to_a_bot_as_to_any_stranger_though_its_owner_played(party, cog, opened):
    match = finished(party, public=opened == "public")
    if opened == "shared":
        Share.objects.create(match=match)
    page = client_of(User.objects.create_user("Zed")).get(f"/matches/{match.pk}/log.txt")
    log = cog.get(f"matches/{match.pk}/log/")
    assert log.status_code == page.status_code == (404 if opened == "private" else 200)
    assert cog.get(f"matches/{match.pk}/").status_code == page.status_code
    for words in ("table-talk", "wolf-whisper", "gallery-gossip"):
        expected = (opened, words) == ("public", "table-talk")
        assert (words in log.text) == (words in page.text) == expected
    assert cog.get("matches/").json()["results"] == []


def test_a_running_match_is_closed_even_from_inside_its_public_room(party, cog):
    match = short_game(party, public=True).come("Cog").table.match
    assert {cog.get(f"matches/{match.pk}/{it}").status_code for it in ("", "log/")} == {404}
    (listed,) = cog.get("rooms/").json()["results"]
    assert (listed["playing"], listed["people"], listed["bots"]) == (True, 2, 3)


def every_page(program, path):
    pages = [program.get(path).json()]
    while pages[-1]["next"]:
        pages.append(program.client.get(pages[-1]["next"]).json())
    return [page["results"] for page in pages]


def test_the_pages_of_a_log_add_up_to_it(party, cog, monkeypatch):
    match = won_by_cog(party)
    (whole,) = every_page(cog, f"matches/{match.pk}/log/")
    monkeypatch.setattr(matches, "LINES_PER_PAGE", 3)
    pages = every_page(cog, f"matches/{match.pk}/log/")
    assert len(pages) > 1
    assert [line for page in pages for line in page] == whole
    first = cog.get(f"matches/{match.pk}/").json()["seats"][0]
    assert (first["name"], first["bot"], first["role"], first["won"]) == ("Cog", True, "wolf", True)


def test_a_board_is_paged_best_first(cog):
    users = User.objects.bulk_create(User(username=f"p{n}", name=f"P{n}") for n in range(30))
    Career.objects.bulk_create(
        Career(user=user, game="werewolf", with_bots=False, rating=1000 + n)
        for n, user in enumerate(users)
    )
    first, second = every_page(cog, "boards/werewolf/")
    assert (len(first), first[0]["rating"], second[-1]["place"]) == (25, 1029, 30)
    season = cog.get("boards/werewolf/").json()["seasons"][0]["id"]
    assert cog.get("boards/werewolf/", season=season).json()["season"] == season
    for kind in ("daily", "season", "all-time", "endless"):
        assert cog.get(f"boards/tower/{kind}/").json()["results"] == []


def test_bad_input_gets_a_refusal_in_json(party, cog):
    def refused(response):
        return response.status_code, response.json()["refused"]

    raw = cog.client.post("/api/v1/rooms/", b"\xff{", content_type="application/json")
    assert refused(raw) == refused(cog.post("rooms/", gaem="werewolf")) == (400, "malformed")
    assert refused(cog.get("matches/", since="soon")) == (400, "malformed")
    assert refused(cog.post("rooms/", game="damned", bots_up_to=99)) == (400, "table_size")
    assert refused(cog.post("rooms/", game="damned", options={"x": "y"})) == (400, "bad_options")
    assert refused(cog.post("me/")) == (405, "bad_method")
    for path in ("nothing/", "boards/chess/", "boards/tower/x/", f"players/{10**30}/"):
        assert refused(cog.get(path)) == (404, "not_found")
    assert refused(cog.post("rooms/NOWHERE/join/")) == (404, "not_found")
    assert cog.get("me/").json()["rooms"] == []


def test_a_room_is_joined_by_its_code_however_it_is_typed(party, cog):
    code = cog.post("rooms/", game="damned").json()["code"]
    gear = Program(cog.owner, "Gear")
    assert gear.post(f"rooms/{code.lower()}/join/").json()["code"] == code
    assert [room["code"] for room in gear.get("me/").json()["rooms"]] == [code]
    assert [game["game"] for game in gear.get("games/").json()["games"]] == ["werewolf", "damned"]
