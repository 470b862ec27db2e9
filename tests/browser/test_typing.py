"""Typed commands that need the page: questions, private answers, marks and completion."""

from playwright.sync_api import expect


def test_abort_asks_as_the_menu_does(hall, visitor):
    ann = visitor("Ann")
    ann.open_room(hall.url, with_bots=9)  # a smaller game may end in its first night
    question = ann.page.locator("#confirm")
    ann.say("#abort")
    expect(question).to_contain_text(ann.key("abort").get_attribute("data-confirm"))
    question.get_by_role("button", name="Cancel").click()
    ann.say("/trust 2")
    expect(ann.key("seat-2")).to_have_attribute("data-hunch", "trust")
    assert ann.fact("mode") == "playing"
    ann.say("/End the game")
    question.get_by_role("button", name="Yes, do it").click()
    expect(ann.key("start")).to_be_visible()


def test_a_buttons_words_are_completed(hall, visitor):
    ann = visitor("安", locale="zh-CN")
    ann.open_room(hall.url)
    draft = ann.page.locator("#draft")
    draft.fill("、添加")
    draft.press("Tab")
    expect(draft).to_have_value("#添加一个机器人")
    draft.press("Enter")
    expect(ann.key("removebot")).to_be_enabled()


def test_a_secret_is_answered_with_the_card_face_down_and_a_slip_is_held_back(hall, first_night):
    wolf, seer, victim, _witness = first_night(hall.url, browsers=[0, 1], pace="host")
    seer.key("peek").click()
    seer.say(f"/查验 {wolf.name}")
    expect(seer.page.locator("#toast")).to_contain_text(f"{wolf.name}: Wolf")
    wolf.say(f"好的/刀{victim.name}")
    expect(wolf.page.locator("#toast")).to_contain_text("nobody saw it")
    expect(seer.page.locator(".said")).to_have_count(0)
