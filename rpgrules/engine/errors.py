"""The engine's errors: a bad formula, a refused action, and a pack that does not load."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rpgrules.engine import limits
from rpgrules.engine.words import Text, Translate, _, excerpt


class FormulaError(ValueError):
    def __init__(self, kind: str, column: int, message: Text, fix: Text) -> None:
        super().__init__(f"column {column}: {message.say()} {fix.say()}")
        self.kind, self.column, self.message, self.fix = kind, column, message, fix


class Refused(Exception):
    """An action that the rules do not allow. Nothing has changed, and no die was drawn."""

    def __init__(self, code: str, reason: Text) -> None:
        super().__init__(reason.say())
        self.code, self.reason = code, reason


@dataclass(frozen=True)
class Place:
    """Columns count from 1: in the file if there is a `line`, else in the formula."""

    pack: str = ""
    entity: str = ""
    key: str = ""
    line: int | None = None
    column: int | None = None

    def at(self, step: str | int) -> "Place":
        """One step further in: to a key, or to an entry of a list, counted from 1."""
        if isinstance(step, int):
            return replace(self, key=f"{self.key}[{step}]")
        return replace(self, key=f"{self.key}.{step}" if self.key else step)

    def say(self, translate: Translate = str) -> str:
        parts = [
            self.pack and _("pack %(pack)s", pack=self.pack),
            self.entity and _("entity %(entity)s", entity=self.entity),
            self.key and _("key %(key)s", key=self.key),
            self.line and _("line %(line)s", line=self.line),
            self.column and _("column %(column)s", column=self.column),
        ]
        return " › ".join(part.say(translate) for part in parts if isinstance(part, Text))


@dataclass(frozen=True)
class Problem:
    kind: str
    place: Place
    message: Text
    fix: Text
    quote: str = ""  # the formula or the line that the column is in

    def say(self, translate: Translate = str) -> str:
        return f"{self.place.say(translate)}: {self.explain(translate)}".removeprefix(": ")

    def explain(self, translate: Translate = str) -> str:
        return _("%(message)s %(fix)s", message=self.message, fix=self.fix).say(translate)

    def around_column(self, reach: int = 60) -> tuple[str, str, str]:
        """The quote before the column, at it and after it."""
        at = (self.place.column or 1) - 1
        pieces = self.quote[max(0, at - reach) : at], self.quote[at : at + 1], self.quote[at + 1 :]
        before, here, after = (excerpt(piece.expandtabs(1), reach) for piece in pieces)
        return before.lstrip(), here or " ", after.rstrip()


class PackError(ValueError):
    """Nothing was loaded."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.say())

    def say(self, translate: Translate = str) -> str:
        return "\n".join(problem.say(translate) for problem in self.problems)


class Problems(list[Problem]):
    """Collects what is wrong, so that one attempt shows all of it."""

    def add(self, kind: str, place: Place, message: Text, fix: Text, quote: str = "") -> None:
        if len(self) >= limits.PROBLEMS_LISTED:
            enough = _("The check stopped after %(count)s errors.", count=len(self))
            again = _("Mend these, then check again.")
            raise PackError([*self, Problem("limit", Place(place.pack), enough, again)])
        self.append(Problem(kind, place, message, fix, quote))

    def past_limit(self, place: Place, message: Text) -> None:
        self.add("limit", place, message, _("Remove some, or make it smaller."))

    def raise_any(self) -> None:
        if self:
            raise PackError(self)
