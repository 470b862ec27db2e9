"""Chromium without what iOS 15.4 or Chromium 100 lacks, and without what still older ones lack."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.engines.drivers import Chromium
from tests.engines.games import play
from tests.support import programs
from tests.support.pages import LAUNCH_ARGUMENTS, PHONE

NEWER_SCRIPT = """
  Array.prototype.toSorted Array.prototype.toReversed Array.prototype.toSpliced
  Array.prototype.with Array.fromAsync Object.groupBy Map.groupBy Promise.withResolvers
  Promise.try URL.canParse URL.parse String.prototype.toWellFormed String.prototype.isWellFormed
  Set.prototype.union Set.prototype.intersection Set.prototype.difference AbortSignal.timeout
  AbortSignal.any CanvasRenderingContext2D.prototype.roundRect
  CanvasRenderingContext2D.prototype.reset CanvasRenderingContext2D.prototype.filter
  Path2D.prototype.roundRect window.OffscreenCanvas Element.prototype.checkVisibility
  Element.prototype.moveBefore Element.prototype.setHTMLUnsafe Element.prototype.role
  HTMLElement.prototype.inert HTMLElement.prototype.showPopover
  HTMLFormElement.prototype.requestSubmit HTMLDialogElement.prototype.requestClose
  Document.parseHTMLUnsafe Document.prototype.startViewTransition Navigator.prototype.wakeLock
  Navigator.prototype.userActivation window.requestIdleCallback
"""
# A browser drops what it does not know, so each of these is misspelt on its way there.
NEWER_STYLE = (
    r"(?<=\d)([dsl]v[hw]|cq(?:[whib]|min|max))\b|(?<=:)has(?=\()|color-mix|(?<=@)container|"
    r"(?<=\s)(container(-type)?|rotate|translate|scale|text-wrap|overscroll-behavior)(?=:)|"
    r"(?<=\s)safe(?= )|(?<=\()(width|height)(?= [<>])"
)
WITHOUT_NEWER_STYLE = """
  const { supports } = CSS;
  CSS.supports = (...test) => !/dvh|cq|has\\(/.test(test) && supports(...test);
  for (const { prototype } of [Document, Element]) {
    for (const name of ["querySelector", "querySelectorAll", "matches", "closest"]) {
      const find = prototype[name];
      if (!find) continue;
      prototype[name] = function (selector) {
        return find.call(this, selector.replaceAll(":has(", ":unknown("));
      };
    }
  }
"""


def without(features):
    return "".join(f"try {{ delete {feature} }} catch {{}}\n" for feature in features.split())


def misspell_newer_style(route):
    answer = route.fetch()
    route.fulfill(response=answer, body=re.sub(NEWER_STYLE, r"x\g<0>", answer.text()))


@pytest.fixture(scope="module")
def browser(hall):
    path = programs.chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=LAUNCH_ARGUMENTS)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport=PHONE, locale="en-GB", color_scheme="dark") as context:
        yield context.new_page()


def test_a_game_is_played_to_its_end_in_the_oldest_supported_browser(hall, page, game):
    page.add_init_script(without(NEWER_SCRIPT) + WITHOUT_NEWER_STYLE)
    page.route("**/*.css", misspell_newer_style)
    play(Chromium(page), hall, "oldest", game)


@pytest.mark.parametrize(
    "lacking",
    [
        "window.HTMLDialogElement",  # iOS 15.3
        "AbortSignal.prototype.throwIfAborted",  # Chromium 99
        "HTMLScriptElement.prototype.noModule",  # no modules at all
    ],
)
def test_an_older_browser_is_told_so_in_both_languages(hall, page, lacking):
    page.add_init_script(without(lacking))
    page.route(re.compile(r"(?<!too-old)\.js$"), lambda route: route.abort())
    page.goto(hall.url)
    note = page.get_by_role("alert")
    expect(note.locator("[lang=en]")).to_contain_text("This browser is too old")
    expect(note.locator("[lang=zh-Hans]")).to_contain_text("这个浏览器版本太旧")
    expect(note).to_be_in_viewport(ratio=1)
    note.get_by_role("button", name="Close").click()
    expect(note).to_have_count(0)
