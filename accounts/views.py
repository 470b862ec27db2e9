"""Pages for getting in, and for looking after one's own account."""

from collections.abc import Callable
from copy import copy
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST

from accounts import avatars, exports, hosts, links, services, site
from accounts.codes import read_code
from accounts.forms import (
    ConfirmForm,
    GuestDeletionForm,
    NameForm,
    PasswordForm,
    RecoverForm,
    RegisterForm,
)
from accounts.models import User


def signed_in(request: HttpRequest) -> User:
    """The user behind `login_required`."""
    return cast(User, request.user)


def _guest(request: HttpRequest) -> User | None:
    """A copy, so that a refused change does not show in the page's header."""
    return copy(signed_in(request)) if getattr(request.user, "is_guest", False) else None


def _account(request: HttpRequest) -> User:
    if signed_in(request).is_guest:
        raise Http404
    return signed_in(request)


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _form_page(
    request: HttpRequest, template: str, form: Form, act: Callable[..., HttpResponse]
) -> HttpResponse:
    if form.is_valid():
        try:
            return act(**form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, f"accounts/{template}.html", {"form": form})


def _welcome(request: HttpRequest, user: User, recovery_code: str) -> HttpResponse:
    services.log_in(request, user)
    onward = request.GET.get("next", "")
    if not url_has_allowed_host_and_scheme(onward, allowed_hosts=None):
        onward = reverse("home")
    return render(request, "accounts/recovery_code.html", {"code": recovery_code, "onward": onward})


@never_cache
def register(request: HttpRequest) -> HttpResponse:
    guest = _guest(request)
    if request.user.is_authenticated and not guest:
        return redirect("account")
    invitation = request.GET.get("invitation", "")
    if not site.admits_registration(invitation):
        return render(request, "accounts/invite_only.html", {"tried": invitation}, status=403)

    def create(name: str, password: str) -> HttpResponse:
        return _welcome(request, *services.sign_up(name, password, guest, invitation))

    form = RegisterForm(_posted(request), initial={"name": guest and guest.name})
    return _form_page(request, "register", form, create)


@never_cache
def first_admin(request: HttpRequest, token: str) -> HttpResponse:
    if not services.is_admin_invitation(token):
        return render(request, "accounts/spent_link.html", status=410)

    def create(name: str, password: str) -> HttpResponse:
        return _welcome(
            request, *services.create_first_admin(token, name, password, _guest(request))
        )

    return _form_page(request, "first_admin", RegisterForm(_posted(request)), create)


@never_cache
def recover(request: HttpRequest) -> HttpResponse:
    def reset(name: str, code: str, password: str) -> HttpResponse:
        return _welcome(request, *services.recover(name, code, password))

    return _form_page(request, "recover", RecoverForm(_posted(request)), reset)


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    services.log_out(request)
    return redirect("home")


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    token = signed_in(request).personal_token
    link = token and links.shared_url(request, reverse("personal_link", args=[token]))
    return render(
        request,
        "accounts/account.html",
        {"personal_link": link, "is_host": hosts.is_host(request.user)},
    )


@login_required
def rename(request: HttpRequest) -> HttpResponse:
    user = copy(signed_in(request))

    def save(name: str) -> HttpResponse:
        services.rename(user, name)
        messages.success(request, _("Your name has been changed."))
        return redirect("account")

    return _form_page(
        request, "rename", NameForm(_posted(request), initial={"name": user.name}), save
    )


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    user = _account(request)

    def save(current: None, password: str) -> HttpResponse:
        services.change_password(user, password)
        update_session_auth_hash(request, user)
        messages.success(
            request, _("Your password has been changed, and other devices logged out.")
        )
        return redirect("account")

    return _form_page(request, "password", PasswordForm(_posted(request), user=user), save)


@never_cache
@login_required
def renew_recovery_code(request: HttpRequest) -> HttpResponse:
    user = _account(request)

    def renew(current: None) -> HttpResponse:
        shown = {"code": services.renew_recovery_code(user), "onward": reverse("account")}
        return render(request, "accounts/recovery_code.html", shown)

    return _form_page(request, "renew_code", ConfirmForm(_posted(request), user=user), renew)


@require_POST
@login_required
def renew_personal_link(request: HttpRequest) -> HttpResponse:
    if guest := _guest(request):
        services.renew_personal_link(guest)
        messages.success(request, _("You have a new link. The old one no longer works."))
    return redirect("account")


@never_cache
@login_required
def download_data(request: HttpRequest) -> HttpResponse:
    name = f"duskhall-{timezone.localdate()}.json"
    return JsonResponse(
        exports.download(signed_in(request)),
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@never_cache
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if user.is_superuser and services.are_the_last_admins(user):
        return render(request, "accounts/last_admin.html", status=409 if request.POST else 200)

    def delete(**confirmation: Any) -> HttpResponse:
        services.delete_account(user)
        services.log_out(request)
        messages.success(request, _("Your account has been deleted. Thank you for playing."))
        return redirect("home")

    posted = _posted(request)
    form = GuestDeletionForm(posted) if user.is_guest else ConfirmForm(posted, user=user)
    return _form_page(request, "delete", form, delete)


@never_cache
def personal_link(request: HttpRequest, token: str) -> HttpResponse:
    """Asks first, so that a chat app's link preview logs nobody in."""
    guests = User.objects.filter(is_guest=True, is_active=True).exclude(personal_token="")
    guest = guests.filter(personal_token=read_code(token)).first()
    if guest is None:
        return render(request, "accounts/spent_link.html", status=410)
    if request.method == "POST":
        services.log_in(request, guest)
        return redirect("home")
    return render(request, "accounts/personal_link.html", {"guest": guest})


@cache_control(public=True, max_age=30 * 24 * 3600)
def avatar(request: HttpRequest, key: str) -> HttpResponse:
    return HttpResponse(avatars.draw(key), content_type="image/svg+xml")
