"""Steps of a match, encoded for its journal and not yet saved."""

from typing import Any

from msgspec import to_builtins

from lobby.kit import snapshots
from lobby.kit.rules import Actor, AnyRules, Command, Step, Told
from lobby.models import JournalEntry, Match


class Steps:
    def __init__(self, match: Match, rules: AnyRules, last: Step[Any, Any]) -> None:
        self.match_id, self.format, self.last = match.pk, rules.format, last
        self.before = self.snapshot = bytes(match.snapshot)
        self.entries: list[JournalEntry] = []  # without their version and time
        self.events: list[Told[Any]] = []

    def add(self, actor: Actor, command: Command, step: Step[Any, Any]) -> None:
        snapshot = snapshots.dump(step.state)
        entry = JournalEntry(
            match_id=self.match_id,
            actor=str(actor),
            command=to_builtins(command),
            format=self.format,
            events=snapshots.dump(step.events),
            change=snapshots.change(self.snapshot, snapshot),
        )
        self.entries.append(entry)
        self.events += step.events
        self.last, self.snapshot = step, snapshot

    def follow(self, match: Match) -> bool:
        """Whether they begin where this match stands."""
        return self.match_id == match.pk and self.before == bytes(match.snapshot)
