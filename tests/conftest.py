import gc

import pytest
from hypothesis import settings

from tests.support.rooms import Party

# Tests keep whole games in memory, which the collector would otherwise walk again and again.
gc.set_threshold(50_000, 20, 100)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def clock(monkeypatch):
    """The time that the services see, which a test moves by hand."""
    return Party.stop_the_clock(monkeypatch)


@pytest.fixture
def party(db, clock, monkeypatch):
    return Party(clock, monkeypatch)
