from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import hosts, services
from accounts.models import User


@admin.register(User)
class UserAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    """People make and name their own accounts; admins grant rights and reset passwords."""

    list_display = ("name", "is_guest", "is_active", "is_host", "is_staff", "joined_at")
    list_filter = ("is_guest", "is_active", "is_staff", "groups")
    actions = ("appoint_hosts", "dismiss_hosts")
    search_fields = ("name", "username")
    ordering = ("-joined_at",)
    readonly_fields = ("name", "is_guest", "joined_at", "last_login")
    fieldsets = (
        (None, {"fields": (*readonly_fields, "password")}),
        (None, {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        hosting = User.groups.through.objects.filter(user=OuterRef("pk"), group__name=hosts.HOSTS)
        return User.objects.annotate(is_host=Exists(hosting)).order_by(*self.ordering)

    @admin.display(description=_("Hosts"), boolean=True, ordering="is_host")
    def is_host(self, user: Any) -> bool:
        return bool(user.is_host)

    @admin.action(description=_("Make the selected users hosts"), permissions=["change"])
    def appoint_hosts(self, request: HttpRequest, selected: QuerySet[User]) -> None:
        if accounts := list(selected.filter(is_guest=False)):
            hosts.appoint(*accounts)
            self.message_user(request, _("They now find the hosts’ calendar on the home page."))
        if selected.filter(is_guest=True).exists():
            refusal = _("A guest cannot be a host. Ask them to create an account first.")
            self.message_user(request, refusal, messages.WARNING)

    @admin.action(description=_("Remove the selected users from the hosts"), permissions=["change"])
    def dismiss_hosts(self, request: HttpRequest, selected: QuerySet[User]) -> None:
        hosts.dismiss(*selected)
        self.message_user(request, _("They are no longer hosts."))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """What goes with an account needs no permission of its own, and is not staff's to see."""
        kept = [_("The hall’s last admin")] if services.are_the_last_admins(*objs) else []
        return [str(user) for user in objs], {_("users"): len(objs)}, set(), kept

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        services.delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            services.delete_account(user)
