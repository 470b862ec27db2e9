"""The reports, oldest first."""

from typing import Any
from uuid import UUID

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.translation import gettext as _

from accounts.views.helpers import posted_data, signed_in
from lobby.views.access import Access
from moderation import reports
from moderation.admin.pages import CardsAdmin, act, cards, carry_out, log_for, moderator_of
from moderation.forms import ActionForm
from moderation.models import Kind, Report

EARLIER_ACTIONS_SHOWN = 10


@admin.register(Report)
class ReportAdmin(CardsAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.queue, "changelist"),
            self.route("<uuid:report_id>/change/", self.case, "change"),
            self.route("<uuid:report_id>/avatar.jpg", self.avatar, "avatar"),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        found = reports.open_to(signed_in(request))
        return found.select_related("accused", "reporter", "room")

    def queue(self, request: HttpRequest) -> HttpResponse:
        found, is_settled = self.get_queryset(request), "settled" in request.GET
        waiting = found.filter(settled_by=None).order_by("at", "pk")
        settled = found.exclude(settled_by=None).order_by("-settled_by", "pk")
        return self.page(
            request,
            "queue",
            _("Reports"),
            reports=cards(request, settled if is_settled else waiting),
            is_settled=is_settled,
            open_count=waiting.count(),
        )

    def case(self, request: HttpRequest, report_id: UUID) -> HttpResponse:
        viewer, found = signed_in(request), self.get_queryset(request)
        report = get_object_or_404(found, pk=report_id)
        posted = posted_data(request)
        form = ActionForm(posted, viewer, report.accused, report.room, report)
        if posted is not None:
            moderator_of(request)
            if "dismiss" in posted:
                act(request, Kind.DISMISS, report=report, reason=report.reason)
                return redirect("admin:moderation_report_changelist")
            if form.is_valid():
                carry_out(request, form, report=report)
                return redirect("admin:moderation_report_changelist")
        match = report.match
        context: dict[str, Any] = {
            "report": report,
            "quotes": report.quotes.select_related("user").order_by("pk"),
            "public_match": match if match and Access(match, None, False).is_open_to_all else None,
            "person": report.accused,
            "report_count": found.filter(accused=report.accused).count(),
            "history": log_for(viewer).filter(subject=report.accused)[:EARLIER_ACTIONS_SHOWN],
            "form": form,
        }
        return self.page(
            request, "case", _("Report about %(name)s") % {"name": report.accused}, **context
        )

    def avatar(self, request: HttpRequest, report_id: UUID) -> HttpResponse:
        if not (jpeg := get_object_or_404(self.get_queryset(request), pk=report_id).jpeg):
            raise Http404
        return HttpResponse(bytes(jpeg), content_type="image/jpeg")
