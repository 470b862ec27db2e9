"""No English on a Chinese page. tests/browser/sweep.py also reads what scripts and sockets add."""

import re

from django.test.signals import template_rendered

from config.paths import ASSETS
from tests.hosting import tour


def page_templates():
    sources = {
        file.relative_to(ASSETS / "templates").as_posix(): file.read_text("utf-8")
        for file in (ASSETS / "templates").rglob("*.html")
    }
    return {
        name for name, text in sources.items() if re.match(r'{% extends "(?!tower/panels)', text)
    }


def test_the_tour_sees_every_page_and_no_english_on_it(party):
    seen, faults = set(), []

    def note(template, **_signal):
        seen.add(template.name)

    template_rendered.connect(note)
    for stop in tour.stops(party):
        if english := tour.english_in(stop.html(tour.CHINESE) or ""):
            faults.append(f"{stop.name}: {english}")
    faults += [f"{name} is not on the tour" for name in sorted(page_templates() - seen)]
    assert not faults, "\n".join(faults)


def test_the_check_reads_text_and_labels_but_not_code():
    html = '<p>你好 Ann</p><img alt="A wolf"><code>x = max</code><b>保存 now</b>'
    assert tour.english_in(html) == ["A wolf", "保存 now"]
