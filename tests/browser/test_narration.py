"""What the table display says, and in whose voice."""

from playwright.sync_api import expect

# Headless Chromium has no voices. These are listed as an iPhone lists them.
VOICES = """
  window.spoken = [];
  const apple = (name, lang, uri) =>
    ({ name, lang, voiceURI: `com.apple.${uri}`, default: true, localService: true });
  speechSynthesis.getVoices = () => [
    apple("Albert", "en-US", "speech.synthesis.voice.Albert"),
    apple("坏消息", "en-US", "speech.synthesis.voice.BadNews"),
    { ...apple("Grandma (English (UK))", "en-GB"), voiceURI: "Grandma" },
    apple("Tessa", "en-ZA", "voice.compact.en-ZA.Tessa"),
    apple("Sinji", "zh-HK", "voice.compact.zh-HK.Sinji"),
    apple("Eddy", "zh-CN", "eloquence.zh-CN.Eddy"),
    apple("Tingting", "zh-CN", "voice.compact.zh-CN.Tingting"),
  ];
  speechSynthesis.speak = ({ text, voice }) => { spoken.push(text); window.speaker = voice.name; };
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""


def heard_since_last(screen, last_words):
    expect(screen.page.locator(".talk")).to_contain_text(last_words)
    return screen.page.evaluate("spoken.splice(0)")


def test_the_display_tells_the_news_a_pause_and_the_last_death(village):
    village.deal("wolf seer witch villager villager", pace="host")
    screen = village.display(script=VOICES)
    caption = screen.page.locator("#caption")
    screen.page.locator("#narrate").click()
    assert heard_since_last(screen, "Night falls") == [
        "Night falls. Everyone, look only at your own phone."
    ]
    assert screen.page.evaluate("speaker") == "Tessa"

    village.play("wolf", "kill", "villager")
    village.play("seer", "check", "wolf")
    village.play("witch", "pass")
    heard_since_last(screen, "The floor is open")
    village.play("seer", "claim", answer="seer")
    expect(screen.page.locator("#remark")).to_contain_text("seer")
    expect(caption).to_contain_text("Found dead at dawn")
    assert len(heard_since_last(screen, "seer")) == 1

    assert village.host.ask("pause") is None
    assert heard_since_last(screen, "The game is paused.") == ["The game is paused."]
    assert village.host.ask("resume") is None
    assert heard_since_last(screen, "The game goes on.")[0] == "The game goes on."

    village.direct("open_vote")
    village.play("seer", "vote", "wolf")
    village.direct("settle")
    wolf = f"number {village.seats['wolf']}, {village['wolf'].name},"
    assert heard_since_last(screen, "The game is over")[-2:] == [
        f"{wolf} is exiled.",
        "The game is over. The village wins.",
    ]
    expect(caption).to_contain_text("is exiled")


def test_chinese_is_read_in_mandarin_and_a_stopped_game_is_told(village):
    village.deal("wolf seer villager villager", pace="host")
    assert village.host.ask("speak", language="zh-hans") is None
    screen = village.display(script=VOICES)
    screen.page.locator("#narrate").click()
    assert village.host.ask("abort") is None
    assert heard_since_last(screen, "本局已中止")[-1] == "本局已中止。"
    assert screen.page.evaluate("speaker") == "Tingting"
