import gc
import shutil
from traceback import format_exc

import pytest
from django.db import connection
from django.utils import translation
from hypothesis import settings

from common import errors
from lobby.live import rate_limit
from tests.support import taps
from tests.support.hall import migrated_database
from tests.support.rooms import Party
from tower import processor_time

# Tests keep whole games in memory, which the collector would otherwise walk again and again.
gc.set_threshold(50_000, 20, 100)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
taps.be_patient()


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite each worker starts from a copy, and finds nothing left to migrate."""
    if connection.vendor != "sqlite":
        return False
    shutil.copy(migrated_database() / "duskhall.sqlite3", connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(autouse=True)
def default_language():
    """A request leaves its language active in the thread, where the next test would find it."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def fresh_allowances():
    """Users of different tests have the same ids."""
    rate_limit._repaid_at.clear()
    processor_time.forget_all()


@pytest.fixture
def clock(monkeypatch):
    """The time that the services see, which a test moves by hand."""
    return Party.stop_the_clock(monkeypatch)


@pytest.fixture
def party(db, clock, monkeypatch):
    return Party(clock, monkeypatch)


@pytest.fixture(autouse=True)
def left_out(monkeypatch):
    """What failed alone. A test that expects any clears the list, or it would pass unseen."""
    failed = []
    monkeypatch.setattr(errors, "SECONDS_BETWEEN_REPORTS", -1)
    monkeypatch.setattr(errors.logger, "exception", lambda *_: failed.append(format_exc()))
    yield failed
    assert not failed, failed[0]


@pytest.fixture
def something_fails_alone(left_out):
    yield
    assert left_out
    left_out.clear()
