"""The account page, the forms that it leads to, and generated avatars."""

from copy import copy
from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST

from accounts import avatars, exports, hosts, links, services, unsaved_code
from accounts.forms import (
    ConfirmForm,
    GuestDeletionForm,
    NameForm,
    PasswordForm,
)
from accounts.views.guest_merge import former_guest
from accounts.views.helpers import (
    account_required,
    code_page,
    form_page,
    guest_of,
    posted_data,
    signed_in,
)


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(
        request,
        "accounts/account.html",
        {
            "personal_link": links.personal_url(request, signed_in(request)),
            "former_guest": former_guest(request),
            "is_host": hosts.is_host(request.user),
            "has_unsaved_code": unsaved_code.read(request) is not None,
        },
    )


@login_required
def rename(request: HttpRequest) -> HttpResponse:
    user = copy(signed_in(request))

    def save(name: str) -> HttpResponse:
        services.rename(user, name)
        messages.success(request, _("Your name has been changed."))
        return redirect("account")

    return form_page(
        request,
        "accounts/rename.html",
        NameForm(posted_data(request), initial={"name": user.name}),
        save,
    )


@account_required
def change_password(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)

    def save(current: None, password: str) -> HttpResponse:
        services.change_password(user, password)
        update_session_auth_hash(request, user)
        messages.success(
            request, _("Your password has been changed, and other devices logged out.")
        )
        return redirect("account")

    return form_page(
        request, "accounts/password.html", PasswordForm(posted_data(request), user=user), save
    )


@never_cache
@account_required
def renew_recovery_code(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)

    def renew(current: None) -> HttpResponse:
        code = services.renew_recovery_code(user)
        unsaved_code.hold(request, code, reverse("account"))
        return code_page(request, code)

    return form_page(
        request, "accounts/renew_code.html", ConfirmForm(posted_data(request), user=user), renew
    )


@never_cache
@account_required
def recovery_code(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(unsaved_code.confirm(request) or "account")
    if code := unsaved_code.read(request):
        return code_page(request, code)
    return redirect("account")


@require_POST
@login_required
def renew_personal_link(request: HttpRequest) -> HttpResponse:
    if guest := guest_of(request):
        services.renew_personal_link(request, guest)
        messages.success(
            request,
            _("You have a new link. The old one is void, and other browsers are logged out."),
        )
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

    posted = posted_data(request)
    form = GuestDeletionForm(posted) if user.is_guest else ConfirmForm(posted, user=user)
    return form_page(request, "accounts/delete.html", form, delete)


@cache_control(public=True, max_age=30 * 24 * 3600)
def avatar(request: HttpRequest, key: str) -> HttpResponse:
    return HttpResponse(avatars.draw(key), content_type="image/svg+xml")
