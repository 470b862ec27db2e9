"""Finished runs with their journal entries and ledger lines. The viewer played one in fifty."""

from collections import Counter
from uuid import UUID

from django.urls import reverse

from tools.rig.careers import SWORD, Career
from tools.scale.world import World, insert
from tower import editions
from tower.models import Result, Run
from tower.progress.models import Climber, Entry, Line

CLASSES = ("classic/warrior", "classic/mage", "classic/rogue")


def fill(world: World) -> dict[str, str]:
    chance, edition, balances = world.chance, editions.current_edition(), Counter[int]()
    runs, results, entries, lines = [], [], [], []
    for number in range(world.size):
        id, at = UUID(int=chance.getrandbits(128)), world.moment(number)
        user = world.viewer.pk if number % 50 == 0 else chance.choice(world.user_ids[1:])
        facts = {
            "run_id": id,
            "ending": chance.choice(("victory", "death", "death", "retired")),
            "archetype": chance.choice(CLASSES),
            "nightmare": chance.randrange(4),
            "is_endless": False,
            "floor": chance.randint(1, 9),
            "turns": 900,
            "score": chance.randrange(9000),
        }
        balances[user] += 9
        dice = {"seed": number, "secret": number, "options": {}, "format": 1}
        runs.append({"id": id, "user_id": user, "edition_id": edition.pk, "ended_at": at} | dice)
        results.append(facts | {"kills": 0, "outcome": {}})
        entries.append(facts | {"user_id": user, "ended_at": at, "kind": "plain", "crystals": 9})
        paid = {"amount": 9, "balance": balances[user], "reason": "run"}
        lines.append({"user_id": user, "run_id": id, "at": at} | paid)
    for model, rows in ((Run, runs), (Result, results), (Entry, entries), (Line, lines)):
        insert(model, rows)
    insert(Climber, ({"user_id": user, "crystals": sum} for user, sum in balances.items()))

    won = Career(user=world.viewer).end("victory", weapon=SWORD, bosses=9, met=["sentry"])
    journal = reverse("progress:journal")
    return {
        "gate": reverse("tower:gate"),
        "journal": journal,
        "journal, filtered": f"{journal}?class=classic/mage&ending=death&order=score",
        "ledger": reverse("progress:ledger"),
        "achievements": reverse("progress:achievements"),
        "talents": reverse("progress:talents"),
        "lore page": reverse("progress:lore_page", args=["sentry"]),
        "summary": reverse("tower:summary", args=[won.pk]),
        "profile": reverse("records:profile", args=[world.viewer.pk]),
    }
