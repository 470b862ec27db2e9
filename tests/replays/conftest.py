from dataclasses import replace

import pytest
from msgspec import structs

from damned.game import DAMNED
from lobby.games import GAMES
from lobby.matches import albums
from pictures import drawing_process
from tests.damned.script import setup_of


@pytest.fixture(autouse=True)
def drawn(monkeypatch):
    """What was sent to the drawing process, which gives a stand-in for each picture."""
    jobs = []

    def run(job, *arguments):
        jobs.append(arguments)
        return [b"page"] if job is albums.draw_pages else b"poster"

    monkeypatch.setattr(drawing_process, "run", run)
    return jobs


@pytest.fixture
def manor(party, monkeypatch):
    """Deals Damned to five, in the order of their names. In the hall Ed speaks first."""

    def deal(**given):
        def setup(options, players):
            usual = DAMNED.setup(options, players)
            return structs.replace(setup_of(**given), options=usual.options)

        fixed = replace(DAMNED, setup=setup, draws_seats=lambda options: False)
        monkeypatch.setitem(GAMES, "damned", fixed)
        party.game, names = "damned", ["Ann", "Bo", "Cy", "Di", "Ed"]
        party.come(*names).come("Eye", watch=True)
        for name in names:
            party.ask(name, "ready", on=True)
        party.ask("Ann", "start")
        return party

    return deal
