"""All that moderators did, with undoing, and acting on a person or a room without a report."""

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.views.helpers import showing_refusals, signed_in
from lobby.models import Room
from moderation import actions
from moderation.admin.pages import (
    CardsAdmin,
    cards,
    carry_out,
    log_for,
    moderator_of,
)
from moderation.forms import ActionForm
from moderation.models import Action


@admin.register(Action)
class ActionAdmin(CardsAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.log, "changelist"),
            self.route("<int:action_id>/undo/", self.undo, "undo"),
            self.route("player/<int:user_id>/", self.player, "player"),
            self.route("room/<str:code>/", self.room, "room"),
        ]

    def log(self, request: HttpRequest) -> HttpResponse:
        history = cards(request, log_for(signed_in(request)))
        return self.page(request, "log", _("Moderation log"), history=history)

    def undo(self, request: HttpRequest, action_id: int) -> HttpResponse:
        moderator = moderator_of(request)
        if request.method != "POST":
            return HttpResponseNotAllowed(["POST"])
        action = get_object_or_404(log_for(moderator), pk=action_id)
        with showing_refusals(request):
            actions.undo(moderator, action)
            done = _("Undone: %(action)s.") % {"action": action.get_kind_display()}
            messages.success(request, done)
        return redirect("admin:moderation_action_changelist")

    def player(self, request: HttpRequest, user_id: int) -> HttpResponse:
        moderator, person = moderator_of(request), get_object_or_404(User, pk=user_id)
        form = ActionForm(request.POST or None, moderator, subject=person)
        if form.is_valid():
            carry_out(request, form, subject=person)
            return redirect(request.path)
        history = cards(request, log_for(moderator).filter(subject=person))
        return self.page(request, "player", person.name, person=person, form=form, history=history)

    def room(self, request: HttpRequest, code: str) -> HttpResponse:
        moderator, room = moderator_of(request), get_object_or_404(Room, code=code)
        form = ActionForm(request.POST or None, moderator, room=room)
        if form.is_valid():
            carry_out(request, form, room=room)
            return redirect(request.path)
        return self.page(
            request,
            "room",
            _("Room %(code)s") % {"code": room.code},
            room=room,
            members=room.members.exclude(user=None).select_related("user").order_by("pk"),
            form=form,
            history=cards(request, log_for(moderator).filter(room=room)),
        )
