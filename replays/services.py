"""Any player of a finished match may share it, and any may take that back."""

from lobby import sharing
from lobby.models import Player, Share


def share(play: Player) -> None:
    if play.match.ended_at and not play.match.is_public:
        sharing.start(Share, play.match, by=play.user)


def unshare(play: Player) -> None:
    Share.objects.filter(match=play.match_id).delete()
