"""The account's page for its programs and their tokens."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import links
from accounts.forms import NameField
from accounts.models import User
from accounts.services import delete_account
from accounts.views.helpers import account_required, posted_data, signed_in
from api import services


class BotForm(Form):
    name = NameField(label=gettext_lazy("The new bot’s name"))
    name.widget.attrs["autocomplete"] = "off"


@never_cache
@account_required
def bots(request: HttpRequest) -> HttpResponse:
    owner, form = signed_in(request), BotForm(posted_data(request))
    if form.is_valid():
        try:
            return _show_once(request, *services.create(owner, form.cleaned_data["name"]))
        except ValidationError as error:
            form.add_error("name", error)
    programs = owner.programs.select_related("token").order_by("pk")
    return render(request, "api/bots.html", {"form": form, "bots": programs})


@never_cache
@require_POST
@login_required
def issue_token(request: HttpRequest, bot_id: int) -> HttpResponse:
    program = _own(request, bot_id)
    return _show_once(request, program, services.issue_token(program))


@require_POST
@login_required
def revoke(request: HttpRequest, bot_id: int) -> HttpResponse:
    services.revoke(_own(request, bot_id))
    messages.success(request, _("The token no longer works, and the bot has left its rooms."))
    return redirect("api:bots")


@login_required
def delete(request: HttpRequest, bot_id: int) -> HttpResponse:
    program = _own(request, bot_id)
    if request.method != "POST":
        return render(request, "api/delete.html", {"bot": program})
    delete_account(program)
    messages.success(request, _("The bot has been deleted."))
    return redirect("api:bots")


def _own(request: HttpRequest, bot_id: int) -> User:
    return get_object_or_404(signed_in(request).programs, pk=bot_id)


def _show_once(request: HttpRequest, program: User, token: str) -> HttpResponse:
    """In the answer to the form itself, so that it is in no address, session or cookie."""
    hall = links.shared_url(request, reverse("home"))
    return render(request, "api/token.html", {"bot": program, "token": token, "hall": hall})
