from playwright.sync_api import expect


def leave(person):
    person.page.locator('[data-open="menu-dialog"]').click()
    person.key("leave").click()


def test_back_after_leaving_asks_before_it_seats(hall, visitor, host):
    bo = visitor("Bo")
    bo.join(hall.url + host.path)
    leave(bo)
    expect(bo.page.locator(".hero")).to_be_visible()
    bo.page.go_back()
    expect(bo.page.get_by_role("heading", name="You left this room")).to_be_visible()
    host.wait_for(lambda: "left." in host.panels["stream"] and "Bo" not in host.panels["people"])
    bo.page.get_by_role("button", name="Take a seat").dblclick()
    expect(bo.key("stand")).to_be_visible()


def test_a_game_that_was_left_is_resumed_from_the_home_page(hall, visitor):
    ann = visitor("安", locale="zh-CN")
    ann.open_room(hall.url, with_bots=9)  # a smaller game may end in its first night
    card = ann.look_at_card()
    leave(ann)
    ann.page.locator("#confirm [value=yes]").click()
    ann.page.get_by_role("button", name="继续").dblclick()
    assert ann.look_at_card() == card
