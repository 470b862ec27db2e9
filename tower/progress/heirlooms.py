"""Keeping an heirloom, bringing it along, and getting it back."""

from uuid import UUID

from django.db import transaction
from msgspec import to_builtins

from accounts.models import User
from lobby.kit.rules import Refused
from tower.models import Kind, Run
from tower.progress import climbers
from tower.progress.models import STORED_HEIRLOOMS, Climber, Heirloom
from tower.rules import state
from tower.rules.results import earnings
from tower.services import Climb


def stored(user_id: int | None) -> list[Heirloom]:
    return list(Heirloom.objects.filter(user=user_id).order_by("shelf"))


def choices(climb: Climb) -> list[state.Heirloom]:
    """The items that may be kept. The heirloom that was brought is left out: it returns anyway."""
    if climb.run.kind != Kind.PLAIN:
        return []
    brought = climb.state.options.heirloom
    worn = climb.state.hero.worn.values()
    copies = [gear.base for gear in worn if brought and gear.uid == brought.gear.uid]
    offered = earnings.heirloom_choices(climb.book, climb.state)
    return [choice for choice in offered if choice.base not in copies]


def settle(climber: Climber, climb: Climb) -> None:
    """Returns or destroys the heirloom that a run carried, and notes that one may be chosen."""
    carried = Heirloom.objects.filter(carried_in=climb.run)
    if climb.state.ending == "death":
        carried.delete()
    else:
        carried.update(carried_in=None)
    if choices(climb):
        climber.bequest = climb.run
        climber.save(update_fields=["bequest"])


def owned(user: User, id: int) -> Heirloom:
    if (heirloom := Heirloom.objects.filter(user=user, pk=id).first()) is None:
        raise Refused("no_heirloom")
    return heirloom


def at_home(user: User, id: int) -> Heirloom:
    if (heirloom := owned(user, id)).carried_in_id:
        raise Refused("heirloom_away")
    return heirloom


def keep(user: User, run_id: UUID, choice: int | None, replacing: int | None = None) -> None:
    """`choice` is an index of the run's `choices`."""
    own = Run.objects.filter(pk=run_id, user=user).first()
    offered = choices(Climb(own)) if own else []
    with transaction.atomic():
        run = _use_up_choice(user, run_id)
        if choice is None or not 0 <= choice < len(offered):
            raise Refused("no_choice")
        if replacing is not None:
            at_home(user, replacing).delete()
        free = set(range(STORED_HEIRLOOMS)) - {heirloom.shelf for heirloom in stored(user.pk)}
        if not free:
            raise Refused("shelves_full")
        Heirloom.objects.create(
            user=user,
            shelf=min(free),
            item=to_builtins(offered[choice]),
            edition_id=run.edition_id,
            found_in=run,
        )


@transaction.atomic
def decline(user: User, run_id: UUID) -> None:
    _use_up_choice(user, run_id)


def _use_up_choice(user: User, run_id: UUID) -> Run:
    climber = climbers.locked(user)
    if (run := climber.bequest) is None or run.pk != run_id:
        raise Refused("no_bequest")
    climber.bequest = None
    climber.save(update_fields=["bequest"])
    return run
