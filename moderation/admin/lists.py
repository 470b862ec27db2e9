"""The lists of users, rooms and avatars, with what a moderator does from them."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.admin import UserAdmin
from accounts.admin_base import HallAdmin, is_admin
from accounts.models import Photo, User
from lobby.admin import RoomAdmin
from lobby.display.tags import avatar
from lobby.models import Room
from moderation import ranks
from moderation.admin.pages import act
from moderation.models import Kind, Reason
from records.admin import Records


def _link(page: str, key: object) -> str:
    address = reverse(f"admin:moderation_action_{page}", args=[key])
    return format_html('<a href="{}">{}</a>', address, _("Moderate"))


class ModerateColumn(HallAdmin):
    """Adds `moderate` as the second column, where a phone shows it without scrolling."""

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        first, *rest = self.list_display
        return [first, *(["moderate"] if request.user.has_perm(ranks.MODERATE) else []), *rest]


@admin.register(User)
class ModeratedUserAdmin(ModerateColumn, UserAdmin):
    actions = (*UserAdmin.actions, "appoint_moderators", "dismiss_moderators")  # type: ignore[assignment]

    @admin.display(description=_("Moderation"))
    def moderate(self, user: User) -> str:
        return _link("player", user.pk)

    def has_appoint_permission(self, request: HttpRequest) -> bool:
        return is_admin(request)

    @admin.action(description=_("Make the selected users moderators"), permissions=["appoint"])
    def appoint_moderators(self, request: HttpRequest, selected: QuerySet[User]) -> None:
        if accounts := list(selected.filter(is_guest=False, owner=None)):
            ranks.appoint(*accounts)
            self.message_user(request, _("They now find “Run the hall” on their account page."))
        if selected.filter(is_guest=True).exists():
            refusal = _("A guest cannot be a moderator. Ask them to create an account first.")
            self.message_user(request, refusal, messages.WARNING)

    @admin.action(
        description=_("Remove the selected users from the moderators"), permissions=["appoint"]
    )
    def dismiss_moderators(self, request: HttpRequest, selected: QuerySet[User]) -> None:
        ranks.dismiss(*selected)
        self.message_user(request, _("They are no longer moderators."))

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        """The group is of no use without the way into admin."""
        super().save_related(request, form, formsets, change)
        user = form.instance
        is_in_group = user.groups.filter(name=ranks.MODERATORS).exists()
        if "groups" in form.changed_data and is_in_group and not user.is_guest:
            ranks.appoint(user)


@admin.register(Room)
class ModeratedRoomAdmin(ModerateColumn, RoomAdmin):
    actions = ("close",)

    @admin.display(description=_("Moderation"))
    def moderate(self, room: Room) -> str:
        return _link("room", room.code)

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("lobby.change_room")

    @admin.action(description=_("Close the selected rooms"), permissions=["close"])
    def close(self, request: HttpRequest, selected: QuerySet[Room]) -> None:
        for room in selected.filter(closed_at=None):
            act(request, Kind.CLOSE_ROOM, room=room)


@admin.register(Photo)
class PhotoAdmin(Records):
    actions = ("reset",)
    list_display = fields = ("user", "picture")
    list_select_related = ("user",)
    list_per_page = 20
    search_fields = ("user__name",)

    @admin.display(description=_("uploaded avatar"))
    def picture(self, photo: Photo) -> str:
        return avatar(photo.key)

    def has_reset_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.delete_photo")

    @admin.action(description=_("Remove the selected avatars"), permissions=["reset"])
    def reset(self, request: HttpRequest, selected: QuerySet[Photo]) -> None:
        for photo in selected:
            act(request, Kind.RESET_AVATAR, photo.user, reason=Reason.OFFENSIVE)
