"""What the views of every app share: the user who asks, form pages and refusals."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial, wraps
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.hosts import is_host
from accounts.models import User

View = Callable[..., HttpResponse]


def signed_in(request: HttpRequest) -> User:
    """The user behind `login_required`."""
    return cast(User, request.user)


def guest_of(request: HttpRequest) -> User | None:
    """A copy, so that a refused change does not show in the page's header."""
    return copy(signed_in(request)) if getattr(request.user, "is_guest", False) else None


def _requiring(test: Callable[[User], bool], template: str, view: View) -> View:
    """As `login_required`. A user who fails the test gets the template, which says what to do."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not test(signed_in(request)):
            return render(request, template, status=403)
        return view(request, *args, **kwargs)

    return login_required(checked)


account_required = partial(_requiring, lambda it: not it.is_guest, "accounts/needs_account.html")
host_required = partial(_requiring, is_host, "accounts/hosts_only.html")


def code_page(request: HttpRequest, code: str) -> HttpResponse:
    shown = {"code": code, "here": reverse("recovery_code")}
    return render(request, "accounts/recovery_code.html", shown)


def posted_data(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest,
    template: str,
    form: BaseForm,
    save: Callable[..., HttpResponse],
    **context: Any,
) -> HttpResponse:
    """Calls `save` with a valid form's fields. Otherwise, or if that refuses, shows the form."""
    if form.is_valid():
        try:
            return save(**form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, template, {"form": form, **context})


@contextmanager
def showing_refusals(request: HttpRequest) -> Iterator[None]:
    """Turns a ValidationError into a message on the next page."""
    try:
        yield
    except ValidationError as error:
        messages.error(request, error.messages[0])
