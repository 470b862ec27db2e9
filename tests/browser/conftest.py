import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import programs
from tests.support.hall import Hall
from tests.support.pages import LAUNCH_ARGUMENTS, Visitor
from tests.support.sockets import Caller

expect.set_options(timeout=15_000)


# Not for the whole run: Django refuses to query while Playwright's event loop is alive.
@pytest.fixture(scope="package")
def browser():
    path = programs.chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=LAUNCH_ARGUMENTS)


@pytest.fixture(scope="package")
def hall(browser, tmp_path_factory):
    # Or bots would play out every game that a test has left.
    with Hall(tmp_path_factory.mktemp("hall"), settings={"TAKEOVER_AFTER": 3600}) as hall:
        yield hall


@pytest.fixture
def visitor(browser):
    visitors = []

    def arrive(name, **options):
        visitors.append(Visitor(browser, name, **options))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.context.close()
    assert [error for each in visitors for error in each.errors] == []


@pytest.fixture
def host(hall):
    """Ann has opened a room. She has a bare socket, since a page costs seconds."""
    ann = Caller(hall.url).open_room("Ann")
    with ann.socket:
        yield ann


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
        person = visitor(caller.name, script=script)
        cookies = caller.http.cookies.items()
        person.context.add_cookies([{"name": n, "value": v, "url": caller.url} for n, v in cookies])
        person.page.goto(caller.url + caller.path)
        assert person.look_at_card() == caller.role
        caller.socket.close()
        return person

    yield deal
    for caller in callers:
        caller.socket.close()
