import re
from datetime import timedelta
from html import unescape

import pytest

from accounts.services import create_guest
from tests.moderation.support import browser_of


def poll_of(page):
    assert page.status_code == 403
    return unescape(re.search(r'hx-get="(.*?)"', page.text)[1])


@pytest.mark.parametrize("how", ["undone", "over", "made longer"])
def test_an_open_ban_page_reloads_once_its_ban_has_changed(desk, clock, how):
    desk.act(bo := create_guest("Bo"), sanction="ban")
    client = browser_of(bo)
    poll = poll_of(client.get("/history/"))
    assert client.get(poll).status_code == 204
    if how == "undone":
        desk.undo("ban")
    elif how == "over":
        clock.now += timedelta(minutes=61)
    else:
        desk.act(bo, sanction="ban", minutes=1440)
    assert client.get(poll)["HX-Refresh"] == "true"


def test_a_ban_page_that_answered_a_form_does_not_send_it_again(desk):
    desk.act(bo := create_guest("Bo"), sanction="ban")
    client = browser_of(bo)
    poll = poll_of(client.post("/rooms/new/werewolf/"))
    desk.undo("ban")
    assert client.get(poll)["HX-Redirect"] == "/"
