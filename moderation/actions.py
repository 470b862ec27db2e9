"""The one way to moderate, and to undo it: check the rank, act, log, tell."""

from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import announce_standing
from lobby.models import Room
from moderation import ranks, reports
from moderation.effects import EFFECTS, rooms_showing
from moderation.models import Action, Kind, Notice, Reason, Report, Topic

TIMED = (Kind.MUTE, Kind.BAN)
DOUBLE_TAP = timedelta(seconds=10)


@transaction.atomic
def take(
    moderator: User,
    kind: str,
    subject: User | None = None,
    *,
    report: Report | None = None,
    room: Room | None = None,
    run_id: UUID | None = None,
    reason: str = Reason.OTHER,
    note: str = "",
    minutes: int = 0,
) -> Action:
    """A report gives its own subject, room and run. A closed room's subject is its host."""
    if report:
        subject, room, run_id = report.accused, report.room, report.run_id
    if kind == Kind.CLOSE_ROOM:
        subject = room.host if room else None
    if subject and subject.owner and kind in (*TIMED, Kind.WARN):
        subject = subject.owner  # who answers for a program, and could just make another
    if kind in TIMED and minutes <= 0:
        raise ValidationError(_("Choose for how long."))
    terms = {
        "kind": kind,
        "moderator": moderator,
        "subject": subject,
        "report": report,
        "room": room if kind in (Kind.HIDE, Kind.CLOSE_ROOM) else None,
        "run_id": run_id if kind == Kind.STRIKE else None,
        "reason": reason,
        "note": note,
        "minutes": minutes if kind in TIMED else 0,
    }
    action = Action(at=timezone.now(), **terms)
    _lock(action)
    if not ranks.may_act(moderator, kind, action.subject):
        raise ValidationError(_("You cannot do that to someone of your own rank or above."))
    if twin := Action.objects.filter(
        at__gt=action.at - DOUBLE_TAP, undone_at=None, **terms
    ).first():
        return twin
    concerned = _concerned(action)
    action.save()
    EFFECTS[kind].do(action)
    action.save()
    if report:
        alike = reports.open_to(moderator).filter(_same_as(report), settled_by=None)
        Report.objects.filter(pk__in=alike.values("pk")).update(settled_by=action)
    _notify(concerned, action)
    return action


@transaction.atomic
def undo(moderator: User, action: Action) -> None:
    """Its report opens again, unless another action on it stands."""
    _lock(action)
    if not ranks.may_undo(moderator, action):
        raise ValidationError(_("Only an admin can undo that."))
    standing = Action.objects.filter(pk=action.pk, undone_at=None)
    if not standing.update(undone_at=timezone.now(), undone_by=moderator):
        return
    EFFECTS[action.kind].undo(action)
    others = action.report.actions.filter(undone_at=None).first() if action.report else None
    action.settled.update(settled_by=others)
    action.notices.update(is_read=True)
    _notify(list(action.notices.values_list("user", flat=True)), action, is_undoing=True)


def _lock(action: Action) -> None:
    """Locks the action's rooms, then its user. A strike takes the boards' lock itself, first."""
    if action.kind == Kind.STRIKE:
        return
    touched = rooms_showing(action.subject) if action.subject else []
    touched += [action.room_id] if action.room_id else []
    list(Room.objects.filter(pk__in=touched).order_by("pk").select_for_update().values("pk"))
    if action.subject_id:
        action.subject = User.objects.select_for_update(no_key=True).get(pk=action.subject_id)


def _concerned(action: Action) -> list[int]:
    if action.kind == Kind.CLOSE_ROOM and action.room:
        return [member.user_id for member in action.room.members.all() if member.user_id]
    return [action.subject_id] if action.subject_id and action.kind != Kind.DISMISS else []


def _same_as(report: Report) -> Q:
    """Matches other reports of the same thing. Each report of behaviour is a separate case."""
    if report.topic == Topic.PLAYER:
        return Q(pk=report.pk)
    same = Q(accused=report.accused_id, topic=report.topic, text=report.text, run_id=report.run_id)
    if report.topic == Topic.MESSAGE:
        same &= Q(room=report.room_id, match_id=report.match_id, channel=report.channel)
    return same


def _notify(user_ids: Iterable[int], action: Action, is_undoing: bool = False) -> None:
    for user_id in user_ids:
        Notice.objects.create(user_id=user_id, action=action, is_undoing=is_undoing)
        announce_standing(user_id)
