"""The Bots tab works their thoughts out afresh, so only the bots that played may fill it."""

import pytest

from lobby import bot_code
from tests.replays.support import Watcher


def shows_thoughts(party):
    watcher = Watcher(party.table.match, party.users["Ann"])
    return any(watcher.go(at).panels["aside"].strip() for at in watcher.stops)


def begin(party):
    party.come("Ann").ask("Ann", "fill", size=9)  # a smaller game may end before any talk
    party.ask("Ann", "start")


def finish(party):
    party.table.match.players.update(bot_stands_in=True)
    party.ask("Ann", "skip")


def upgrade(monkeypatch):
    monkeypatch.setattr(bot_code, "digest", lambda game: "other bots")


def test_thoughts_show_until_the_bots_change(party, monkeypatch):
    begin(party)
    finish(party)
    assert shows_thoughts(party)
    upgrade(monkeypatch)
    assert not shows_thoughts(party)


def test_a_game_that_two_versions_played_has_none_under_either(party, monkeypatch):
    begin(party)
    with monkeypatch.context() as meanwhile:
        upgrade(meanwhile)
        finish(party)
        assert not shows_thoughts(party)
    assert not shows_thoughts(party)


@pytest.mark.parametrize("changed", ["bots/mind.py", "bots/cards/seer.py", "rules/views.py"])
def test_any_change_to_bots_or_rules_counts(tmp_path, monkeypatch, changed):
    game = f"game_{tmp_path.name}"
    for name in ("__init__.py", "bots/__init__.py", "rules/__init__.py", changed):
        (source := tmp_path / game / name).parent.mkdir(parents=True, exist_ok=True)
        source.write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    before = bot_code.digest.__wrapped__(game)
    source.write_text("BOLD = 1")
    assert bot_code.digest.__wrapped__(game) != before
