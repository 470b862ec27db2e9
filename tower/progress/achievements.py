"""Awards achievements. Each gives a title and a look, once."""

from django.utils.functional import lazy

from records import titles
from tower import rules
from tower.display.names import Names
from tower.models import Kind
from tower.progress.looks import BY_FEAT
from tower.progress.models import Entry, Feat

CLASSES_TO_WIN = {"classic/warrior", "classic/mage", "classic/rogue"}


def register_titles() -> None:
    def name(key: str) -> str:
        return Names(rules.open_book()).of(key)

    def how(key: str) -> str:
        return Names(rules.open_book()).about(key)

    for key in BY_FEAT:
        titles.register(f"tower.{key}", lazy(name, str)(key), lazy(how, str)(key))


def classes_won(user_id: int | None) -> set[str]:
    victories = Entry.objects.filter(user=user_id, ending="victory").exclude(kind=Kind.SEEDED)
    return CLASSES_TO_WIN.intersection(victories.values_list("archetype", flat=True).distinct())


def award(entry: Entry, feats: set[str]) -> None:
    if entry.ending == "victory" and classes_won(entry.user_id) == CLASSES_TO_WIN:
        feats = feats | {"three_roads"}
    held = set(Feat.objects.filter(user=entry.user_id).values_list("key", flat=True))
    for key in BY_FEAT:
        if key in feats - held:
            Feat.objects.create(user_id=entry.user_id, key=key, run=entry.run, at=entry.ended_at)
            titles.grant(entry.user_id, f"tower.{key}")
