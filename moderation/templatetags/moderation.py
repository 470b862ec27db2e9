from datetime import datetime, timedelta
from typing import Any

from django import template
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from accounts.models import User
from lobby.models import Room
from moderation import dashboard, notices, ranks, runs
from moderation.forms import LENGTHS
from moderation.models import Action, Kind, Notice

register = template.Library()


@register.simple_tag(takes_context=True)
def unread_notices(context: template.Context) -> list[Notice]:
    user = context.get("user")
    return notices.unread(user) if isinstance(user, User) and not user.is_banned else []


@register.simple_tag
def closed_by_moderator(room: Room) -> bool:
    closings = Action.objects.filter(kind=Kind.CLOSE_ROOM, room=room, undone_at=None)
    return room.closed_at is not None and closings.exists()


@register.filter
def sentence(notice: Notice) -> str:
    return str((notices.UNDONE if notice.is_undoing else notices.DONE)[Kind(notice.action.kind)])


@register.filter
def ago(moment: datetime) -> str:
    if (now := timezone.now()) - moment < timedelta(minutes=1):
        return _("just now")
    return _("%(time)s ago") % {"time": timesince(moment, now, depth=1)}


@register.filter
def lasting(action: Action) -> str:
    return str(LENGTHS.get(action.minutes, ""))


@register.filter
def may_be_undone_by(action: Action, user: User) -> bool:
    return not action.undone_at and user.has_perm(ranks.MODERATE) and ranks.may_undo(user, action)


@register.filter
def translate_yes_no_icons(html: str) -> str:
    """Django admin's icons are read aloud as "True" and "False" in every language."""
    yes, no = _("Yes"), _("No")
    return html.replace('alt="True"', f'alt="{yes}"').replace('alt="False"', f'alt="{no}"')


register.filter("ranked_run", runs.find)


@register.inclusion_tag("moderation/admin/dashboard.html")
def hall_at_a_glance(user: User) -> dict[str, Any]:
    return dashboard.figures(user)
