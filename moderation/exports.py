"""Moderation's part of a user's download."""

from typing import Any

from accounts import exports
from accounts.models import User
from moderation import notices, reports
from moderation.models import Action, Notice, Quote, Report


def _part(user: User) -> dict[str, Any]:
    """Reports about them are left out, since the context would tell who made them."""
    made = user.reports_made.filter(~reports.match_is_running()).select_related("accused")
    return {
        "reports_made": [
            {
                "at": report.at,
                "about": report.accused.name,
                "topic": report.topic,
                "reason": report.reason,
                "comment": report.comment,
                "settled": report.settled_by_id is not None,
            }
            for report in made.defer("jpeg").order_by("at")
        ],
        "actions": [
            {
                "at": action.at,
                "kind": action.kind,
                "reason": action.reason,
                "note": action.note,
                "text": action.text,
                "until": action.until,
                "undone_at": action.undone_at,
            }
            for action in (it.action for it in notices.of(user).filter(is_undoing=False).reverse())
        ],
    }


exports.register("moderation", _part, covers=[Report, Action, Notice])
exports.leave_out(Quote, "Copies of chat in other people's reports, which would name them.")
