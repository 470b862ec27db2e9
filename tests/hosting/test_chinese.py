"""No English on a Chinese page. tests/browser/sweep.py also reads what scripts and sockets add."""

import re

from babel.messages.pofile import read_po
from django.test.signals import template_rendered

from config.bootstrap.paths import ASSETS, LOCALE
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


def test_a_page_names_the_product_in_chinese_only_where_it_does_in_english():
    """A hall can be renamed. The terminal's catalogues speak of the program."""
    named = []
    for catalogue in LOCALE.glob("*/zh_Hans/LC_MESSAGES/django.po"):
        if catalogue.parents[2].name not in ("config", "tools.drill", "tools.bench"):
            with catalogue.open("rb") as file:
                texts = [(str(it.id), str(it.string)) for it in read_po(file) if it.id]
            named += [zh for en, zh in texts if "暮馆" in zh and "Duskhall" not in en]
    assert not named
