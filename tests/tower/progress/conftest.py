import pytest
from django.db.models import Q

from pictures import drawing_process
from tools.rig.careers import Career
from tower import access
from tower.models import Kind


@pytest.fixture
def ann(db, client, monkeypatch):
    """Logged in. Every daily is open, and pictures are drawn in this process."""
    monkeypatch.setattr(access, "_seals", [lambda: Q(kind=Kind.DAILY, after=None)])
    monkeypatch.setattr(access, "_grants", [])
    monkeypatch.setattr(drawing_process, "run", lambda job, *arguments: job(*arguments))
    career = Career()
    client.force_login(career.user)
    return career
