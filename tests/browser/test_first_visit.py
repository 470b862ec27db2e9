"""What a browser with an empty cache receives. Run with -s to see the figures."""

import pytest
from playwright.sync_api import expect

from tests.support.sockets import Caller

MOST_BYTES = 200_000


def weigh(page, address, shown):
    """In bytes on the wire, headers and socket messages included: the Tower's art, and the rest."""
    addresses, sizes, messages = {}, {}, []
    tools = page.context.new_cdp_session(page)
    for event, note in {
        "requestWillBeSent": lambda it: addresses.update({it["requestId"]: it["request"]["url"]}),
        "loadingFinished": lambda it: sizes.update({it["requestId"]: it["encodedDataLength"]}),
        "webSocketFrameReceived": lambda it: messages.append(it["response"]["payloadData"]),
    }.items():
        tools.on(f"Network.{event}", note)
    tools.send("Network.enable")
    page.goto(address)
    expect(page.locator(shown).first).to_be_visible()
    page.wait_for_load_state("networkidle")
    art = sum(size for key, size in sizes.items() if "/tower/art/" in addresses[key])
    rest = sum(sizes.values()) - art + len("".join(messages).encode())
    print(f"{shown}: {rest:,} bytes and {art:,} of the Tower's art, in {len(sizes)} requests")
    return art, rest


def test_the_home_page_is_light_and_offers_itself_to_a_home_screen(hall, visitor):
    page = visitor("", fresh=True).page
    assert 30_000 < sum(weigh(page, hall.url, ".hero")) < MOST_BYTES
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["display"]) == ([], "kStandalone")
    assert found["manifest"]["startUrl"] == f"{hall.url}/"


@pytest.mark.parametrize(
    ("game", "size", "shown"), [("werewolf", 18, ".seat"), ("damned", 9, ".tile")]
)
def test_a_games_largest_table_is_light(hall, visitor, game, size, shown):
    ann = Caller(hall.url).open_room("Ann", game)
    with ann.socket:
        assert ann.ask("fill", size=size) is None
        ann.ask("ready", on=True)
        assert ann.ask("start") is None
        page = visitor("Ann", fresh=True).take_over(ann).page
        assert 50_000 < sum(weigh(page, hall.url + ann.path, shown)) < MOST_BYTES


def test_the_tower_is_light_but_for_its_art(hall, visitor):
    ann = Caller(hall.url)
    run = ann.post("/tower/runs/new/", name="Ann", **{"class": "classic/warrior"})
    page = visitor("Ann", fresh=True).take_over(ann).page
    _art, rest = weigh(page, hall.url + run.headers["location"], "#gate")
    assert 50_000 < rest < MOST_BYTES
