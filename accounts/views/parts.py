"""Who is asking, and the page of a form."""

from collections.abc import Callable
from copy import copy
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User


def signed_in(request: HttpRequest) -> User:
    """The user behind `login_required`."""
    return cast(User, request.user)


def guest_of(request: HttpRequest) -> User | None:
    """A copy, so that a refused change does not show in the page's header."""
    return copy(signed_in(request)) if getattr(request.user, "is_guest", False) else None


def account_of(request: HttpRequest) -> User:
    if signed_in(request).is_guest:
        raise Http404
    return signed_in(request)


def posted_data(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest, template: str, form: Form, act: Callable[..., HttpResponse]
) -> HttpResponse:
    if form.is_valid():
        try:
            return act(**form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, f"accounts/{template}.html", {"form": form})
