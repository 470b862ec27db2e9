"""The check that keeps CSS and JavaScript within the oldest supported browsers."""

import re
import subprocess

import pytest
from django.contrib.staticfiles import finders

from tests.support.programs import ROOT, require

TOO_NEW = {
    "dvh.css": "a { height: 100dvh }",
    "dvh_in_a_token.css": "a { --tall: 100vh; --tall: 100dvh }",
    "dvh_beside_a_variable.css": "a { height: 9vh; height: calc(9dvh - var(--bar)) }",
    "cqw.css": "a { width: min(100cqw, 3rem) }",
    "has.css": "a:not(:has(b)) { color: red }",
    "color_mix.css": "a { color: color-mix(in srgb, red, blue) }",
    "nesting.css": "a { color: red; .b { color: blue } }",
    "range.css": "@media (width < 30rem) { a { color: red } }",
    "rotate.css": "a { rotate: 90deg }",
    "keyword.css": "a { overflow: clip }",
    "prefix.css": "a { backdrop-filter: blur(2px) }",
    "to_sorted.js": "export const order = (seats) => seats.toSorted();",
    "round_rect.js": "export const draw = (pen) => pen.roundRect(0, 0, 9, 9, 2);",
    "static_method.js": "Object.groupBy([], String);",
    "global.js": "requestIdleCallback(() => {});",
    "property.js": "document.body.inert = true;",
    "lookbehind.js": "/(?<=a)b/.test('ab');",
    "syntax.js": "/[a--b]/v.test('a');",
    "selector.js": "document.querySelector('label:has(input)');",
    "style_element.html": "{% load static %}<style>a { height: 100dvh }</style>",
    "style_attribute.html": '<p style="width: {{ width }}px; height: 5cqw"></p>',
    "script_element.html": "<script>[].toSorted()</script>",
    "handler.html": '<p onclick="[].toReversed()"></p>',
    "attribute.html": "<p {% if shut %}inert{% endif %}></p>",
    "picture.svg": "<svg><style>g:has(path) { fill: red }</style></svg>",
}
SAFE = {
    "fallback.css": "a { height: 100vh; height: 100dvh }",
    "supports.css": "@supports (height: 1dvh) { a { --tall: 100dvh } }",
    "prefixed.css": "a { -webkit-user-select: none; user-select: none }",
    "tested.js": "'a'.toWellFormed?.();",
    "old_enough.js": "structuredClone([1].at(-1));",
    "accepted.js": "// compat: the caller catches it\nnavigator.wakeLock.request('screen');",
}
HTMX_ASKS_FIRST = {"Document.parseHTMLUnsafe", ".moveBefore", "document.startViewTransition"}
HTMX_OWN_FIELDS = {".changed", ".delay", ".queue", ".transition"}


def check(folder, files):
    require("npm", "npm")
    for name, text in files.items():
        (folder / name).write_text(text)
    return subprocess.run([ROOT / ".ci/compat/run", folder], capture_output=True, text=True)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return check(tmp_path_factory.mktemp("too_new"), TOO_NEW)


@pytest.mark.parametrize("name", TOO_NEW)
def test_a_feature_that_is_too_new_fails_the_check(report, name):
    assert report.returncode == 1
    assert f"/{name}:1: " in report.stdout


def test_a_feature_with_a_fallback_passes(tmp_path):
    done = check(tmp_path, SAFE)
    assert (done.returncode, done.stdout) == (0, f"0 unsupported in {len(SAFE)} files\n")


def test_the_libraries_that_pages_load_use_nothing_newer_without_asking():
    require("npm", "npm")
    scripts = [finders.find(f"django_htmx/{name}-2.js") for name in ("htmx", "ext/hx-ws")]
    done = subprocess.run([ROOT / ".ci/compat/run", *scripts], capture_output=True, text=True)
    assert done.stdout.endswith(" in 2 files\n")
    assert set(re.findall(r": (\S+) is not in", done.stdout)) <= HTMX_ASKS_FIRST | HTMX_OWN_FIELDS


def test_the_note_for_older_browsers_needs_no_newer_syntax(report):
    acorn = ROOT / ".ci/compat/node_modules/.bin/acorn"  # installed for the report
    subprocess.run([acorn, "--ecma5", "--silent", finders.find("hall/too-old.js")], check=True)
