"""What every admin page of the hall has in common."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.models import User


def is_admin(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_superuser


def _labelled(kind: str, label: Any) -> dict[str, Any]:
    return {"type": kind, "aria-label": label}


class HallAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    # Django's own widgets for these lack labels, and some of their Chinese.
    formfield_overrides = {
        models.ManyToManyField: {"widget": forms.CheckboxSelectMultiple},
        models.DateTimeField: {
            "widget": forms.SplitDateTimeWidget(
                date_format="%Y-%m-%d",
                time_format="%H:%M",
                date_attrs=_labelled("date", gettext_lazy("Day")),
                time_attrs=_labelled("time", gettext_lazy("Time")),
            )
        },
    }

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """Only the filters on the page.

        Django would let an address filter by any column, and so find a seed, a card or a guest's
        personal link by binary search.
        """
        return any(
            lookup in (f"{offered}__exact", f"{offered}__id__exact", f"{offered}__isnull")
            or lookup == getattr(offered, "parameter_name", None)
            for offered in self.list_filter
        )


class ViewOnly(HallAdmin):
    view_on_site = False

    may_be_deleted = False  # by those who have the right

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.may_be_deleted and super().has_delete_permission(request, obj)
