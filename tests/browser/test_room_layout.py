"""The parts of a room that fold away or are filtered out, by classes that scripts set."""

from playwright.sync_api import expect


def test_the_table_folds_for_reading_and_for_a_phones_keyboard(hall, first_night):
    ann, *_ = first_night(hall.url, browsers=[0])
    page, seat = ann.page, ann.key("seat-1")
    page.locator("#enlarge").click()
    expect(seat).to_be_hidden()
    expect(page.locator("#centre h2")).to_be_visible()
    page.locator("#enlarge").click()
    expect(seat).to_be_visible()

    page.set_viewport_size({"width": 360, "height": 380})
    page.locator("#draft").focus()
    expect(seat).to_be_hidden()
    expect(page.locator("#draft")).to_be_in_viewport(ratio=1)
    page.locator("#draft").blur()
    expect(seat).to_be_visible()


def test_the_tabs_part_the_chat_from_the_log_as_lines_arrive(hall, first_night):
    wolf, *_ = first_night(hall.url, browsers=[0])
    said, event = wolf.page.locator(".line.said"), wolf.page.locator(".line.event").first
    wolf.page.get_by_label("Log", exact=True).check()
    wolf.say("hungry")
    expect(said).to_be_attached()
    expect(said).to_be_hidden()
    expect(event).to_be_visible()
    wolf.page.get_by_label("Chat", exact=True).check()
    expect(said).to_be_visible()
    expect(event).to_be_hidden()
