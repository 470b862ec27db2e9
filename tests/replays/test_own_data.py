"""What a download holds of matches, and what the others keep when an account is deleted."""

import json
from importlib import import_module
from unittest.mock import Mock

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder

from accounts import exports
from lobby.matches import albums
from lobby.models import ChatLine, Player
from pictures.models import Album
from tests.lobby.test_pages import client_of
from tests.replays.support import Watcher, finished, short_game


def download(user):
    parts = {name: exports.PARTS[name](user) for name in ("matches", "chat", "rooms")}
    return json.loads(json.dumps(parts, cls=DjangoJSONEncoder))


def test_a_download_has_a_match_and_ones_own_words_only_once_it_is_over(party):
    party.come("Ann").type("Ann", "before-the-deal")
    ann = short_game(party).users["Ann"]
    early = download(ann)
    assert (early["matches"], [line["text"] for line in early["chat"]]) == ([], ["before-the-deal"])
    party.wait(31)
    whole = download(ann)
    assert [line["text"] for line in whole["chat"]] == ["before-the-deal", "wolf-whisper"]
    (match,) = whole["matches"]
    assert (match["role"], match["won"], match["ending"]) == ("wolf", True, "wolf")
    assert [(it["name"], it["role"], it["bot"]) for it in match["table"][1:3]] == [
        ("Bo", "seer", False),
        ("Ember", "villager", True),
    ]
    assert [room["code"] for room in whole["rooms"]["hosted"]] == [party.room.code]
    assert download(party.users["Eye"])["matches"] == []


def test_a_deleted_account_leaves_a_nameless_seat_in_a_whole_match(party, drawn):
    match, bo = finished(party), party.users["Bo"]
    path, ann, avatar = match.get_absolute_url(), client_of(party.users["Ann"]), bo.avatar
    client_of(bo).post(f"{path}share/")
    albums.draw(Album.objects.get().pk)
    ann.get(f"{path}preview/en.png")
    assert ">Bo<" in Watcher(match, party.users["Ann"], at=2).log  # and now its timeline is kept

    bo.delete()
    assert not Album.objects.exists()
    faces = str(list(ChatLine.objects.values_list("face")))
    assert ("'Bo'" in faces, avatar in faces) == (False, False)
    for route in ("", "log.txt", "pictures/1/", "replay/?at=2", "replay/frame/?as=2&at=5"):
        text = ann.get(path + route).text
        assert "Deleted account" in text, route
        assert not [it for it in (">Bo<", "2 Bo", "Bo\\u003C", avatar) if it in text], route
    god = Watcher(match, party.users["Ann"], at=2)
    assert ("table-talk" in god.log, "Bot" in god.panels["face-2"]) == (True, False)
    assert "已注销用户" in ann.get(path, HTTP_ACCEPT_LANGUAGE="zh-CN").text
    assert "5 seats · 3 bots" in ann.get("/history/").text

    drawn.clear()
    albums.draw(Album.objects.get().pk)
    ann.get(f"{path}preview/en.png")
    assert drawn[0][1].faces[1].name == drawn[1][0].cards[1].name == "Deleted account"


def test_an_upgrade_takes_off_the_names_of_accounts_deleted_before_it(party):
    finished(party)
    for model in (ChatLine, Player):
        model.objects.filter(user=party.users["Bo"]).update(user=None)
    albums_then = Mock()  # a later migration has dropped their table
    then = Mock(get_model=lambda *key: albums_then if "Album" in key else apps.get_model(*key))
    import_module("lobby.migrations.0005_forget_deleted_accounts").forget(then, None)
    names = {face["name"] for face in ChatLine.objects.values_list("face", flat=True)}
    assert names == {"Ann", "Eye", "Deleted account"}
