"""The buttons on a page, for tests that type their words."""

from html.parser import HTMLParser
from typing import NamedTuple


class Button(NamedTuple):
    words: str
    attributes: dict

    @property
    def question(self):
        return self.attributes.get("data-confirm", "")


def buttons_on(html):
    reader = _Reader()
    reader.feed(html)
    return reader.buttons


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.buttons, self.attributes, self.words = [], {}, []

    def handle_starttag(self, tag, attrs):
        if tag == "button":
            self.attributes, self.words = dict(attrs), []

    def handle_data(self, data):
        self.words += data.split()

    def handle_endtag(self, tag):
        if tag == "button":
            self.buttons.append(Button(" ".join(self.words), self.attributes))
