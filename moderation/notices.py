"""What a person has been told by moderators. It names neither the moderator nor the reporter."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from moderation.models import Kind, Notice

MOST_SHOWN = 50

DONE = {
    Kind.HIDE: _("A moderator has hidden a message of yours."),
    Kind.WARN: _("A moderator has warned you."),
    Kind.MUTE: _("A moderator has muted you. You can still play with the buttons."),
    Kind.BAN: _("A moderator has banned you from this hall."),
    Kind.RESET_NAME: _("A moderator has reset your name. You can choose another."),
    Kind.RESET_AVATAR: _("A moderator has removed your avatar."),
    Kind.STRIKE: _("A moderator has taken a run of yours off the boards."),
    Kind.CLOSE_ROOM: _("A moderator has closed your room."),
}
UNDONE = {
    Kind.HIDE: _("A moderator has put your message back."),
    Kind.WARN: _("A moderator has withdrawn a warning to you."),
    Kind.MUTE: _("A moderator has withdrawn a mute of yours."),
    Kind.BAN: _("A moderator has withdrawn a ban of yours."),
    Kind.RESET_NAME: _("A moderator has allowed your earlier name again."),
    Kind.RESET_AVATAR: _("A moderator has allowed your earlier avatar again."),
    Kind.STRIKE: _("A moderator has put your run back on the boards."),
    Kind.CLOSE_ROOM: _("A moderator has opened your room again."),
}


def of(user: User) -> QuerySet[Notice]:
    return user.notices.select_related("action__room").defer("action__jpeg").order_by("-pk")


def unread(user: User) -> list[Notice]:
    return list(of(user).filter(is_read=False)[:MOST_SHOWN])


def read(user: User, up_to: int) -> None:
    """One that came while they were reading stays unread."""
    user.notices.filter(pk__lte=up_to).update(is_read=True)
