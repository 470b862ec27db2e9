import sys
from io import BytesIO, TextIOWrapper

import ifaddr
import pytest
import segno

from accounts.links import lan_origin, shared_origin
from config.server import serving


def adapter(name, address):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])


@pytest.fixture
def on_wifi(monkeypatch, settings):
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
    assert "PUBLIC_URL=http://172.17.0.1:8000" in printed


@pytest.mark.parametrize("encoding", ["cp936", "cp1252", "ascii"])
def test_the_qr_code_is_printed_in_any_encoding(on_wifi, monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", TextIOWrapper(printed := BytesIO(), encoding))
    serving.greet(serving.EVERY_INTERFACE, 8000, None)
    assert printed.getvalue().count(b"\n") > 25


@pytest.mark.parametrize("wifi", ["192.168.178.20", "10.0.0.7", "172.20.10.2"])
@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter #2", "172.18.160.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.19.1"),
        ("TAP-Windows Adapter V9", "192.168.2.6"),
        ("bridge100", "192.168.64.1"),
        ("以太网 2", "192.168.137.1"),
        ("Meta", "198.18.0.2"),
    ],
)
def test_the_wifi_comes_before_a_virtual_network(monkeypatch, settings, wifi, name, address):
    found = [adapter(name, address), adapter("Intel(R) Wi-Fi 6 AX201 160MHz", wifi)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    settings.LISTENS_ON_LAN = True
    assert lan_origin(8000) == f"http://{wifi}:8000"
