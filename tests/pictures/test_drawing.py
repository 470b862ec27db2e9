from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from accounts import avatars
from pictures.drawing import art, fonts, text
from pictures.drawing.shapes import Box
from pictures.drawing.sheet import Sheet
from pictures.drawing.text import Pen

PEN = Pen(32, "black")


def blank(width=400, height=120):
    sheet = Sheet(width, "white")
    sheet.height = height
    return sheet


def ink(sheet):
    image = sheet.image()
    return ImageChops.difference(image, Image.new("RGB", image.size, "white")).getbbox()


def written(words, pen=PEN):
    sheet = blank()
    sheet.write(words, 20, 60, pen, 360)
    return sheet.image()


@pytest.mark.parametrize("serif", [False, True])
@pytest.mark.parametrize(
    "letters", ["暮馆龘", "김민준", "さくら", "Łşễ", "Жλ", "สมช", "אבג", "★♪①"]
)
def test_every_script_has_glyphs_of_its_own(letters, serif):
    # Missing glyphs would all be the same box, or the stand-in.
    drawn = {written(letter, PEN._replace(serif=serif)).tobytes() for letter in letters + "? "}
    assert len(drawn) == len(letters) + 2


@pytest.mark.parametrize("emoji", ["🐺", "❤", "❤️", "👍🏽", "🇨🇳", "👩‍🚀", "1️⃣", "🐺🏽"])
def test_an_emoji_is_one_picture_in_colour(emoji):
    (run,) = text.runs(emoji)
    assert isinstance(run.source, Path)
    assert written(emoji).convert("HSV").getchannel("S").getextrema()[1] > 40


def test_digits_and_trade_marks_stay_letters():
    assert text.runs("#1 ©™") == (text.Run("#1 ©™", fonts.SANS),)


def test_what_no_font_has_becomes_a_question_mark_and_the_unseen_stays_unseen():
    assert written("a\U00013000b").tobytes() == written("a?b").tobytes()
    assert written("a\u202e\nb\u200b").tobytes() == written("ab").tobytes()


@settings(max_examples=60)
@given(
    st.text(max_size=24) | st.text("W暮🐺김 i\u0301", max_size=24),
    st.integers(40, 300),
    st.booleans(),
)
def test_any_text_keeps_within_its_width(words, width, bold):
    sheet = blank()
    sheet.squeeze(words, 50, 60, PEN._replace(bold=bold), width)
    assert all(box.x == 50 and box.width <= width for _, box in sheet.lines)
    left, top, right, bottom = ink(sheet) or (50, 60, 50, 60)
    overhang = PEN.size // 2
    assert 50 - overhang <= left <= right <= 50 + width + overhang
    assert 60 - 34 <= top <= bottom <= 60 + 34


def test_a_line_shrinks_before_it_is_cut_and_is_never_cut_inside_an_emoji():
    words, pen = text.fit("一二三四五六七八九十", PEN, 280)
    assert (words, pen.size) == ("一二三四五六七八九十", 28)
    words, pen = text.fit("🇨🇳" * 10, PEN, 120)
    assert (words, pen.size) == ("🇨🇳" * 3 + "…", text.SMALLEST)


def test_lines_break_between_words_and_never_before_chinese_punctuation():
    assert text.wrap("the wolves win tonight", PEN, 200) == ["the wolves", "win tonight"]
    assert text.wrap("昨晚平安，无人出局。", PEN, 32 * 4) == ["昨晚平", "安，无人", "出局。"]


def test_an_avatar_is_its_picture_or_else_the_seat_number(monkeypatch):
    def portrait(key):
        sheet = blank()
        sheet.avatar(key, 7, Box(10, 10, 80, 80), 40, PEN, "grey")
        return [words for words, _ in sheet.lines], ink(sheet)

    assert portrait("owl") == ([], (10, 10, 90, 90))
    assert portrait("") == (["7"], (10, 10, 90, 90))
    monkeypatch.setattr(avatars, "draw", lambda key: "<svg")
    assert portrait("torn") == (["7"], (10, 10, 90, 90))


def test_art_comes_from_the_static_files():
    assert art.picture("hall/logo.svg", 64).width == 64
    assert art.icon("moon", 48).getextrema() == (0, 255)
    with pytest.raises(FileNotFoundError):
        art.picture("hall/nothing.svg", 64)


def test_a_panel_goes_behind_what_is_already_there():
    sheet = blank()
    sheet.fill(Box(10, 10, 20, 20), "red")
    with sheet.behind():
        sheet.fill(Box(0, 0, 100, 100), "blue", radius=12)
    image = Image.open(BytesIO(sheet.png(full_colour=True)))
    seen = [image.getpixel(place) for place in ((15, 15), (50, 50), (0, 0))]
    assert seen == [(255, 0, 0), (0, 0, 255), (255, 255, 255)]


def test_a_palette_makes_flat_art_smaller_and_hardly_changes_it():
    sheet = blank()
    sheet.avatar("owl", 1, Box(10, 10, 100, 100), 50, PEN, "grey")
    sheet.write("暮馆 Duskhall 🐺", 120, 60, PEN, 270)
    small, full = sheet.png(), sheet.png(full_colour=True)
    change = ImageChops.difference(Image.open(BytesIO(small)).convert("RGB"), sheet.image())
    assert len(small) < 0.6 * len(full)
    assert max(ImageStat.Stat(change).mean) < 3


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("טל אברמוביץ", "אברמוביץ טל"),
        ("مي بنت سليمان", "سليمان بنت مي"),
        ("3 טל בן-דוד won", "3 דוד-בן טל won"),
        ("טל 🐺 مي", "مي 🐺 טל"),
        ("טל 12 כהן", "כהן 12 טל"),
        ("ד. כה…", "…כה .ד"),
        ("علی\u200cرضا", "رضاعلی"),
        ("1 טל כהן, 2 مي · 3 דן → 4 רון、5 גל", "1 כהן טל, 2 مي · 3 דן → 4 רון、5 גל"),
    ],
)
def test_right_to_left_words_are_in_order_and_names_keep_their_seats(
    monkeypatch, line, from_the_left
):
    monkeypatch.setattr(text, "PILLOW_ORDERS_LETTERS", True)
    assert "".join(run.text for run in text.runs.__wrapped__(line)) == from_the_left


def test_without_fribidi_the_letters_are_put_in_order_too(monkeypatch):
    monkeypatch.setattr(text, "PILLOW_ORDERS_LETTERS", False)
    assert "".join(run.text for run in text.runs.__wrapped__("טל כהן")) == "טל כהן"[::-1]
