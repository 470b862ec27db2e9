"""Reloads, tabs, lost sockets and a killed server."""

from uuid import UUID

from playwright.sync_api import expect

from tests.support.hall import Hall
from tests.support.programs import until
from tests.tower.climbers import query


def test_a_reload_at_night_keeps_the_findings_and_turns_the_card_down(hall, first_night):
    wolf, seer, villager, _ = first_night(hall.url, browsers=(0, 1, 2))
    seer.act("check", wolf.fact("seat"))
    expect(seer.page.locator(".mark.wolf")).to_be_visible()

    for player in (wolf, seer, villager):
        player.page.reload()
        expect(player.key("peek")).to_have_attribute("aria-pressed", "false")
    glances = {
        (p.page.locator("#stage > .dock").inner_text(), p.page.locator(".talk").inner_text())
        for p in (wolf, seer, villager)
    }
    assert len(glances) == 1
    expect(seer.page.locator(".mark.wolf")).to_be_hidden()
    expect(wolf.page.locator(".eligible")).to_have_count(0)

    assert seer.look_at_card() == "seer"
    expect(seer.page.locator("#actions")).to_contain_text(f"{wolf.name}: Wolf")
    expect(seer.key("do-check")).to_have_count(0)


def test_two_tabs_are_one_player(hall, first_night):
    wolf, seer, villager, _ = first_night(hall.url, browsers=(1, 2))
    first = seer.page
    seer.page = seer.new_tab()
    seer.page.goto(first.url)
    seer.look_at_card()
    seer.act("check", wolf.fact("seat"))
    expect(first.locator("#actions")).to_contain_text("You checked")
    expect(villager.page.locator(".seat")).to_have_count(4)

    first.close()
    villager.page.wait_for_timeout(5000)
    expect(villager.page.locator(".portrait.away")).to_have_count(0)
    seer.page.close()
    expect(villager.page.locator(".portrait.away")).to_have_count(1)


class Wire:
    """Stands between a page and the server, and can lose what passes."""

    def __init__(self, page):
        self.loses_requests = self.loses_answers = False
        self.sockets = []
        page.route_web_socket("**/socket/**", self._connect)
        page.reload()
        expect(page.locator(".ring")).to_be_visible()

    def _connect(self, page_end):
        server_end = page_end.connect_to_server()
        self.sockets.append((page_end, server_end))
        self.loses_requests = self.loses_answers = False
        page_end.on_message(lambda message: self.loses_requests or server_end.send(message))
        server_end.on_message(lambda message: self.loses_answers or page_end.send(message))

    def drop(self):
        for end in self.sockets[-1]:
            end.close(code=4999)


def test_a_dropped_socket_comes_back_catches_up_and_sends_nothing_twice(hall, host, visitor):
    ann, bo = host, visitor("Bo", fresh=True)
    bo.join(hall.url + ann.path)
    wire = Wire(bo.page)
    wire.loses_answers = True
    bo.say("applied, never answered")
    assert ann.heard("applied, never answered")
    wire.loses_requests = True
    bo.key("ready").click()
    expect(bo.key("ready")).to_have_attribute("aria-busy", "true")
    ann.say("said meanwhile")
    wire.drop()

    expect(bo.stream).to_contain_text("said meanwhile")
    expect(bo.key("ready")).to_have_text("Wait, not yet")
    expect(bo.page.locator("#offline")).to_be_hidden()
    assert ann.heard("applied, never answered") == 1


def test_a_phone_that_slept_notices_its_dead_socket(hall, host, visitor):
    ann, bo = host, visitor("Bo", fresh=True)
    bo.join(hall.url + ann.path)
    wire = Wire(bo.page)
    wire.loses_requests = wire.loses_answers = True
    ann.say("while you slept")
    assert ann.heard("while you slept")
    bo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(bo.stream).to_contain_text("while you slept")
    assert len(wire.sockets) == 2


def test_after_kill_9_at_night_the_open_pages_carry_on_and_nothing_is_lost(tmp_path, first_night):
    clocks = {"earliest_dawn": 12, "latest_held_dawn": 12}
    with Hall(tmp_path, settings={"WEREWOLF_CLOCKS": clocks, "UNDRAWN": True}) as hall:
        wolf, seer, victim, witness = first_night(hall.url, browsers=(0, 1, 3))
        table = wolf, seer, witness
        wolf.say("the quiet one")
        wolf.act("kill", victim.fact("seat"))
        expect(wolf.page.locator("#actions")).to_contain_text("The knife is set")
        for player in table:
            player.page.evaluate("window.neverReloaded = true")

        hall.kill()
        expect(witness.page.locator("#offline")).to_be_visible()
        seer.act("check", wolf.fact("seat"))
        expect(seer.key("do-check")).to_have_attribute("aria-busy", "true")
        hall.start()

        expect(seer.stream).to_contain_text(f"{wolf.name}: Wolf")
        expect(witness.stream).to_contain_text(
            f"Found dead at dawn: {victim.fact('seat')}{victim.name}", timeout=30_000
        )
        expect(wolf.stream.get_by_text("the quiet one")).to_have_count(1)
        for player in table:
            player.act("ready")
        wolf.act("abstain")
        for player in (seer, witness):
            player.act("vote", wolf.fact("seat"))
        for player in table:
            expect(player.page.locator(".ending")).to_contain_text("The village wins")
            assert player.page.evaluate("window.neverReloaded")


def test_a_bot_takes_an_absent_seat_and_its_owner_takes_it_back(hall, first_night):
    _, seer, witness, _ = first_night(hall.url, browsers=(1, 2))
    room, match = seer.page.url, UUID(seer.fact("match")).hex
    seer.page.goto("about:blank")
    wait_is_over = "UPDATE lobby_timer SET due = datetime('now') WHERE kind = ? AND match_id = ?"
    until(lambda: query(hall, f"{wait_is_over} RETURNING 1", "@takeover", match), pause=0.5)
    expect(witness.stream).to_contain_text("A bot is playing for")
    seer.page.goto(room)
    seer.key("reclaim").click()
    expect(witness.stream).to_contain_text("is back in their seat")
