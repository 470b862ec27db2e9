from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

import lobby.receivers  # noqa: F401  (first, since rooms are locked before the ledger)
from accounts.models import User
from lobby.models import Match, Player
from lobby.signals import match_ended, match_forfeited
from records import ledger, recording, standings
from records.models import Season
from records.seasons import season_closed


@receiver(match_ended)
def enter_match(match: Match, players: Sequence[Player], **_signal: Any) -> None:
    recording.match_ended(match, players)


@receiver(match_forfeited)
def enter_forfeit(match: Match, player: Player, at: datetime, **_signal: Any) -> None:
    recording.match_forfeited(match, player, at)


@receiver(season_closed)
def freeze_boards(season: Season, **_signal: Any) -> None:
    standings.freeze(season)


@receiver(pre_delete, sender=User)
def leave_open_seasons(instance: User, **_signal: Any) -> None:
    with ledger.locked():
        instance.season_scores.filter(place=None).delete()
