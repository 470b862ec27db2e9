"""Lanterns and companions. They show beside the hero, and change no rule."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from django.db import transaction
from django.utils.translation import pgettext_lazy

from accounts.models import User
from lobby.kit.rules import Refused
from tower.progress import climbers, crystals
from tower.progress.models import Climber, Feat, Reason

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Slot = Literal["lantern", "companion"]
SLOTS: tuple[Slot, ...] = ("lantern", "companion")


@dataclass(frozen=True)
class Look:
    id: str  # of its picture too
    slot: Slot
    name: "StrOrPromise"
    price: int = 0
    feat: str = ""  # the achievement that gives it, if it is not for sale
    light: str = ""  # a lantern's, on the map


def _lantern(id: str, name: "StrOrPromise", light: str, price: int = 0, feat: str = "") -> Look:
    return Look(f"{id}_lantern", "lantern", name, price, feat, light)


def _companion(id: str, name: "StrOrPromise", price: int = 0, feat: str = "") -> Look:
    return Look(f"{id}_companion", "companion", name, price, feat)


LOOKS = {
    look.id: look
    for look in (
        _lantern("jade", pgettext_lazy("look", "Jade Lantern"), "#5cf0a8", price=10),
        _lantern("lotus", pgettext_lazy("look", "Lotus Lantern"), "#ff8ac0", price=15),
        _lantern("moon", pgettext_lazy("look", "Moon Lantern"), "#9fc4ff", price=25),
        _lantern("dawn", pgettext_lazy("look", "Dawn Lantern"), "#fff0a8", feat="first_light"),
        _lantern("triple", pgettext_lazy("look", "Three Flames"), "#6fe8e0", feat="three_roads"),
        _lantern("cracker", pgettext_lazy("look", "Firecrackers"), "#ff6a4d", feat="chain"),
        _lantern("prism", pgettext_lazy("look", "Prism Lantern"), "#c08aff", feat="alchemist"),
        _companion("moth", pgettext_lazy("look", "Lamp Moth"), price=30),
        _companion("cat", pgettext_lazy("look", "Tower Cat"), price=80),
        _companion("ghost", pgettext_lazy("look", "Shy Ghost"), feat="untouched"),
        _companion("cactus", pgettext_lazy("look", "Stout Cactus"), feat="dry"),
        _companion("golem", pgettext_lazy("look", "Forge Golem"), feat="masterwork"),
        _companion("snail", pgettext_lazy("look", "Homeward Snail"), feat="wise_retreat"),
        _companion("owl", pgettext_lazy("look", "Night Owl"), feat="sleepless"),
        _companion("cloud", pgettext_lazy("look", "Stray Cloud"), feat="above_the_clouds"),
    )
}
BY_FEAT = {look.feat: look for look in LOOKS.values() if look.feat}


def owned(user_id: int | None) -> set[str]:
    feats = Feat.objects.filter(user=user_id, key__in=BY_FEAT).values_list("key", flat=True)
    return crystals.bought(user_id, Reason.LOOK) | {BY_FEAT[key].id for key in feats}


def worn(climber: Climber) -> dict[Slot, Look]:
    return {slot: LOOKS[id] for slot in SLOTS if (id := getattr(climber, slot)) in LOOKS}


@transaction.atomic
def buy(user: User, id: str) -> None:
    """Buys a look, and puts it on."""
    if (look := LOOKS.get(id)) is None or look.feat:
        raise Refused("no_such_offer")
    crystals.buy(climbers.locked(user), Reason.LOOK, id, look.price)
    wear(user, id)


@transaction.atomic
def wear(user: User, id: str) -> None:
    climber = climbers.locked(user)
    if id not in LOOKS or id not in owned(user.pk):
        raise Refused("not_owned")
    setattr(climber, LOOKS[id].slot, id)
    climber.save()


@transaction.atomic
def take_off(user: User, id: str) -> None:
    climber = climbers.locked(user)
    for slot in SLOTS:
        if getattr(climber, slot) == id:
            setattr(climber, slot, "")
    climber.save()
