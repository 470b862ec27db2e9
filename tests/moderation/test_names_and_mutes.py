from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation
from PIL import Image

from accounts import services
from accounts.models import Photo, User
from moderation import actions, effects
from tests.accounts.browsers import PASSWORD, Browser, account

pytestmark = pytest.mark.django_db


@pytest.fixture
def root():
    return User.objects.create_superuser("Root")


def test_a_muted_player_cannot_speak_through_a_name_a_picture_or_a_new_bot(root):
    mute = actions.take(root, "mute", ann := account(), minutes=10)
    Image.new("RGB", (9, 9)).save(picture := BytesIO(), "PNG")
    browser, upload = Browser(ann), SimpleUploadedFile("a.png", picture.getvalue())
    assert "while you are muted" in browser.send("/account/name/", name="You fools").text
    assert "while you are muted" in browser.send("/account/bots/", name="You fools").text
    assert "while you are muted" in browser.send("/account/profile/", picture=upload).text
    assert (User.objects.filter(name="You fools").count(), Photo.objects.count()) == (0, 0)
    actions.undo(root, mute)
    browser.send("/account/name/", name="Annie")
    assert browser.user.name == "Annie"


def test_a_muted_guest_registers_only_under_the_same_name(root):
    actions.take(root, "mute", bo := services.create_guest("Bo"), minutes=10)
    browser = Browser(bo)
    assert "are muted" in browser.send("/register/", name="You fools", password=PASSWORD).text
    browser.send("/register/", name="Bo", password=PASSWORD)
    assert (browser.user.is_guest, browser.user.is_muted) == (False, True)


@pytest.mark.parametrize(
    ("language", "spellings"),
    [("en", ["Player 1000", "player1000", "Rude"]), ("zh-hans", ["玩家1000", "玩家 １０００"])],
)
def test_the_name_that_a_moderator_gave_logs_in(root, monkeypatch, language, spellings):
    monkeypatch.setattr(effects.secrets, "randbelow", lambda _: 0)
    rude, code = services.register("Rude", PASSWORD)
    with translation.override(language):
        actions.take(root, "reset_name", rude)
    for name in spellings:
        (browser := Browser()).send("/login/", username=name, password=PASSWORD)
        assert browser.user == rude
    assert services.recover(spellings[0], code, PASSWORD)[0] == rude
    with pytest.raises(ValidationError, match="taken"):
        account(spellings[0])


def test_a_moderator_gives_no_name_that_logs_somebody_else_in(root, monkeypatch):
    monkeypatch.setattr(effects.secrets, "randbelow", lambda _: 0)
    account("Player 1000")
    given = [actions.take(root, "reset_name", account(it)).changed["given"] for it in "AB"]
    assert given == ["Player 1001", "Player 1002"]
