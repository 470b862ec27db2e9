from collections import defaultdict

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tables import HAS_READ_THE_CARD, Village
from tests.support import programs
from tests.support.hall import Hall
from tests.support.pages import LAUNCH_ARGUMENTS, Visitor
from tests.support.sockets import Caller
from tests.tower.climbers import MUTE

expect.set_options(timeout=15_000)


# Not for the whole run: Django refuses to query while Playwright's event loop is alive.
@pytest.fixture(scope="package")
def browser():
    path = programs.chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=LAUNCH_ARGUMENTS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def hall(browser, tmp_path_factory):
    settings = {
        "IS_STAGED": True,
        "DAMNED_CLOCKS": {"decision": 60, "think": 60},
        "START_COUNTDOWN": 4,
        "TAKEOVER_AFTER": 3600,  # or bots would play out every game that a test has left
    }
    with Hall(tmp_path_factory.mktemp("hall"), settings=settings) as hall:
        yield hall


@pytest.fixture(scope="package")
def idle_tabs(browser):
    """By locale. A tab that has been used loads a page for a third of the processor time."""
    return defaultdict(list)


@pytest.fixture
def visitor(browser, idle_tabs):
    """A test that routes or emulates anything asks for a `fresh` one, which is not used again."""
    visitors = []

    def arrive(name, locale="en-GB", fresh=False, script=None, **looks):
        idle = [] if fresh or script else idle_tabs[locale]
        if idle:
            person = idle.pop().start_over(name, **looks)
        else:
            person = Visitor(
                browser, name, locale, script=script or f"if (location.host) {MUTE}", **looks
            )
        visitors.append((person, None if fresh or script else idle))
        return person

    yield arrive
    for person, idle in visitors:
        if idle is None:
            person.context.close()
        else:
            person.forget()
            idle.append(person)
    assert [error for person, _ in visitors for error in person.errors] == []


@pytest.fixture
def host(hall):
    """Ann has opened a room. She has a bare socket, since a page costs seconds."""
    ann = Caller(hall.url).open_room("Ann")
    with ann.socket:
        yield ann


@pytest.fixture
def village(hall, visitor):
    village = Village(hall.url, visitor)
    yield village
    village.close()


@pytest.fixture
def first_night(visitor):
    """Four people at a table, by card: the wolf, the seer and two villagers.

    They sit down over bare sockets, since a page costs seconds. Those at `browsers` then open one.
    """
    callers = []

    def deal(url, script=None, browsers=range(4), **options):
        host = Caller(url).open_room("Ann")
        guests = [Caller(url).join(host.path, name) for name in ("Bo", "Cy", "Di")]
        callers.extend(table := [host, *guests])
        assert host.ask("configure", options=options) is None
        assert [guest.ask("ready", on=True) for guest in guests] == [None] * 3
        assert host.ask("start") is None
        for caller in table:
            caller.wait_for(lambda caller=caller: caller.fact("mode") == "playing")
        seer, *villagers, wolf = sorted(table, key=lambda caller: caller.role)
        return [
            open_page(caller, script) if place in browsers else caller
            for place, caller in enumerate([wolf, seer, *villagers])
        ]

    def open_page(caller, script):
        person = visitor(caller.name, script=script).take_over(caller)
        person.page.goto(caller.url + caller.path)
        person.page.evaluate(HAS_READ_THE_CARD, caller.fact("match"))
        assert person.look_at_card() == caller.role
        caller.socket.close()
        return person

    yield deal
    for caller in callers:
        caller.socket.close()
