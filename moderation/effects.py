"""What each kind of action does, and what undoing it does. `actions` holds the locks."""

import secrets
from collections.abc import Callable
from itertools import count, filterfalse
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts import photos
from accounts import services as accounts
from accounts.models import User
from lobby.chat.stream import mark
from lobby.matches import albums
from lobby.models import ChatLine, Match, Member, Room
from lobby.rooms import lifecycle
from lobby.rooms.locking import locked
from moderation import runs
from moderation.models import Action, Kind, Report


def _memberships(user: User) -> QuerySet[Member]:
    """Their own, and their programs'."""
    return Member.objects.filter(user__in=[user, *user.programs.all()])


def rooms_showing(user: User) -> list[int]:
    """The open rooms whose pages may bear this person's name."""
    spoken_in = ChatLine.objects.filter(user=user).values("room")
    theirs = Q(pk__in=_memberships(user).values("room")) | Q(pk__in=spoken_in)
    return list(Room.objects.filter(theirs, closed_at=None).values_list("pk", flat=True))


def standing(user: User, kind: Kind) -> QuerySet[Action]:
    return user.sanctions.filter(kind=kind, undone_at=None).defer("jpeg")


# Messages


def _lines_of(report: Report) -> QuerySet[ChatLine]:
    """With its repeats in the same chat, which are spam's usual form."""
    said = {"user": report.accused_id, "channel": report.channel, "text": report.text}
    return ChatLine.objects.filter(room=report.room_id, match=report.match_id, **said)


def _mark_of(report: Report) -> str:
    return mark(report.quotes.filter(is_reported=True)[0].seat, report.text)


def can_hide(report: Report) -> bool:
    if report.channel:
        return _lines_of(report).filter(is_hidden=False).exists()
    match = report.match
    return match is not None and _mark_of(report) not in match.hidden_words


def _hide(action: Action) -> None:
    report = action.report
    if report is None or not can_hide(report):
        raise ValidationError(_("That message is no longer shown."))
    action.text = report.text
    if report.channel:
        shown = _lines_of(report).filter(is_hidden=False)
        action.changed = {"lines": list(shown.values_list("pk", flat=True))}
    else:
        action.changed = {"match": str(report.match_id), "mark": _mark_of(report)}
    _set_hidden(action, True)


def _set_hidden(action: Action, is_hidden: bool) -> None:
    assert action.room_id
    changed = action.changed
    with locked(action.room_id) as table:
        table.room.redactions += 1
        ChatLine.objects.filter(pk__in=changed.get("lines", [])).update(is_hidden=is_hidden)
        if match := Match.objects.filter(pk=changed.get("match")).first():
            others = [each for each in match.hidden_words if each != changed["mark"]]
            match.hidden_words = [*others, changed["mark"]] if is_hidden else others
            match.save(update_fields=["hidden_words"])
            if table.match and table.match == match:  # which `locked` saves in its turn
                table.match.hidden_words = match.hidden_words


# Mutes and bans


def _set_end_of_sanction(action: Action) -> None:
    """Sets the user's mute or ban to end with the latest one that has not been undone."""
    if user := action.subject:
        ends = [each.until for each in standing(user, Kind(action.kind)) if each.until]
        field = "muted_until" if action.kind == Kind.MUTE else "banned_until"
        setattr(user, field, max(ends, default=None))
        user.save(update_fields=[field])
        user.programs.update(**{field: getattr(user, field)})


def _ban(action: Action) -> None:
    assert action.subject
    for room_id, user_id in list(_memberships(action.subject).values_list("room", "user")):
        with locked(room_id) as table:
            if member := table.member_of(user_id):
                lifecycle.leave(table, member, notice="banned")
    _set_end_of_sanction(action)


# Names and avatars


def _reset_name(action: Action) -> None:
    user = action.subject
    assert user
    names = (_("Player %(number)d") % {"number": n} for n in count(1000 + secrets.randbelow(9000)))
    given = next(filterfalse(accounts.account_named, names))  # its owner will log in by it
    action.text, action.changed = user.name, {"given": given}
    accounts.rename(user, given, by_moderator=True)
    _redraw(user)


def _restore_name(action: Action) -> None:
    """A name that they have chosen since is theirs to keep."""
    if (user := action.subject) and user.name == action.changed["given"]:
        accounts.rename(user, action.text, by_moderator=True)
        _redraw(user)


def _reset_avatar(action: Action) -> None:
    user = action.subject
    assert user
    if (jpeg := photos.jpeg_of(user.avatar)) is None:
        raise ValidationError(_("They have no uploaded avatar."))
    action.jpeg, action.changed = jpeg, {"key": user.avatar}
    photos.reset_avatar(user)
    _redraw(user)


def _restore_avatar(action: Action) -> None:
    if (user := action.subject) and action.jpeg and photos.jpeg_of(user.avatar) is None:
        photos.store_avatar(user, action.changed["key"], bytes(action.jpeg))
        _redraw(user)


def _redraw(user: User) -> None:
    """Replaces the old name and avatar in stored chat lines, pictures and open pages."""
    lines = list(user.chat_lines.filter(face__isnull=False).only("face", "user"))
    for line in lines:
        line.face = {**(line.face or {}), "name": user.name, "avatar": user.avatar}
    ChatLine.objects.bulk_update(lines, ["face"], batch_size=200)
    albums.delete_those_showing(user)
    for room_id in rooms_showing(user):
        with locked(room_id) as table:
            table.room.redactions += 1


# Runs and rooms


def _strike(action: Action) -> None:
    run = runs.find(action.run_id)
    if run is None or run.is_struck or action.run_id is None:
        raise ValidationError(_("That run is off the boards already."))
    runs.set_struck(action.run_id, True)


def _restore_run(action: Action) -> None:
    """Restoring a run can restore related ones, so the user's other strikes are applied again."""
    if action.subject and action.run_id:
        runs.set_struck(action.run_id, False)
        for run_id in standing(action.subject, Kind.STRIKE).values_list("run_id", flat=True):
            assert run_id
            runs.set_struck(run_id, True)


def _close_room(action: Action) -> None:
    assert action.room_id
    with locked(action.room_id) as table:
        if table.room.closed_at:
            raise ValidationError(_("This room has closed."))
        lifecycle.close(table, by_moderator=True)


def _reopen_room(action: Action) -> None:
    assert action.room_id
    with locked(action.room_id) as table:
        lifecycle.reopen(table)


class Effect(NamedTuple):
    do: Callable[[Action], None] = lambda action: None
    undo: Callable[[Action], None] = lambda action: None


EFFECTS: dict[str, Effect] = {
    Kind.DISMISS: Effect(),
    Kind.HIDE: Effect(_hide, lambda action: _set_hidden(action, False)),
    Kind.WARN: Effect(),
    Kind.MUTE: Effect(_set_end_of_sanction, _set_end_of_sanction),
    Kind.BAN: Effect(_ban, _set_end_of_sanction),
    Kind.RESET_NAME: Effect(_reset_name, _restore_name),
    Kind.RESET_AVATAR: Effect(_reset_avatar, _restore_avatar),
    Kind.STRIKE: Effect(_strike, _restore_run),
    Kind.CLOSE_ROOM: Effect(_close_room, _reopen_room),
}
