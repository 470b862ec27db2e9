"""Games stored by the first release, which read claims into lines that made none."""

import json
from importlib import import_module

import pytest
from django.apps import apps

from damned.recap import build
from lobby.matches import albums
from lobby.models import ChatLine, JournalEntry
from tests.damned import test_rooms
from tests.damned.test_rooms import command
from tests.lobby.test_pages import client_of

party, deal = test_rooms.party, test_rooms.deal


def say_as_then(party, text, readings):
    """Stores a line of Ed's with the claims that were then made of it."""
    party.type("Ed", ", ".join(f"I {'saw' if t == 'seen' else 'have'} {n}" for t, n in readings))
    entry = JournalEntry.objects.latest("pk")
    told = json.loads(bytes(entry.events))
    for each in told:
        del each["event"]["unsure"]
    JournalEntry.objects.filter(pk=entry.pk).update(events=json.dumps(told).encode())
    ChatLine.objects.filter(version=entry.version).update(text=text)


def upgraded(party):
    party.wait(300)
    match = party.table.match
    import_module("damned.migrations.0001_misread_claims").correct(apps, None)
    points = build.recap(albums.story_of(match, match.pictured)).turns.points
    log = client_of(party.users["Ann"]).get(f"/matches/{match.pk}/log.txt").text
    return [point.sentence.text for point in points if point.title == "A lie"], log


@pytest.mark.parametrize(
    ("text", "readings", "lies", "is_an_opinion"),
    [
        ("7 is not safe", [("seen", 7)], [], True),
        ("排除7号over", [("seen", 7)], [], True),
        ("1, 2 and 7 are not safe", [("seen", 7)], [], True),
        ("4 said, I have 7", [("hold", 7)], [], False),
        ("I saw 4, 7 is not safe", [("seen", 4), ("seen", 7)], [4], True),
        ("I have 7, over", [("hold", 7)], [7], False),
    ],
)
def test_only_what_was_plainly_typed_stays_a_lie(deal, text, readings, lies, is_an_opinion):
    party = deal(round=7)
    say_as_then(party, text, readings)
    found, log = upgraded(party)
    assert found == [f"#5 Ed claimed the card for room {n}, without having seen it." for n in lies]
    assert (
        any(it in log for it in ("we’d be safe in room 7", "stay out of room 7")) == is_an_opinion
    )


def test_a_tapped_claim_is_left_as_it_was(deal):
    party = deal(round=7)
    command(party, "Ed", do="claim", topic="seen", subject=7)
    assert len(upgraded(party)[0]) == 1
