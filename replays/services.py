"""Any player of a finished match may share it, and any may take that back."""

from uuid import uuid4

from django.db import transaction

from lobby.models import Match, Player, Share


@transaction.atomic
def share(play: Player) -> None:
    """The first link is the match's own address. Each later one is new."""
    if not play.match.ended_at or play.match.is_public:
        return
    is_first = Match.objects.filter(pk=play.match_id, was_shared=False).update(was_shared=True)
    terms = {"by": play.user, "link_id": None if is_first else uuid4()}
    Share.objects.get_or_create(match=play.match, defaults=terms)


def unshare(play: Player) -> None:
    Share.objects.filter(match=play.match_id).delete()
