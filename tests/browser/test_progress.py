"""A guest spends soul crystals, and takes what they bought into a run."""

from playwright.sync_api import expect

from tests.browser.test_looks import check
from tests.tower.climbers import query


def test_talents_and_a_look_are_bought_chosen_and_carried(hall, visitor):
    page = visitor("Ann").page
    page.goto(f"{hall.url}/tower/")
    page.get_by_label("Your name").fill("Crystal Ann")
    page.get_by_role("button", name="Climb as Rogue").click()
    expect(page.locator("#gate")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Retire").click()
    page.locator("#confirm [value=yes]").click()
    expect(page.locator("#panel")).to_contain_text("No soul crystals this time")
    ann = "(SELECT id FROM accounts_user WHERE name = 'Crystal Ann')"
    query(hall, f"UPDATE progress_climber SET crystals = 70 WHERE user_id = {ann}")

    page.goto(f"{hall.url}/tower/talents/")
    for talent in ("Forager", "Keyring", "Patron"):
        page.get_by_role("button", name=f"Buy {talent}").click()
        expect(page.get_by_role("status")).to_contain_text(f"{talent} is yours")
    page.get_by_role("link", name="Looks").click()
    page.get_by_role("button", name="Buy Jade Lantern").click()
    expect(page.locator(".balance")).to_have_text("0")

    page.get_by_role("link", name="The Tower").click()
    page.locator(".fold summary").click()
    page.get_by_label("Keyring").check()
    page.get_by_label("Patron").check()
    expect(page.get_by_label("Forager")).to_be_disabled()
    expect(page.locator("[data-chosen]")).to_have_text("Keyring · Patron")
    check(page)
    with page.expect_request("**/jade_lantern.svg"):
        page.get_by_role("button", name="Climb as Mage").click()
    expect(page.locator("[data-token=brass_key]")).to_contain_text("1")
    expect(page.locator("[data-token=gold]")).to_contain_text("55")
