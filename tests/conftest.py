import pytest
from hypothesis import settings

from tests.support.rooms import Party

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def clock(monkeypatch):
    """The time that the services see, which a test moves by hand."""
    return Party.stop_the_clock(monkeypatch)


@pytest.fixture
def party(db, clock, monkeypatch):
    return Party(clock, monkeypatch)
