from playwright.sync_api import expect

from tests.accounts.test_wechat import WECHAT


def test_a_guest_in_wechat_gets_a_file_through_the_phones_browser(hall, visitor):
    gus, safari = visitor("Gus", fresh=True), visitor("Gus").page
    tools = gus.context.new_cdp_session(gus.page)
    tools.send("Emulation.setUserAgentOverride", {"userAgent": WECHAT})
    gus.open_room(hall.url)
    gus.page.goto(f"{hall.url}/account/")
    gus.page.get_by_role("link", name="Download your data").click()
    expect(gus.page.get_by_text("WeChat does not let a page save a file")).to_be_visible()
    safari.goto(gus.page.url)
    with safari.expect_download() as download:
        safari.get_by_role("button", name="Carry on in this browser").click()
    assert '"Gus"' in download.value.path().read_text()
