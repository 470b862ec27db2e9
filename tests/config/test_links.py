from io import BytesIO

import ifaddr
import pytest
import segno

from accounts.links import shared_origin
from config import serving


@pytest.fixture
def on_wifi(monkeypatch, settings):
    def adapter(name, address):
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])

    found = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", "192.168.1.20"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    settings.LISTENS_ON_LAN = True


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("localhost:8000", "http://192.168.1.20:8000"),
        ("127.0.0.1:8000", "http://192.168.1.20:8000"),
        ("[::1]:8000", "http://192.168.1.20:8000"),
        ("laptop.local:8000", "http://laptop.local:8000"),
    ],
)
def test_links_use_an_address_that_a_phone_can_reach(rf, on_wifi, host, origin):
    assert shared_origin(rf.get("/", HTTP_HOST=host, SERVER_PORT="8000")) == origin


def test_public_url_comes_first_in_the_qr_code_too(client, party, settings, on_wifi):
    settings.PUBLIC_ORIGIN = "https://games.example"
    path = party.come("Ann").room.get_absolute_url()
    expected = BytesIO()
    segno.make_qr(f"https://games.example{path}", error="m").save(
        expected, kind="svg", omitsize=True, dark="#12102b", light="#fff"
    )
    assert client.get(f"{path}qr.svg").content == expected.getvalue()


def test_a_hall_on_loopback_tells_its_host_how_to_let_friends_in(client, db):
    page = client.post("/rooms/new/werewolf/", {"name": "Ann"}, HTTP_HOST="localhost", follow=True)
    assert "Start it with --lan" in page.text


def test_lan_prints_the_address_and_its_qr_code(on_wifi, capsys):
    serving.greet(serving.EVERY_INTERFACE, 8000, None)
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8000/" in printed
    assert "▄" in printed
