from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.http import HttpRequest

from accounts.models import User


@admin.register(User)
class UserAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    """People make and name their own accounts; admins grant rights and reset passwords."""

    list_display = ("name", "is_guest", "is_active", "is_staff", "joined_at")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_fields = ("name", "username")
    ordering = ("-joined_at",)
    readonly_fields = ("name", "is_guest", "joined_at", "last_login")
    fieldsets = (
        (None, {"fields": (*readonly_fields, "password")}),
        (None, {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
