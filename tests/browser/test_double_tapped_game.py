"""A whole game of Werewolf in table mode, played by people who tap every button twice."""

from playwright.sync_api import expect

from tests.support.taps import double_tap

# On a busy machine a card could turn back between two steps.
UNHURRIED = """{
  const wait = setTimeout;
  window.setTimeout = (then, delay) => wait(then, delay >= 10_000 ? 20 * delay : delay);
}"""
THE_WHOLE_LOG = """
{wolf} picks {hunter} for the knife.
The knife is set on {hunter}.
{witch} uses the antidote.
A peaceful night: nobody died.
Abstentions match or beat every vote, so nobody is exiled.
{wolf} picks {hunter} for the knife.
The knife is set on {hunter}.
{witch} does nothing tonight.
Found dead at dawn: {hunter}.
{hunter} dies by the knife.
{hunter} shows their card: Hunter.
{hunter} takes aim at {wolf}.
{wolf} is shot.
The game is over. The village wins.
"""
SENTENCES = """(sentences) => sentences.map((sentence) => {
  const copy = sentence.cloneNode(true);
  for (const who of copy.querySelectorAll(".who")) who.replaceWith(who.firstChild.textContent);
  return copy.textContent;
})"""


def tap(person, *keys):
    """Nothing that a second tap sends may be refused, or ask a question."""
    for key in keys:
        double_tap(person.key(key))
    expect(person.page.locator("[aria-busy=true], #confirm[open]")).to_have_count(0)
    assert person.page.locator("#toast").text_content() == ""


def gather(hall, visitor):
    ann, *guests = table = [
        visitor(name, locale, script=UNHURRIED)
        for name, locale in {"Ann": "en-GB", "Bo": "en-GB", "小明": "zh-CN", "Di": "en-GB"}.items()
    ]
    ann.page.goto(f"{hall.url}/werewolf/board/?cards=wolf-witch-hunter-villager")
    double_tap(ann.page.get_by_role("button", name="Open a room"))
    tap(ann, "setup")
    ann.page.locator("#id_pace").select_option("host")
    expect(ann.page.locator("#id_pace [selected]")).to_have_attribute("value", "host")
    double_tap(ann.page.locator("#id_one_room"))
    expect(ann.page.locator("#id_one_room[checked]")).to_be_attached()
    double_tap(ann.page.locator("#setup [data-close]"))
    for guest in guests:
        guest.page.goto(ann.page.url)
        guest.page.locator("input[name=name]").fill(guest.name)
        double_tap(guest.page.locator("main button.primary"))
        tap(guest, "ready")
    tap(ann, "start")
    return table


def test_every_double_tap_does_its_one_thing(hall, visitor):
    host, *_ = table = gather(hall, visitor)
    cards = {}
    for person in table:
        tap(person, "peek", "face-up")
        cards[person.look_at_card()] = person
    wolf, witch, hunter, villager = (cards[it] for it in ("wolf", "witch", "hunter", "villager"))
    seats = {card: person.fact("seat") for card, person in cards.items()}
    at = {card: f"seat-{seat}" for card, seat in seats.items()}

    tap(villager, at["wolf"], "do-suspect", "peek")
    tap(wolf, at["hunter"], "do-kill")
    tap(witch, "do-save")

    tap(witch, "say", "say-claim-witch", at["wolf"], "do-accuse")
    for person in table:
        tap(person, "do-ready")
    tap(wolf, at["witch"], "do-vote")
    for person in (witch, hunter, villager):
        tap(person, "do-abstain")
    expect(host.page.locator("#centre")).to_contain_text("4 of 4")
    tap(host, "do-settle")

    for person in (wolf, witch):
        expect(person.page.locator(".hushed")).to_be_attached()
    tap(wolf, "peek", at["hunter"], "do-kill")
    tap(witch, "peek", "do-pass")
    expect(hunter.key("do-shoot")).to_be_visible()
    tap(hunter, at["wolf"], "do-shoot")

    expect(host.page.locator(".fates li")).to_have_count(4)
    told = host.stream.locator(".event p:not([data-remark]) > span").evaluate_all(SENTENCES)
    assert told == THE_WHOLE_LOG.format(**seats).strip().split("\n")
    expect(host.stream.locator("[data-remark]")).to_have_count(2)
    tap(host, "rematch")
    expect(host.key("start")).to_be_disabled()
    expect(host.page.locator(".seat")).to_have_count(4)
