"""Werewolf on the smallest phone: everything is in reach, and nothing moves under a finger."""

import pytest
from playwright.sync_api import expect

SMALLEST = {"width": 320, "height": 568}
PLACES = """() => [...document.querySelectorAll(".dock-row button, .seat, .my-card")]
  .map((it) => it.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round))"""
COVERED = """() => [...document.querySelectorAll(
    ".filters input, .aids button, #composer > :is(input, button), .dock button, .pace button")]
  .filter((it) => it.getClientRects().length)
  .filter((it) => {
    const { left, right, top, bottom } = it.getBoundingClientRect();
    const points = [[left + 3, (top + bottom) / 2], [right - 3, (top + bottom) / 2],
      [(left + right) / 2, bottom - 3]];
    return !points.every(([x, y]) => it.contains(document.elementFromPoint(x, y)));
  }).map((it) => it.outerHTML)"""


def test_the_witchs_buttons_stay_put_when_the_knife_locks_or_the_game_pauses(village):
    village.deal("wolf seer witch villager villager", one_room=True)
    witch = village.phone("witch", viewport=SMALLEST)

    def places():
        witch.look_at_card()
        return witch.page.evaluate(PLACES), witch.page.get_by_role(
            "button", name="Do nothing"
        ).bounding_box()

    before = places()
    village.play("wolf", "kill", "villager")
    expect(witch.key("do-save")).to_be_attached()
    assert places() == before
    assert village.host.ask("pause") is None
    expect(witch.page.locator(".banner")).to_be_visible()
    assert places() == before


def test_by_day_nothing_moves_as_a_wolf_looks_accuses_and_is_ready(village):
    village.deal("wolf wolf seer villager villager villager", day="900")
    village.play("seer", "check", "wolf")
    village.play("wolf", "kill", "villager")
    village.play("wolf2", "kill", "villager")
    wolf = village.phone("wolf", viewport=SMALLEST)
    expect(wolf.key("do-ready")).to_be_visible()
    before = wolf.page.evaluate(PLACES)
    wolf.look_at_card()
    expect(wolf.key("do-explode")).to_be_visible()
    assert wolf.page.evaluate(PLACES) == before
    for command, *seats in [("accuse", village.seats["seer"]), ("ready",)]:
        wolf.act(command, *seats)
        expect(wolf.key(f"do-{command}")).to_have_count(0)
        assert wolf.page.evaluate(PLACES) == before


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_with_eighteen_seats_every_control_is_in_reach(hall, host, visitor, locale):
    assert host.ask("configure", options={"pace": "host"}, size=18) is None
    ann = visitor("Ann", locale, viewport=SMALLEST).take_over(host)
    ann.page.goto(hall.url + host.path)
    expect(ann.key("start")).to_be_visible()
    assert ann.page.evaluate(COVERED) == []
    assert host.ask("start") is None
    ann.look_at_card()
    expect(ann.key("do-next")).to_be_visible()
    assert ann.page.evaluate(COVERED) == []
    assert host.ask("pause") is None
    expect(ann.page.locator(".banner")).to_be_visible()
    assert ann.page.evaluate(COVERED) == []
