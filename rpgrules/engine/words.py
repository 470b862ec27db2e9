"""Messages that are translated when shown, and helpers for text that a user typed."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from unicodedata import normalize

from rapidfuzz import process
from rapidfuzz.distance import OSA

Translate = Callable[[str], str]
LONGEST_PART = 200
LONGEST_WORD = 400
LIKENESS = 0.6
FEW = 16


@dataclass(frozen=True)
class Text:
    template: str
    parts: Mapping[str, object]

    def say(self, translate: Translate = str) -> str:
        return translate(self.template) % {
            name: part.say(translate) if isinstance(part, Text) else excerpt(str(part))
            for name, part in self.parts.items()
        }


def _(template: str, /, **parts: object) -> Text:
    """Named as gettext is, so that the catalogue finds these sentences."""
    return Text(template, parts)


def tidy(typed: str) -> str:
    """A word in its usual characters. One too long to be a word is only stripped.

    Normalising a run of combining marks takes time that grows with its square.
    """
    word = typed.strip()
    return normalize("NFKC", word).strip() if len(word) <= LONGEST_WORD else word


def excerpt(text: str, length: int = LONGEST_PART) -> str:
    """A user's text, cut short and with nothing in it that would steer a terminal."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:length])
    return shown + "…" * (len(text) > length)


def nearest(typed: str, choices: Iterable[str], otherwise: Text | None = None) -> Text:
    """The likely fix for a word that is none of the choices."""
    options = list(choices)
    folded = typed[:LONGEST_PART].casefold()
    meant = next((o for o in options if o.casefold().endswith(f"/{folded}")), None)
    close = process.extractOne(
        folded,
        options,
        scorer=OSA.normalized_similarity,
        processor=str.casefold,
        score_cutoff=LIKENESS,
    )
    if meant := meant or (close and close[0]):
        return _("Did you mean “%(word)s”?", word=meant)
    if otherwise:
        return otherwise
    if 0 < len(options) <= FEW:
        return _("Choose from: %(choices)s.", choices=", ".join(options))
    return _("Check the spelling, or define it.")
