import pytest

from lobby.live import screen
from tests.support.rooms import refusal


@pytest.fixture
def night(party):
    party.deal(
        "Wolf Hidden Seer Ann Bo", "wolf hiddenWolf seer villager villager villager", pace="host"
    )
    return party.come("Eye", watch=True)


def readers(party, text):
    return {name for name in party.users if text in party.page(name)}


def dawn(party):
    party.play("Wolf", "kill", 4)
    party.play("Seer", "check", 1)
    party.wait(31)


def test_wolf_chat_reaches_the_wolves_and_sends_nothing_to_anyone_else(night):
    others = [night.screen(name) for name in ("Seer", "Ann", "Eye")]
    assert all(frame() for frame in others)
    night.ask("Wolf", "say", channel="wolves", text="take the seer")
    night.play("Wolf", "kill", 5)
    assert readers(night, "take the seer") == {"Wolf", "Hidden"}
    assert [frame() for frame in others] == ["", "", ""]


@pytest.mark.parametrize("name", ["Hidden", "Seer", "Ann"])
@pytest.mark.parametrize("channel", ["wolves", "table", "dead", ""])
def test_nobody_else_writes_at_night_and_all_get_one_reason(night, name, channel):
    assert refusal(night.ask, name, "say", channel=channel, text="hello") == "chat_quiet"


def test_a_whisper_that_arrives_after_dawn_is_not_said_aloud(night):
    dawn(night)
    assert refusal(night.ask, "Wolf", "say", channel="wolves", text="oops") == "chat_closed"
    night.ask("Wolf", "say", channel="table", text="I am the seer")
    assert readers(night, "I am the seer") == set(night.users)


def test_the_dead_and_the_spectators_talk_only_among_themselves(night):
    dawn(night)
    for name, channel in (("Ann", "dead"), ("Eye", "gallery")):
        assert refusal(night.ask, name, "say", channel="table", text="psst") == "chat_closed"
        night.ask(name, "say", channel=channel, text=f"psst from {name}")
        assert readers(night, f"psst from {name}") == {name}


def test_secret_lines_never_push_public_ones_off_a_page(night, monkeypatch):
    monkeypatch.setattr(screen, "CHAT_LINES_ON_LOAD", 3)
    night.ask("Wolf", "pause")
    before = night.page("Ann")
    for number in range(5):
        night.ask("Wolf", "say", channel="wolves", text=f"plan {number}")
    assert night.page("Ann") == before
    assert ["plan 1" in night.page("Wolf"), "plan 2" in night.page("Wolf")] == [False, True]


def test_names_and_lines_stay_text(party):
    party.come("<img src=x>", '"%(who)s{{7}}').ask(
        "<img src=x>", "say", channel="table", text=" <b>\r\n\x00hi</b> "
    )
    page = party.page("<img src=x>")
    assert "&lt;b&gt; hi&lt;/b&gt;" in page
    assert "&quot;%(who)s{{7}}" in page
    assert "<img src=x>" not in page
    assert '"%(who)s' not in page


@pytest.mark.parametrize(
    ("text", "reason"), [(" \u3000\n", "empty_line"), ("字" * 501, "long_line")]
)
def test_empty_and_overlong_lines_are_refused(party, text, reason):
    assert refusal(party.come("Ann").ask, "Ann", "say", channel="table", text=text) == reason
