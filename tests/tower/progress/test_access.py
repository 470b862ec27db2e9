import pytest
from django.contrib.auth.models import AnonymousUser
from django.db.models import Q

from accounts.services import create_guest
from tower import access, services
from tower.models import Run
from tower.rules import Intent, Options

pytestmark = pytest.mark.django_db


def test_a_run_is_its_owners_until_published_and_nobodys_while_sealed(monkeypatch, client):
    ann, stranger = create_guest("Ann"), AnonymousUser()
    run = services.begin(ann, Options())
    monkeypatch.setattr(access, "_seals", [])
    monkeypatch.setattr(access, "_grants", [])

    def watchers():
        return [access.may_watch(user, run) for user in (ann, stranger)]

    assert watchers() == [False, False]
    services.play(ann.pk, run.pk, 1, Intent("retire"))
    assert watchers() == [True, False]
    assert Run.objects.filter(access.has_spent_its_seed()).exists()
    access.publish(lambda: Q(user=ann))
    assert watchers() == [True, True]
    assert client.get(f"/tower/runs/{run.pk}/summary/").status_code == 200
    access.seal(lambda: Q(seed=run.seed))
    assert watchers() == [False, False]
    assert not Run.objects.filter(access.has_spent_its_seed()).exists()
