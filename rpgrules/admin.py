from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy

from accounts.admin_base import HallAdmin
from rpgrules import services, shelf
from rpgrules.engine import PackError, Refused, limits
from rpgrules.engine.packs.changes import changes
from rpgrules.models import Pack


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Pack file"),
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )


@admin.register(Pack)
class PackAdmin(HallAdmin):
    """A pack is uploaded, looked over and then enabled. It is never edited here."""

    list_display = ("pack_id", "status", "position", "uploaded_at")
    ordering = (F("position").asc(nulls_last=True), "pack_id", "-uploaded_at")
    search_fields = ("pack_id",)
    actions = None
    change_list_template = "rpgrules/admin/list.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        return super().get_queryset(request).defer("source")

    @admin.display(description=pgettext_lazy("rpg", "Status"))
    def status(self, pack: Pack) -> str:
        if not pack.is_enabled:
            return pgettext("rpg", "Not enabled")
        if pack.pack_id in shelf.current().left_out:
            return gettext("Enabled, but left out because of errors")
        for game in shelf.GAMES:
            if pack.pack_id in shelf.current(game).left_out:
                return gettext("Enabled, but left out of: %(game)s") % {"game": game.title}
        return pgettext("rpg", "Enabled")

    def has_delete_permission(self, request: HttpRequest, obj: Pack | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.is_enabled)

    def delete_model(self, request: HttpRequest, obj: Pack) -> None:
        services.delete(obj)

    def add_view(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
        context: dict[str, Any] = {"title": gettext("Upload a rule pack"), "form": form}
        if form.is_valid():
            file = form.cleaned_data["file"]
            try:
                pack = services.upload(file.read(limits.PACK_BYTES + 1), file.name)
            except PackError as error:
                context["problems"] = error.problems
            else:
                self.log_addition(request, pack, [{"added": {}}])
                return redirect("admin:rpgrules_pack_change", pack.pk)
        return self._page(request, "upload", context)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **options: Any
    ) -> HttpResponse:
        may_change = self.has_change_permission(request)
        if not (may_change or (request.method != "POST" and self.has_view_permission(request))):
            raise PermissionDenied
        if not (pack := self.get_object(request, object_id)):
            raise Http404
        if request.method == "POST":
            self._switch(request, pack, "enable" in request.POST)
            return redirect(request.path)
        if "download" in request.GET:
            headers = {"Content-Disposition": 'attachment; filename="pack.json"'}
            return HttpResponse(pack.source, content_type="application/json", headers=headers)
        others = Pack.objects.enabled().exclude(pk=pack.pk)
        context = {
            "title": pack.pack_id,
            "pack": pack,
            "status": self.status(pack),
            "rival": others.filter(pack_id=pack.pack_id).first(),
            "may_change": may_change,
            "may_delete": self.has_delete_permission(request, pack),
        }
        return self._page(request, "pack", context | _findings(pack))

    def _switch(self, request: HttpRequest, pack: Pack, enable: bool) -> None:
        try:
            (services.enable if enable else services.disable)(pack)
        except PackError:
            messages.error(request, gettext("The pack has errors, so it was not enabled."))
        except Refused as refusal:
            messages.error(request, refusal.reason.say(gettext))
        else:
            done = gettext("The pack is enabled.") if enable else gettext("The pack is disabled.")
            self.log_change(request, pack, done)
            messages.success(request, done)

    def _page(self, request: HttpRequest, name: str, context: dict[str, Any]) -> HttpResponse:
        common = self.admin_site.each_context(request) | {"opts": self.opts}
        return TemplateResponse(request, f"rpgrules/admin/{name}.html", common | context)


def _findings(pack: Pack) -> dict[str, Any]:
    try:
        before, findings = services.examine(pack)
    except PackError as error:
        return {"problems": error.problems}
    changed = changes(before, findings.rules)
    return {"changes": changed, "advice": findings.advice, "faults": findings.errors}
