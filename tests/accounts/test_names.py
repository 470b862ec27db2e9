import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from accounts import avatars
from accounts.names import clean_name, name_key


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ann   Lee\r\n", "Ann Lee"),
        ("\ufeffＡｎｎ\u3000７", "Ann 7"),
        ("小\u200b明", "小明"),
        ("Zoe\u0308", "Zoë"),
        ("狼王❤\ufe0f🐺", "狼王❤🐺"),
        ("\u202eAnn", "Ann"),
    ],
)
def test_a_name_is_tidied(typed, shown):
    assert clean_name(typed) == shown


@pytest.mark.parametrize("typed", ["", " \u3000", "\u200b", "\u3164", "a\x00b", "字" * 21])
def test_a_name_that_cannot_be_shown_is_refused(typed):
    with pytest.raises(ValidationError):
        clean_name(typed)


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
