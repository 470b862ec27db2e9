"""Uploading, enabling and removing packs."""

import html
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from threading import Barrier

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from accounts.models import User
from rpgrules import services, shelf
from rpgrules.engine import CLASSIC, PackError, Refused
from rpgrules.models import Pack
from tests.rpgrules.packs import FROST, pack, patch, saved

pytestmark = pytest.mark.django_db
PACKS = "/admin/rpgrules/pack/"
CHILD = pack("child", ["frost"], Shops=[{"Id": "shop", "Stock": ["frost/tea"]}])


@pytest.fixture
def admin(client):
    client.force_login(User.objects.create(username="root", is_staff=True, is_superuser=True))
    return client


def stored(data):
    return services.upload(saved(data), "pack.json")


def enabled(data):
    services.enable(row := stored(data))
    return Pack.objects.get(pk=row.pk)


def loaded(base=shelf.RULEBOOK):
    return [each.id for each in shelf.current(base).rules.packs][1:]


def upload(client, content):
    file = SimpleUploadedFile("mine.json", content)
    return html.unescape(client.post(f"{PACKS}add/", {"file": file}, follow=True).text)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"Id": "mod",\n}', "pack mine.json › line 1 › column 13"),
        (saved(patch("hp", Set={"Formula": "vti"})), "Did you mean “vit”?"),
        (saved(CHILD), "“frost” is not loaded"),
        (b" " * (2**20 + 1), "1 MiB at most"),
        (b"", "The file is empty."),
        (CLASSIC.encode(), "Another pack has the id"),
    ],
    ids=range(6),
)
def test_a_faulty_upload_shows_its_errors_and_is_not_stored(admin, content, message):
    assert message in upload(admin, content)
    assert not Pack.objects.exists()


def test_an_upload_shows_its_changes_and_waits_to_be_enabled(admin):
    for _ in range(2):
        page = upload(admin, saved(FROST))
    assert "<del>max(1, raw - armour)</del> → <ins>max(0, raw - armour)</ins>" in page
    assert loaded() == []
    address = f"{PACKS}{Pack.objects.get().pk}/change/"
    assert "frost/witch" in admin.post(address, {"enable": "1"}, follow=True).text
    assert loaded() == ["frost"]
    assert admin.get(f"{address}?download").json() == FROST
    admin.post(address, {"disable": "1"})
    assert loaded() == []


def test_a_new_version_takes_the_old_ones_place_and_can_be_taken_back():
    old, _other = enabled(patch("hp", Set={"Name": "Old"})), enabled(pack("other"))
    new = stored(patch("hp", Set={"Name": "New"}))
    for version, name in ((new, "New"), (old, "Old")):
        assert services.examine(version)[1].rules.stats["hp"].name == name
        assert shelf.current().rules.stats["hp"].name != name
        services.enable(version)
        assert (shelf.current().rules.stats["hp"].name, loaded()) == (name, ["mod", "other"])


def test_a_pack_that_another_needs_cannot_be_disabled_replaced_or_deleted(admin):
    hollow, frost, child = stored(pack("frost")), enabled(FROST), enabled(CHILD)
    with pytest.raises(Refused, match="disable them first: child"):
        services.disable(frost)
    with pytest.raises(PackError, match="pack child"):
        services.enable(hollow)
    assert admin.post(f"{PACKS}{frost.pk}/delete/", {"post": "yes"}).status_code == 403
    services.delete(frost)
    assert loaded() == ["frost", "child"]
    assert "frost/witch" in admin.get(f"{PACKS}{frost.pk}/change/").text

    services.disable(child)
    services.disable(frost)
    admin.post(f"{PACKS}{frost.pk}/delete/", {"post": "yes"})
    with pytest.raises(Refused, match="deleted"):
        services.enable(frost)
    page = admin.post(f"{PACKS}{child.pk}/change/", {"enable": "1"}, follow=True).text
    assert ("was not enabled" in page, loaded()) == (True, [])


@pytest.mark.django_db(transaction=True)
def test_of_clashing_packs_enabled_at_once_only_one_gets_in():
    rivals = [stored(pack(id, Items=[{"Id": "same"}])) for id in "abcd"]
    start = Barrier(len(rivals))

    def attempt(rival):
        start.wait(10)
        with closing(connection), suppress(PackError):
            services.enable(rival)

    with ThreadPoolExecutor(len(rivals)) as threads:
        list(threads.map(attempt, rivals))
    assert Pack.objects.enabled().count() == 1


@pytest.mark.parametrize("source", ["{", '{"Id": "frost", "Retired": 1}'])
def test_a_stored_pack_that_no_longer_loads_is_left_out_with_those_that_need_it(admin, source):
    frost, _child, _other = enabled(FROST), enabled(CHILD), enabled(pack("other"))
    assert loaded() == ["frost", "child", "other"]
    Pack.objects.filter(pk=frost.pk).update(source=source, digest="as another process left it")
    assert loaded() == ["other"]
    assert admin.get("/rulebook/builder/").status_code == 200
    assert admin.get(PACKS).text.count("left out because of errors") == 2
    assert "does not load" in admin.get(f"{PACKS}{frost.pk}/change/").text
    services.disable(frost)
    assert list(shelf.current().left_out) == ["child"]


def test_a_game_gets_the_halls_packs_over_its_own_without_those_that_clash():
    enabled(FROST)
    enabled(pack("rival", Items=[{"Id": "rune"}]))
    game = shelf.Base((CLASSIC, saved(pack("game", Items=[{"Id": "rune"}])).decode()))
    assert (loaded(game), loaded()) == (["game", "frost"], ["frost", "rival"])


def test_staff_who_may_only_view_can_change_nothing(client):
    address = f"{PACKS}{stored(FROST).pk}/"
    assert client.get(f"{address}change/").status_code == 302
    client.force_login(user := User.objects.create(username="helper", is_staff=True))
    assert client.get(f"{address}change/").status_code == 403
    user.user_permissions.add(Permission.objects.get(codename="view_pack"))
    assert client.get(f"{address}change/").status_code == 200
    for page in (f"{PACKS}add/", f"{address}change/", f"{address}delete/"):
        assert client.post(page, {"enable": "1", "post": "yes"}).status_code == 403
