from playwright.sync_api import expect

from tests.browser.test_looks import check
from tests.records.test_avatars import flag, saved


def test_a_player_finds_their_profile_and_uploads_an_avatar(hall, visitor):
    ann = visitor("Ann")
    room, page = ann.open_room(hall.url), ann.page
    page.goto(f"{hall.url}/leaderboards/")
    page.locator(".masthead .me").click()
    page.get_by_role("link", name="Avatar and title").click()

    def choose(data):
        page.set_input_files(
            "#picture", {"name": "me.png", "mimeType": "image/png", "buffer": data}
        )

    choose(b"not a picture")
    expect(page.get_by_role("alert")).to_contain_text("not a picture that we can read")
    page.wait_for_load_state()
    choose(saved(flag()))
    expect(page.locator(".masthead .avatar[src$='.jpg']")).to_be_visible()
    check(page)
    page.goto(room)
    expect(page.locator(".portrait .avatar[src$='.jpg']")).to_have_js_property("naturalWidth", 256)
