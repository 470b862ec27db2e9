"""What the queue and the log share: cards in place of tables, so that they fit a phone."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from accounts.admin_base import ViewOnly
from accounts.models import User
from accounts.views.helpers import showing_refusals, signed_in
from moderation import actions, ranks
from moderation.forms import ActionForm
from moderation.models import Action, Kind

CARDS_PER_PAGE = 25
View = Callable[..., HttpResponse]


class CardsAdmin(ViewOnly):
    def route(self, address: str, view: View, name: str) -> URLPattern:
        @wraps(view)
        def checked(request: HttpRequest, **parts: Any) -> HttpResponse:
            if not self.has_view_permission(request):
                raise PermissionDenied
            return view(request, **parts)

        name = f"moderation_{self.opts.model_name}_{name}"
        return path(address, self.admin_site.admin_view(checked), name=name)

    def page(self, request: HttpRequest, name: str, title: Any, **context: Any) -> HttpResponse:
        request.current_app = self.admin_site.name
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, f"moderation/admin/{name}.html", shared | context)


def cards(request: HttpRequest, rows: QuerySet[Any]) -> Page[Any]:
    return Paginator(rows, CARDS_PER_PAGE).get_page(request.GET.get("page"))


def log_for(viewer: User) -> QuerySet[Action]:
    """The actions that this viewer may see. A dismissal would tell staff of a report on them."""
    found = Action.objects.select_related("moderator", "subject", "undone_by", "room")
    if not viewer.is_superuser:
        found = found.exclude(kind=Kind.DISMISS, subject__is_staff=True)
    return found.defer("jpeg").order_by("-pk")


def moderator_of(request: HttpRequest) -> User:
    if not request.user.has_perm(ranks.MODERATE):
        raise PermissionDenied
    return signed_in(request)


def act(request: HttpRequest, kind: str, *whom: Any, **terms: Any) -> None:
    with showing_refusals(request):
        action = actions.take(signed_in(request), kind, *whom, **terms)
        messages.success(request, _("Done: %(action)s.") % {"action": action.get_kind_display()})


def carry_out(request: HttpRequest, form: ActionForm, **target: Any) -> None:
    terms = {name: form.cleaned_data[name] for name in ("reason", "note")}
    for kind in form.chosen():
        act(request, kind, minutes=form.cleaned_data["minutes"] or 0, **target, **terms)
