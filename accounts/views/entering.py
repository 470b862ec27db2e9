"""The ways in, and the way out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import services, site, unsaved_code
from accounts.codes import read_code
from accounts.forms import (
    RecoverForm,
    RegisterForm,
)
from accounts.models import User
from accounts.views.parts import form_page, guest_of, posted_data


def _welcome(request: HttpRequest, user: User, recovery_code: str) -> HttpResponse:
    services.log_in(request, user)
    onward = request.GET.get("next", "")
    if not url_has_allowed_host_and_scheme(onward, allowed_hosts=None):
        onward = reverse("home")
    unsaved_code.hold(request, recovery_code, onward)
    return redirect("recovery_code")


@never_cache
def register(request: HttpRequest) -> HttpResponse:
    guest = guest_of(request)
    if request.user.is_authenticated and not guest:
        return redirect("recovery_code" if unsaved_code.read(request) else "account")
    invitation = request.GET.get("invitation", "")
    if not site.admits_registration(invitation):
        return render(request, "accounts/invite_only.html", {"tried": invitation}, status=403)

    def create(name: str, password: str) -> HttpResponse:
        return _welcome(request, *services.sign_up(name, password, guest, invitation))

    form = RegisterForm(posted_data(request), initial={"name": guest and guest.name})
    return form_page(request, "register", form, create)


@never_cache
def first_admin(request: HttpRequest, token: str) -> HttpResponse:
    if not services.is_admin_invitation(token):
        if unsaved_code.read(request):
            return redirect("recovery_code")
        return render(request, "accounts/spent_link.html", status=410)

    def create(name: str, password: str) -> HttpResponse:
        return _welcome(
            request, *services.create_first_admin(token, name, password, guest_of(request))
        )

    return form_page(request, "first_admin", RegisterForm(posted_data(request)), create)


@never_cache
def recover(request: HttpRequest) -> HttpResponse:
    def reset(name: str, code: str, password: str) -> HttpResponse:
        return _welcome(request, *services.recover(name, code, password))

    return form_page(request, "recover", RecoverForm(posted_data(request)), reset)


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    services.log_out(request)
    return redirect("home")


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
