import re
from html import unescape

import pytest

from accounts import services
from tests.accounts.browsers import Browser, account

pytestmark = pytest.mark.django_db
WECHAT = "Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.50(0x1800322d) NetType/WIFI"
FILE = "/account/data.json"


def in_wechat(user=None, agent=WECHAT):
    return Browser(user, headers={"User-Agent": agent})


def open_in_browser(page):
    """What WeChat's menu does, and then the one tap that the page asks for."""
    browser, address = Browser(), page.wsgi_request.get_full_path()
    return browser, browser.post(address, browser.form(address), follow=True)


def test_a_guest_takes_their_seat_to_the_phones_browser(party):
    door, gus = party.come("Gus").room.get_absolute_url(), party.users["Gus"]
    wechat = in_wechat(gus)
    room = wechat.get(door).text
    assert gus.personal_token not in room
    page = wechat.get(unescape(re.search(r'"(/account/browser/.+?)"', room)[1]), follow=True)
    assert "Open in Browser" in page.text
    browser, arrived = open_in_browser(page)
    assert (browser.user, arrived.wsgi_request.path) == (gus, door)
    assert "/account/browser/" not in arrived.text


def test_a_stranger_whose_name_is_at_the_table_is_told_of_the_personal_link(party):
    door = party.come("Gus").room.get_absolute_url()
    assert "from WeChat or another browser" in Browser().send(door, name="Gus").text


def test_a_guests_download_arrives_in_the_phones_browser():
    page = in_wechat(services.create_guest("Gus")).get(FILE, follow=True)
    assert "does not let a page save a file" in page.text
    assert open_in_browser(page)[1].json()["account"]["name"] == "Gus"


def test_an_account_is_told_at_the_files_own_address():
    page = in_wechat(account()).get(FILE)
    assert (page.status_code, "log in again there" in page.text) == (200, True)


def test_a_picture_is_shown_to_press_and_hold():
    page = in_wechat().get("/app/any-192.png?save=1")
    picture = re.search(r'class="to-save" src="(.+?)"', page.text)[1]
    assert in_wechat().get(picture)["Content-Type"] == "image/png"


@pytest.mark.parametrize("agent", ["Firefox", "MicroMessenger/7.0.20 WindowsWechat(0x63090c11)"])
def test_other_browsers_get_the_file(agent):
    assert in_wechat(account(), agent).get(FILE).json()["format"] == 1


def test_a_personal_link_leads_to_no_other_site():
    link = f"/me/{services.create_guest('Gus').personal_token}/?next=//example.com/"
    assert (browser := Browser()).post(link, browser.form()).url == "/"
