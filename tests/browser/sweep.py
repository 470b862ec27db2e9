"""Every page of the tour and its dialogs in Chromium, at 360 px. Too slow for each run of CI.

    ./run test -n0 tests/browser/sweep.py

SWEEP=REGEX keeps to the stops that it matches, and SWEEP_PICTURES=FOLDER photographs them.
"""

import os
import re
import sqlite3
from contextlib import closing

import pytest
from django.conf import settings
from django.db import connection
from playwright.sync_api import expect, sync_playwright

from tests.hosting import tour
from tests.support import programs
from tests.support.hall import Hall
from tests.support.looks import findings
from tests.support.pages import LAUNCH_ARGUMENTS, Visitor
from tests.tower.climbers import MUTE

OPEN = """async (id) => {
  const dialogs = new URL("dialogs.js", document.querySelector("[src$='hall/page.js']").src);
  await (await import(dialogs)).openDialog(id);
}"""
WIDTH = "document.documentElement.scrollWidth"


def whole_pages(party):
    for stop in tour.stops(party):
        is_wanted = re.search(os.environ.get("SWEEP", ""), stop.name)
        if is_wanted and "<html" in (chinese := stop.html(tour.CHINESE) or ""):
            is_live = not (stop.form or stop.template or stop.arrange)
            if stop.name.startswith("admin/") and stop.status >= 400:
                continue  # the tour has those error pages once
            yield stop, None if is_live else {tour.CHINESE: chinese, "en": stop.html("en")}


def look(page, name, language):
    """Markup differs between languages in its words alone, so axe reads one of them."""
    if folder := os.environ.get("SWEEP_PICTURES"):
        file = re.sub(r"\W+", "-", re.sub(r"<\w+:", "", name)).strip("-")
        page.screenshot(path=f"{folder}/{language}/{file}.png", full_page=True)
    if language == tour.ENGLISH:
        return [f"{width} px wide in English"] if (width := page.evaluate(WIDTH)) > 360 else []
    return findings(page, both_themes=True) + tour.english_in(page.content())


def visit(person, url, stop, stand_in, language):
    page, address = person.page, url + stop.url
    person.context.clear_cookies()
    cookies = stop.visitor.cookies | {settings.LANGUAGE_COOKIE_NAME: language}
    person.context.add_cookies([{"name": n, "value": v, "url": url} for n, v in cookies.items()])
    if stand_in:  # routing turns the cache off, so only where it is needed
        page.route(
            address, lambda it: it.fulfill(body=stand_in[language], content_type="text/html")
        )
    page.goto(address)
    page.unroute_all()
    if page.locator("[data-socket]").count():
        expect(page.locator("#stage .loading")).to_have_count(0)
        page.wait_for_timeout(700)
    faults = look(page, stop.name, language)
    for dialog in page.locator("[data-open]").evaluate_all("it => it.map((b) => b.dataset.open)"):
        if (key := (dialog, stop.name.split()[0], language)) not in person.dialogs_seen:
            person.dialogs_seen.add(key)
            page.evaluate(OPEN, dialog)
            faults += [f"#{dialog}: {it}" for it in look(page, f"{stop.name} {dialog}", language)]
            page.evaluate("document.querySelectorAll('dialog[open]').forEach((it) => it.close())")
    return faults


@pytest.mark.django_db(transaction=True)
def test_every_page_passes_axe_in_both_themes_fits_a_phone_and_speaks_chinese(party, tmp_path):
    pages, faults = list(whole_pages(party)), []
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/duskhall.sqlite3")) as copy:
        connection.connection.backup(copy)
    still = {"BOT_PAUSE": (9000, 9000), "TAKEOVER_AFTER": 9000, "CELERY_BEAT_SCHEDULE": {}}
    hall = Hall(tmp_path, settings=still, SECRET_KEY=settings.SECRET_KEY)
    with hall, sync_playwright() as playwright:
        path = programs.chromium()
        browser = playwright.chromium.launch(executable_path=path, args=LAUNCH_ARGUMENTS)
        for language, theme in (tour.CHINESE, "dark"), (tour.ENGLISH, "light"):
            person = Visitor(browser, "", theme=theme, script=MUTE)
            person.dialogs_seen = set()
            for stop, stand_in in pages:
                found = visit(person, hall.url, stop, stand_in, language) + person.errors
                faults += [f"{stop.name}: {fault}" for fault in found]
                person.errors.clear()
    print(f"{len(pages)} pages")
    assert not faults, "\n".join(faults)
