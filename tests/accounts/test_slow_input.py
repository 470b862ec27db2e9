"""Nothing slow is done to a hostile text, or while the database is locked."""

import unicodedata

import pytest
from django.contrib.auth import hashers
from django.db import connection

from accounts import services, site
from accounts.codes import read_code
from accounts.models import SiteSettings
from tests.accounts.browsers import PASSWORD

ACCENTS = "a" + "\u0301\u0316" * 10_000  # out of order, so normalising them takes quadratic time


def test_a_long_run_of_accents_is_cut_before_it_is_normalised(db, client, monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda to, it: lengths.append(len(it)) or normalize(to, it)
    )
    SiteSettings.objects.create(pk=1, blocked_words="darn")
    for url in ("/login/", "/admin/login/"):
        client.post(url, {"username": ACCENTS, "password": "x"})
    for url in ("/register/", "/recover/", "/rooms/new/werewolf/"):
        client.post(url, {"name": ACCENTS, "code": "x", "password": PASSWORD})
    site.refuse_blocked_words(ACCENTS)
    read_code(ACCENTS)
    SiteSettings.objects.all().delete()
    site.current()
    assert 0 < max(lengths) <= 2 * site.LONGEST_TEXT


@pytest.mark.django_db(transaction=True)
def test_no_password_is_hashed_inside_a_transaction(monkeypatch):
    hasher, was_locked = type(hashers.get_hasher()), []
    encode = hasher.encode
    monkeypatch.setattr(
        hasher, "encode", lambda *it: was_locked.append(connection.in_atomic_block) or encode(*it)
    )
    _ann, code = services.sign_up("Ann", PASSWORD, None, "")
    services.recover("Ann", code, PASSWORD)
    services.create_first_admin(services.invite_first_admin(), "Root", PASSWORD, None)
    assert was_locked == [False] * 3
