import pytest

from pictures import drawing_process
from tests.tower.contests.contest import Contest


@pytest.fixture
def contest(db, clock, monkeypatch):
    """At noon on 10 March 2027, with the heavy work done in this process."""
    monkeypatch.setattr(drawing_process, "run", lambda job, *arguments: job(*arguments))
    return Contest(clock).at("2027-03-10 12:00")
