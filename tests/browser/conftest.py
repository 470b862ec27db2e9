import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import programs
from tests.support.hall import Hall
from tests.support.pages import LAUNCH_ARGUMENTS, Visitor

expect.set_options(timeout=15_000)


# Not for the whole run: Django refuses to query while Playwright's event loop is alive.
@pytest.fixture(scope="package")
def browser():
    path = programs.chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=LAUNCH_ARGUMENTS)


@pytest.fixture(scope="package")
def hall(browser, tmp_path_factory):
    with Hall(tmp_path_factory.mktemp("hall")) as hall:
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
def first_night(visitor):
    """Four people at a table, by card: the wolf, the seer and two villagers."""

    def deal(url, script=None, **options):
        table = [visitor(name, script=script) for name in ("Ann", "Bo", "Cy", "Di")]
        link = table[0].open_room(url)
        table[0].configure(**options)
        for guest in table[1:]:
            guest.join(link)
            guest.key("ready").click()
        table[0].key("start").click()
        seer, *villagers, wolf = sorted(table, key=Visitor.look_at_card)
        return wolf, seer, *villagers

    return deal
