"""The hall's own settings, and its invitations."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts import links, site, words
from accounts.admin_base import HallAdmin
from accounts.models import Invitation, SiteSettings
from lobby.games import GAMES, SOLO_GAMES
from lobby.models import GameDefaults, games_switched_off


def _games() -> list[tuple[str, Any]]:
    return [
        *((slug, game.title) for slug, game in GAMES.items()),
        *((slug, game.title) for slug, game in SOLO_GAMES.items()),
    ]


class SiteSettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    games = forms.MultipleChoiceField(
        label=_("Games that can be played"),
        choices=_games,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("When one is switched off, its running games go on to their end."),
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        switched_off = games_switched_off()
        self.initial["games"] = [slug for slug, _title in _games() if slug not in switched_off]
        for name in {"announcement", "announcement_in_chinese"} & self.fields.keys():
            self.fields[name].widget.attrs["rows"] = 3

    def clean_blocked_words(self) -> str:
        listed = words.read_list(self.cleaned_data["blocked_words"])
        if len(listed) > words.MOST_WORDS or max(map(len, listed), default=0) > words.LONGEST_WORD:
            refusal = _("The list can have %(count)d words, of up to %(length)d characters each.")
            limits = {"count": words.MOST_WORDS, "length": words.LONGEST_WORD}
            raise forms.ValidationError(refusal % limits)
        return "\n".join(listed)


@admin.register(SiteSettings)
class SiteSettingsAdmin(HallAdmin):
    """There is one row, so its list is its form."""

    form = SiteSettingsForm
    fieldsets = (
        (None, {"fields": ("name", "name_in_chinese", "announcement", "announcement_in_chinese")}),
        (_("Who may come"), {"fields": ("is_invite_only", "admits_guests")}),
        (_("Games and words"), {"fields": ("games", "blocked_words")}),
    )

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return redirect("admin:accounts_sitesettings_change", 1)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        return SiteSettings.objects.first() or SiteSettings(pk=1)  # not the copy that chat reads

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request, obj)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: SiteSettings, form: Any, change: bool) -> None:
        site.save(obj)
        for slug, _title in _games():
            is_off = slug not in form.cleaned_data["games"]
            GameDefaults.objects.update_or_create({"is_off": is_off}, game=slug)


@admin.register(Invitation)
class InvitationAdmin(HallAdmin):
    fields = ("label", "uses_left", "expires_at")
    ordering = ("-pk",)
    view_on_site = False

    def get_list_display(self, request: HttpRequest) -> Any:
        @admin.display(description=_("Invitation link"))
        def link(invitation: Invitation) -> str:
            path = invitation.get_absolute_url()
            return format_html('<code class="whole">{}</code>', links.shared_url(request, path))

        return ("__str__", link, "uses_left", "expires_at")
