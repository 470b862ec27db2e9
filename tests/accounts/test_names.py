import pytest
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from accounts import avatars
from accounts.models import User
from accounts.names import clean_name, marked_as_bot, name_key
from pictures.drawing.text import runs


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ann   Lee\r\n", "Ann Lee"),
        ("\ufeffＡｎｎ\u3000７", "Ann 7"),
        ("小\u200b明", "小明"),
        ("Zoe\u0308", "Zoë"),
        ("\u2800Pia\u2800\u3164Lee\u115f", "Pia Lee"),
        ("\u200dP\u200di\ufe0fa\u200c\U000e0067", "Pia"),
        ("\u202eAnn", "Ann"),
    ],
)
def test_a_name_is_tidied(typed, shown):
    assert clean_name(typed) == shown


FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name",
    [
        *("艾拉·米娜", "夜・猫", "狼王❤\ufe0f🐺", "Ann²™", "(´･ω･`)", "Talbot (both)"),
        *("Pia\U0001fa77", "Pia\U0001faff", "👩🏽\u200d🚀", "🏳\ufe0f\u200d🌈", "1\ufe0f\u20e3"),
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "\u0645\u0647\u200c\u0646\u0627\u0632",  # a Persian half-space
        "\u0dc1\u0dca\u200d\u0dbb\u0dd3",  # a Sinhala conjunct
        "葛\U000e0100城",
        "x" * 19 + FAMILY,
    ],
)
def test_a_name_is_shown_as_typed_and_logs_in(db, name):
    user = User.objects.create_user(name)
    assert User.objects.get_by_natural_key(name) == user
    assert User.objects.get().name == name


@pytest.mark.parametrize(
    "typed", ["", " \u3000", *"\u200b\u3164\u2800\uffa0\u034f\u17b4\u0301\ufe0f\U0001d159"]
)
def test_a_name_with_nothing_to_see_is_refused(typed):
    with pytest.raises(ValidationError, match="enter a name"):
        clean_name(typed * 2)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("a\x00b", "U+0000"),
        ("Ann\uf8ff", "“\uf8ff” (U+F8FF)"),
        ("a" + "\u0489" * 7, "U+0489"),
        ("字" * 21, "20 characters"),
        (FAMILY * 12, "20 characters"),
        ("\ufdfa" * 6, "20 characters"),
        *(
            (name, "[Bot]")
            for name in ("［ＢＯＴ］Cog", "Cog ( bot )", "【機器人】齿轮", "[B\u043et]")
        ),
    ],
)
def test_a_refusal_names_its_cause(typed, reason):
    with pytest.raises(ValidationError) as refusal:
        clean_name(typed)
    assert reason in refusal.value.message


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_no_guest_passes_for_a_bot(db, client, language):
    with translation.override(language):
        name = marked_as_bot("Cog")
    assert "Only the hall marks" in client.post("/rooms/new/werewolf/", {"name": name}).text
    assert not User.objects.exists()


def test_a_picture_draws_fancy_letters_as_plain_ones():
    name = clean_name("\U0001d4d0\U0001d4f7\U0001d4f7")
    assert "".join(run.text for run in runs(name)) in (name, "Ann")


def test_a_blank_or_a_joiner_makes_no_other_name():
    assert {name_key(name) for name in ("Pia\u2800", "Pi\u200da", "\u3164PIA")} == {"pia"}


@pytest.mark.parametrize("name", ["\u2800", "pia\u2800", "[bot] cog"])
def test_an_account_whose_name_is_no_longer_given_out_still_logs_in(db, name):
    User.objects.create_user("Pia")
    stored = User.objects.create(name=name, username=name)
    assert User.objects.get_by_natural_key(name) == stored


@given(st.text(max_size=25))
def test_whatever_was_typed_to_register_finds_the_account_again(typed):
    try:
        name = clean_name(typed)
    except ValidationError:
        return
    assert name_key(typed) == name_key(name)
    assert 0 < len(name_key(name)) < 90


def test_avatars_repeat_by_key_and_differ_between_people():
    assert avatars.draw("ab12") == avatars.draw("ab12")
    assert len({avatars.draw(f"{n:08x}") for n in range(100)}) == 100
