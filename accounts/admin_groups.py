"""Groups and rights. Their names are stored in English, and shown in the reader's language."""

from typing import Any

from django.apps import apps
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin as DjangoGroupAdmin
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_noop, pgettext_lazy

from accounts.admin_base import HallAdmin, is_admin

BUILT_IN = (gettext_noop("Hosts"), gettext_noop("Moderators"))
RIGHT_VERBS = {
    "add": pgettext_lazy("a right", "add"),
    "change": pgettext_lazy("a right", "change"),
    "delete": pgettext_lazy("a right", "delete"),
    "view": pgettext_lazy("a right", "view"),
    "moderate": pgettext_lazy("a right", "act on reports, players and rooms, and undo that"),
}


def _group_name(group: Group) -> str:
    return gettext(group.name) if group.name in BUILT_IN else group.name


def _right_name(right: Permission) -> str:
    return f"{right.content_type} | {RIGHT_VERBS.get(right.codename.partition('_')[0], right.name)}"


# Admin names a row by str() in its lists, filters, choices, titles and messages.
Group.add_to_class("__str__", _group_name)
Permission.add_to_class("__str__", _right_name)
admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(HallAdmin, DjangoGroupAdmin):
    filter_horizontal = ()

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Whoever can change a group can give themselves any right."""
        return is_admin(request)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """The hall finds its own groups by name, so those keep it."""
        return ["permissions"] if obj and obj.name in BUILT_IN else ["name", "permissions"]

    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **options: Any) -> Any:
        """Offers only the rights that open something."""
        registered = filter(self.admin_site.is_registered, apps.get_models())
        shown = ContentType.objects.get_for_models(*registered).values()
        options["queryset"] = Permission.objects.filter(content_type__in=shown)
        return super().formfield_for_manytomany(db_field, request, **options)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [str(group) for group in objs], {self.opts.verbose_name_plural: len(objs)}, set(), []
