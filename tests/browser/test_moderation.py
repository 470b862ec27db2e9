"""From a report to a ban, while the game goes on."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.sockets import Caller
from tests.tower.climbers import query


def test_a_report_leads_to_a_ban_that_takes_a_player_out_of_a_live_room(hall, visitor):
    ann, bo = visitor("Ann"), visitor("Bo", locale="zh-CN")
    founder = Caller(hall.url)
    invitation = re.findall(r"/first-admin/\S+", hall.output)[-1]
    founder.post(invitation, name="Mod", password="lantern-light")
    mod = visitor("Mod").take_over(founder)

    bo.join(ann.open_room(hall.url))
    bo.say("you are all idiots")  # before the deal, since a card decides who may speak

    line, dialog = ann.stream.locator(".line", has_text="idiots"), ann.page.locator("#report")
    line.locator(".report-flag").click()
    dialog.get_by_label("What is wrong?").select_option(label="Insults or harassment")
    dialog.get_by_role("button", name="Send the report").click()
    expect(dialog).to_contain_text("Your report has been sent")
    dialog.get_by_role("button", name="Block for me").click()
    expect(line).to_have_count(0)
    dialog.get_by_role("button", name="Unblock").click()
    expect(line).to_have_count(1)
    ann.page.keyboard.press("Escape")

    mod.page.goto(f"{hall.url}/admin/moderation/report/")
    mod.page.get_by_role("link", name="you are all idiots").click()
    expect(mod.page.locator("#decide")).to_be_visible()
    report = mod.page.url
    mod.page.get_by_label("Hide the message").check()
    mod.page.get_by_role("button", name="Do it").click()
    expect(ann.stream).to_contain_text("Hidden by a moderator")
    expect(bo.page.locator("#notices")).to_contain_text("版主隐藏了你的一条消息")
    bo.page.get_by_role("button", name="知道了").click()

    # With a third person the game goes on waiting, whoever dies in the first night.
    cy = Caller(hall.url).join(urlsplit(ann.page.url).path, "Cy")
    assert cy.ask("ready", on=True) is None
    ann.key("fill-9").click()
    bo.key("ready").click()
    ann.key("start").click()
    expect(bo.key("peek")).to_be_visible()

    mod.page.goto(report)
    mod.page.get_by_label("Ban", exact=True).check()
    mod.page.get_by_label("A word to them").fill("Come back tomorrow.")
    mod.page.get_by_role("button", name="Do it").click()
    expect(mod.page.locator("main")).to_contain_text("Nothing is waiting")

    for told in "你已被版主封禁", "原因：辱骂或骚扰", "Come back tomorrow.":
        expect(bo.page.locator("main")).to_contain_text(told)
    expect(ann.stream).to_contain_text("Bo was removed by a moderator")
    expect(ann.key("seat-2").get_by_label("A bot plays for them")).to_be_visible()
    assert ann.fact("mode") == "playing"

    ann.page.locator("#draft").fill("half a thought")
    person = ann.page.locator("body").get_attribute("data-user")
    founder.post(f"/admin/moderation/action/player/{person}/", sanction="warn", reason="spam")
    expect(ann.page.locator("#notices")).to_contain_text("A moderator has warned you")
    expect(ann.page.locator("#draft")).to_be_focused()
    ann.page.get_by_role("button", name="I have read it").click()
    expect(ann.page.locator("#notices form")).to_have_count(0)
    cy.socket.close()

    ((ban,),) = query(hall, "SELECT id FROM moderation_action WHERE kind = 'ban'")
    founder.post(f"/admin/moderation/action/{ban}/undo/")
    expect(bo.page.get_by_text("你已被版主封禁")).to_have_count(0, timeout=30_000)
