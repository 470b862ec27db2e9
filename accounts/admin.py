from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import admin_groups, admin_logins, hosts, services  # noqa: F401
from accounts.admin_base import HallAdmin, is_admin
from accounts.models import User
from accounts.views.guest_merge import offering_to_bring

admin.site.login = offering_to_bring(admin.site.login)  # type: ignore[method-assign]


class RightsForm(UserChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        """Django admin runs this in the transaction that saves it."""
        rights = ("is_active", "is_staff", "is_superuser")
        if not all(self.cleaned_data.get(right, True) for right in rights):
            services.refuse_to_lose_last_admin(self.instance)
        return super().clean()


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("usable_password") == "false":
            try:
                services.refuse_to_lose_last_admin(self.user)
            except ValidationError as refusal:  # this page shows only its fields' errors
                self.add_error("usable_password", refusal)
        return super().clean()


class UserAdmin(HallAdmin, DjangoUserAdmin):  # type: ignore[type-arg]
    """People make and name their own accounts; admins grant rights and reset passwords.

    `moderation` adds to it, and registers it.
    """

    form = RightsForm
    change_password_form = PasswordForm
    filter_horizontal = ()
    list_select_related = ("owner",)
    list_display = ("name", "is_guest", "owner", "is_active", "is_host", "is_staff", "joined_at")
    list_filter = ("is_guest", "is_active", "is_staff", "groups")
    actions = ("appoint_hosts", "dismiss_hosts")
    search_fields = ("name", "username")
    ordering = ("-joined_at",)
    readonly_fields = (
        *("name", "is_guest", "owner", "joined_at", "last_login", "muted_until", "banned_until"),
    )
    fieldsets = (
        (None, {"fields": (*readonly_fields, "password")}),
        (None, {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and self._outranks(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_delete_permission(request, obj) and self._outranks(request, obj)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        if not is_admin(request):
            raise PermissionDenied
        return super().user_change_password(request, id, form_url)

    def _outranks(self, request: HttpRequest, user: User | None) -> bool:
        return is_admin(request) or not (user and (user.is_staff or user.is_superuser))

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        """Rights and passwords are for admins alone."""
        if is_admin(request):
            return self.fieldsets
        return [(None, {"fields": (*self.readonly_fields, "is_active")})]

    def get_list_filter(self, request: HttpRequest) -> Any:
        return [name for name in self.list_filter if name != "groups" or is_admin(request)]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        hosting = User.groups.through.objects.filter(user=OuterRef("pk"), group__name=hosts.HOSTS)
        return User.objects.annotate(is_host=Exists(hosting)).order_by(*self.ordering)

    @admin.display(description=_("Hosts"), boolean=True, ordering="is_host")
    def is_host(self, user: Any) -> bool:
        return bool(user.is_host)

    @admin.action(description=_("Make the selected users hosts"), permissions=["change"])
    def appoint_hosts(self, request: HttpRequest, selected: QuerySet[User]) -> None:
        if accounts := list(selected.filter(is_guest=False, owner=None)):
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
        lacking = {str(_("staff")) for user in objs if not self._outranks(request, user)}
        return [str(user) for user in objs], {_("users"): len(objs)}, lacking, kept

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        services.delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            services.delete_account(user)
