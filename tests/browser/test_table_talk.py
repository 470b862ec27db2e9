from playwright.sync_api import expect


def test_the_say_dialog_offers_what_is_open_and_one_key_says_it(hall, first_night):
    wolf, seer, victim, other = first_night(hall.url, browsers=[1])
    seat, prey, me = wolf.fact("seat"), victim.fact("seat"), seer.fact("seat")
    assert wolf.play("kill", target=int(prey)) is None
    seer.act("check", seat)

    def offered():
        seer.key("say").click()
        shown = seer.page.locator("#say button:visible")
        return set(shown.evaluate_all("all => all.map(it => it.dataset.key.slice(4))"))

    living = (seat, other.fact("seat"))
    always = {"deny", "unsure", "claim-villager"}
    always |= {f"{do}-{it}" for do in ("accuse", "vouch", "intend", "ask") for it in living}
    always |= {f"report-{answer}-{it}" for answer in ("wolf", "good") for it in (*living, prey)}
    assert offered() == {*always, "claim-seer"}
    seer.key(f"say-report-wolf-{seat}").press("Enter")
    expect(seer.page.locator("[data-remarks~=seer]")).to_have_count(0)
    expect(seer.key(f"seat-{me}")).to_contain_text("Claims to be “Seer”")
    assert offered() == always

    seer.key(f"say-ask-{seat}").focus()
    wolf.wait_for(lambda: wolf.fact("phase") == seer.fact("phase"))
    assert wolf.play("accuse", target=int(me)) is None
    expect(seer.key(f"seat-{me}").locator(".pip.se")).to_be_attached()
    expect(seer.key(f"say-ask-{seat}")).to_be_focused()

    seer.page.keyboard.press("Escape")
    remark, news = seer.stream.get_by_text("“").last, seer.stream.get_by_text("Found dead")
    for tab, shown, hidden in ("Log", news, remark), ("Chat", remark, news):
        seer.page.get_by_label(tab, exact=True).check()
        expect(shown).to_be_visible()
        expect(hidden).to_be_hidden()
        expect(seer.stream.locator("[data-remark=claim]:visible")).to_have_count(2)

    seer.page.get_by_role("button", name="More chat").click()
    expect(seer.key(f"seat-{me}")).to_be_hidden()
    expect(seer.page.locator(".clock")).to_be_in_viewport(ratio=1)
    assert seer.stream.bounding_box()["height"] > 250
    seer.act("ready")
    for caller in (wolf, other):
        caller.ask("ping")
        assert caller.play("ready") is None
    expect(seer.key(f"seat-{me}")).to_be_visible()  # since the vote needs the table
