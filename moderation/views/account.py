"""A person's own blocks, and what moderators have told them."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from accounts import blocks
from accounts.models import User
from accounts.views.helpers import signed_in
from moderation import notices
from moderation.middleware import ban_mark
from moderation.views.helpers import is_fetched, number, part


@require_POST
@login_required
def block(request: HttpRequest, user_id: int) -> HttpResponse:
    other, is_blocked = get_object_or_404(User, pk=user_id), "undo" not in request.POST
    try:
        (blocks.block if is_blocked else blocks.unblock)(signed_in(request), other)
    except ValidationError as error:
        return part(request, "refused", {"reason": error.messages[0]}, 400)
    if is_fetched(request):
        return part(request, "block_done", {"accused": other, "is_blocked": is_blocked})
    return redirect("moderation:blocked")


@never_cache
@require_safe
@login_required
def blocked(request: HttpRequest) -> HttpResponse:
    found = signed_in(request).blocks.select_related("blocked").order_by("-pk")
    return render(request, "moderation/blocked.html", {"blocks": found})


@never_cache
@login_required
def notices_page(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if request.method == "POST":
        notices.read(user, up_to=number(request.POST.get("up_to", "")))
    if is_fetched(request):
        return render(request, "moderation/unread.html")
    told = notices.of(user)[: notices.MOST_SHOWN]
    return render(request, "moderation/notices.html", {"notices": told})


@never_cache
@require_safe
def ban(request: HttpRequest) -> HttpResponse:
    """Polled by the ban's page. One that answered a form is not reloaded, which would send it."""
    if request.GET.get("shown") == ban_mark(request.user):
        return HttpResponse(status=204)
    if request.GET.get("method") == "GET":
        return HttpResponseClientRefresh()
    return HttpResponseClientRedirect(reverse("home"))
