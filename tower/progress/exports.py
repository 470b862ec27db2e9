"""The Tower's part of a user's download. A run under way and an open daily are only counted."""

import json
from collections import defaultdict
from functools import cache
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet

from accounts.models import User
from tower import access, services
from tower.models import Run, Step
from tower.progress import climbers, looks
from tower.progress.models import Feat, Heirloom, Line, Meeting


def part(user: User) -> dict[str, Any]:
    climber, sealed = climbers.climber_of(user.pk), access.sealed_runs_of(user.pk)
    runs = _runs(access.open_to(user).filter(user=user))
    lines = Line.objects.filter(user=user).order_by("id")
    heirlooms = Heirloom.objects.filter(user=user).order_by("shelf")
    feats = Feat.objects.filter(user=user).exclude(run__in=sealed).order_by("id")
    meetings = Meeting.objects.filter(user=user).exclude(run__in=sealed).order_by("id")
    return {
        "runs": runs,
        "runs_withheld": Run.objects.filter(user=user).count() - len(runs),
        "nightmare_unlocked": services.highest_nightmare(user.pk),
        "crystals": climber.crystals,
        "ledger": list(lines.values("at", "amount", "balance", "reason", "run", "bought")),
        "talents_last_carried": climber.talents,
        "looks_worn": [look.id for look in looks.worn(climber).values()],
        "heirlooms": list(heirlooms.values("item", "kept_at", "found_in")),
        "heirloom_to_choose_from": climber.bequest_id,
        "achievements": list(feats.values("key", "at", "run")),
        "lore": list(meetings.values("subject", "at", "run")),
    }


def _runs(runs: QuerySet[Run]) -> list[dict[str, Any]]:
    spent = runs.filter(access.has_spent_its_seed()).values_list("id", "seed", "secret")
    # As text, since a reader that keeps numbers as floats would round them.
    dice = {id: {"seed": str(seed), "secret": str(secret)} for id, seed, secret in spent}
    moves = _moves(runs)
    fields = ("id", "kind", "after", "options", "started_at", "ended_at")
    rows = runs.order_by("ended_at").values(
        *fields, is_shared=Q(share__isnull=False), outcome=F("result__outcome")
    )
    return [{**row, **dice.get(row["id"], {}), "moves": moves[row["id"]]} for row in rows]


def _moves(runs: QuerySet[Run]) -> dict[UUID, list[Any]]:
    moves, read = defaultdict(list), cache(json.loads)  # most are one of four steps
    steps = Step.objects.filter(run__in=runs, number__gt=0).order_by("run", "number")
    for run_id, intent in steps.values_list("run", "intent").iterator():
        moves[run_id].append(read(bytes(intent)))
    return moves
