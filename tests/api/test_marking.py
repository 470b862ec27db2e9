"""A program is a bot to everyone, and a player apart from its owner."""

import re

from accounts import blocks
from accounts.models import User
from accounts.services import delete_account
from lobby.games import GAMES
from lobby.history import summary
from lobby.history.listing import Filters
from lobby.rooms import lifecycle
from records.models import Career, MatchRecord
from tests.api.support import update_for, won_by_cog
from tests.lobby.test_pages import client_of
from tests.replays.support import CARDS, time_out
from tests.support.rooms import refusal

BADGED = re.compile(r'Cog</bdi>\s*<span class="pip nw"><svg class="icon i-bot"')


def test_it_is_marked_in_the_room_the_record_the_replay_and_its_profile(party, cog):
    party.come("Cog", "Bo").ask("Cog", "publish", on=True)
    party.type("Cog", "beep")
    reader = client_of(party.users["Bo"])
    pages = [party.page("Bo"), reader.get("/").text]
    assert BADGED.search(party.page(None))
    assert "[机器人] Cog" in party.page("Bo", "zh-hans")
    match = won_by_cog(party)
    paths = ["/history/", f"/players/{cog.user.pk}/"]
    paths += [f"/matches/{match.pk}/{part}" for part in ("", "log.txt")]
    replay = reader.get(f"/matches/{match.pk}/replay/frame/?at=0").json()
    assert BADGED.search("".join(replay["panels"].values()))
    for page in [*pages, *(reader.get(path).text for path in paths)]:
        assert "[Bot] Cog" in page
        assert ">Cog<" not in BADGED.sub("", page)


def test_a_table_of_accounts_and_one_program_is_a_game_with_bots_even_once_it_is_gone(party, cog):
    party.users |= {name: User.objects.create_user(name) for name in ("Bo", "Cy", "Di")}
    party.deal("Ann Bo Cy Di Cog", CARDS)
    delete_account(cog.user)
    party.play("Ann", "kill", 2)
    time_out(party)
    assert MatchRecord.objects.get().unrated == "bots"
    assert set(Career.objects.values_list("with_bots", "rating")) == {(True, None)}
    assert not Filters({"bots": "no"}).plays_of(cog.owner)
    assert summary.summary(cog.owner.pk, GAMES["werewolf"], "en").startswith("With bots")


def test_it_gets_nothing_of_its_owners_seat_and_cannot_take_it_over(party, cog):
    party.deal("Ann Bo", CARDS)
    party.type("Ann", "wolf-whisper", channel="wolves")
    assert cog.post(f"rooms/{party.room.code}/join/").status_code == 200
    update = update_for(party, "Cog")
    assert (update["room"]["you"]["seat"], update["view"]["me"]) == (None, None)
    assert update["choices"] == update["host_choices"] == []
    assert "wolf-whisper" not in str(update)
    assert refusal(party.play, "Cog", "kill", 2) == "not_seated"
    assert refusal(party.ask, "Cog", "volunteer", on=True) == "cannot_substitute"


def test_blocking_or_removing_its_owner_holds_for_it(party, cog):
    party.come("Bo", "Ann")
    blocks.block(party.users["Bo"], cog.owner)
    assert blocks.blocked_by(party.users["Bo"].pk) == {cog.owner.pk, cog.user.pk}
    party.ask("Bo", "kick", member=party.member("Ann").pk)
    assert refusal(lifecycle.join, party.room.pk, cog.user) == "removed"


def test_people_inherit_a_room_before_it_does(party, cog, settings):
    settings.IDLE_HOST_AFTER = 1
    party.come("Ann", "Cog").disconnect("Ann")
    party.wait(8)
    assert party.table.room.host == cog.owner
    party.come("Bo").ask("Ann", "leave")
    assert party.table.room.host == party.users["Bo"]


def test_as_host_it_finds_whom_to_unseat_promote_or_remove_in_its_update(party, cog):
    party.come("Cog", "Bo", "Cy").come("Di", watch=True)
    room = update_for(party, "Cog")["room"]
    member = {it["name"]: it["member"] for it in room["seats"] + room["watchers"]}
    party.ask("Cog", "kick", member=member["Di"])
    party.ask("Cog", "unseat", member=member["Cy"])
    party.ask("Cog", "promote", member=member["Bo"])
    room = update_for(party, "Cog")["room"]
    assert [(it["name"], it["host"]) for it in room["seats"]] == [("Cog", False), ("Bo", True)]
    assert [it["name"] for it in room["watchers"]] == ["Cy"]
    assert refusal(party.ask, "Cog", "kick", member=member["Cy"]) == "host_only"
