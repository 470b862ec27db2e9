"""Static files, compressed pages, and the home screen."""

import gzip
from io import BytesIO

import pytest
from asgiref.sync import async_to_sync
from channels.testing import HttpCommunicator
from django.templatetags.static import static
from PIL import Image

from accounts.models import SiteSettings
from config.bootstrap import paths
from config.web import static_files

GZIP = {"Accept-Encoding": "gzip"}


async def no_page(scope, receive, send):
    await send({"type": "http.response.start", "status": 404, "headers": []})
    await send({"type": "http.response.body", "body": b""})


@async_to_sync
async def fetch(path, **headers):
    sent = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    answer = await HttpCommunicator(
        static_files.ahead_of(no_page), "GET", path, b"", sent
    ).get_response(9)
    return answer["status"], {n.decode(): v.decode() for n, v in answer["headers"]}, answer["body"]


def test_a_file_comes_compressed_and_may_be_kept_for_good():
    _, headers, body = fetch(static("lobby/room.js"), accept_encoding="gzip, deflate")
    assert gzip.decompress(body) == (paths.ASSETS / "static/lobby/room.js").read_bytes()
    assert headers["content-type"].startswith("text/javascript")
    assert "immutable" in headers["cache-control"]
    assert fetch(static("lobby/room.js"))[2] == gzip.decompress(body)


@pytest.mark.parametrize("root", ["/static/", "/static/0123ab/"])
def test_under_another_version_or_none_it_is_served_but_checked_each_time(root):
    status, headers, _ = fetch(f"{root}admin/css/base.css")
    assert (status, headers["cache-control"]) == (200, "no-cache")
    assert fetch(f"{root}admin/css/base.css", if_none_match=headers["etag"])[0] == 304


@pytest.mark.parametrize("name", ["", "hall", "no.css", "../run", "hall/../../run", "a%00b"])
def test_nothing_else_is_served(name):
    assert fetch(f"/static/{name}")[0] == 404


def test_a_changed_file_changes_the_version(tmp_path, monkeypatch):
    monkeypatch.setattr(static_files, "folders", lambda: [tmp_path])
    versions = []
    for text in ("one", "two", "one"):
        (tmp_path / "a.js").write_text(text)
        versions.append(static_files.version.__wrapped__())
    assert versions[0] == versions[2] != versions[1]


def test_a_page_is_compressed_unless_its_length_could_tell_a_secret(client, db):
    led_here = GZIP | {"Sec-Fetch-Site": "cross-site"}
    assert client.get("/", headers=led_here)["Content-Encoding"] == "gzip"  # an invitation's link
    client.post("/register/", {"name": "Ann", "password": "lantern-light"})
    shows_a_token = client.post("/account/bots/", {"name": "Cog"}, headers=GZIP)
    assert "readonly" in shows_a_token.text
    assert not client.get("/account/", headers=led_here).has_header("Content-Encoding")
    assert client.get("/account/", headers=GZIP)["Content-Encoding"] == "gzip"


@pytest.mark.parametrize(("language", "name"), [("en", "Owl Hall"), ("zh-hans", "枭馆")])
def test_the_manifest_bears_the_halls_name_in_the_pages_language(client, db, language, name):
    SiteSettings.objects.create(name="Owl Hall", name_in_chinese="枭馆")
    address = f"/app/{language}.webmanifest"
    assert f'href="{address}"' in client.get("/", headers={"Accept-Language": language}).text
    assert client.get(address).json()["name"] == name


def test_icons_have_their_stated_size_and_a_maskable_one_fills_it(client, db):
    icons = client.get("/app/en.webmanifest").json()["icons"]
    assert len(icons) == 4
    for icon in icons:
        picture = Image.open(BytesIO(client.get(icon["src"]).content))
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert picture.getpixel((0, 0))[3] == (255 if icon["purpose"] == "maskable" else 0)
    assert client.get("/app/any-9999.png").status_code == 404
