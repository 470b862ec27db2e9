"""Runs that are staged to their ending, and then archived and settled by the real services."""

from collections.abc import Sequence
from typing import Any, Self
from unittest.mock import patch

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from accounts.models import User
from accounts.services import create_guest
from tower import editions, rules, services
from tower.models import Kind, Run
from tower.progress import climbers, crystals, heirlooms, run_setup
from tower.progress.models import Heirloom, Reason
from tower.progress.run_setup import Setup
from tower.rules import Intent, Options, places
from tower.rules.events import Ended
from tower.rules.state import Gear
from tower.rules.world import World

SWORD = Gear("found", "classic/iron_sword", 7, "rare", ("keen", "heavy"), socket=True, plus=4)
GREATSWORD = Gear("found", "tower/greatsword", 5, "fine", ("keen",))


class Career:
    def __init__(self, name: str = "Ann", user: User | None = None) -> None:
        self.user = user or create_guest(name)

    def begin(self, **plan: Any) -> Run:
        return run_setup.start_run(self.user, Setup(**plan))

    def begin_daily(self, nightmare: int = 0) -> Run:
        options = Options(nightmare=nightmare)
        return services.start(self.user, options, 42, editions.current_edition(), Kind.DAILY)

    def end(
        self,
        ending: Any,
        run: Run | None = None,
        floor: int = 9,
        landing: bool = False,
        weapon: Gear | None = None,
        met: Sequence[str] = (),
        **tally: Any,
    ) -> Run:
        climb = services.Climb(run or self.begin())
        state = climb.state
        state.floor, state.tally = floor, replace(state.tally, **{"flasks": 1} | tally)
        state.met += met
        if landing:
            places.rest_on_landing(World(climb.book, state))
        if weapon:
            state.hero.worn["weapon"] = weapon
        state.ending, state.cause = ending, "sentry" if ending == "death" else None
        last = rules.IntentResult(state, (Ended(ending, state.cause),))
        with patch.object(rules, "apply", return_value=last):
            services.play(self.user.pk, climb.run.pk, climb.run.number + 1, Intent("wait"))
        return Run.objects.get(pk=climb.run.pk)

    def give(self, amount: int) -> Self:
        with transaction.atomic():
            crystals.enter(climbers.locked(self.user), amount, Reason.RUN, timezone.now())
        return self

    def inherit(self, weapon: Gear = SWORD, run: Run | None = None, **options: Any) -> Heirloom:
        heirlooms.keep(self.user, self.end("victory", run, weapon=weapon).pk, 0, **options)
        return max(self.shelves, key=lambda heirloom: heirloom.pk)

    @property
    def shelves(self) -> list[Heirloom]:
        return heirlooms.stored(self.user.pk)

    @property
    def crystals(self) -> int:
        return climbers.climber_of(self.user.pk).crystals
