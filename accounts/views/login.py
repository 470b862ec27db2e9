"""Registering, logging in, recovering a password and logging out."""

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from accounts import links, services, site, unsaved_code, wechat
from accounts.codes import read_code
from accounts.forms import LoginForm, RecoverForm, RegisterForm
from accounts.models import User
from accounts.views.guest_merge import offering_to_bring
from accounts.views.helpers import code_page, form_page, guest_of, posted_data

log_in = offering_to_bring(
    LoginView.as_view(template_name="accounts/login.html", authentication_form=LoginForm)
)


def _onward(request: HttpRequest) -> str:
    onward = request.GET.get("next", "")
    is_ours = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, allowed_hosts=None)
    return onward if is_ours else reverse("home")


def _welcome(request: HttpRequest, user: User, recovery_code: str) -> HttpResponse:
    services.log_in(request, user)
    unsaved_code.hold(request, recovery_code, _onward(request))
    return code_page(request, recovery_code)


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
    return form_page(request, "accounts/register.html", form, create)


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

    return form_page(
        request, "accounts/first_admin.html", RegisterForm(posted_data(request)), create
    )


@never_cache
@offering_to_bring
def recover(request: HttpRequest) -> HttpResponse:
    def reset(name: str, code: str, password: str) -> HttpResponse:
        try:
            return _welcome(request, *services.recover(name, code, password))
        except ValidationError:
            unsaved = unsaved_code.read(request)
            if unsaved and services.account_named(name) == request.user:  # the form is sent again
                return code_page(request, unsaved)
            raise

    return form_page(request, "accounts/recover.html", RecoverForm(posted_data(request)), reset)


@never_cache
def log_out(request: HttpRequest) -> HttpResponse:
    """A guest is asked first, having no password to come back with."""
    guest = guest_of(request)
    if guest and "sure" not in request.POST:
        link = links.personal_url(request, guest)
        return render(request, "accounts/log_out.html", {"personal_link": link})
    if request.method != "POST":
        return HttpResponseNotAllowed(["POST"])
    services.log_out(request)
    return redirect("home")


@never_cache
@login_required
def change_browser(request: HttpRequest) -> HttpResponse:
    """Spares each page in WeChat from holding a guest's personal link."""
    if not guest_of(request):
        return redirect(_onward(request))
    return wechat.to_the_browser(request, _onward(request))


@never_cache
@offering_to_bring
def personal_link(request: HttpRequest, token: str) -> HttpResponse:
    """Asks first, so that a chat app's link preview logs nobody in."""
    guests = User.objects.filter(is_guest=True, is_active=True).exclude(personal_token="")
    guest = guests.filter(personal_token=read_code(token)).first()
    if guest is None:
        return render(request, "accounts/spent_link.html", status=410)
    if request.method == "POST":
        services.log_in(request, guest)
        return redirect(_onward(request))
    if wechat.is_wechat(request) and request.user == guest:
        shown = {
            "personal_link": links.shared_url(request, request.get_full_path()),
            "onward": _onward(request),
            "is_file": "file" in request.GET,
        }
        return render(request, "accounts/wechat.html", shown)
    return render(request, "accounts/personal_link.html", {"guest": guest})
