"""Choosing one's avatar and title."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import photos
from accounts.avatars import PHOTO_MARK
from accounts.views.helpers import signed_in
from records import titles


@login_required
def edit(request: HttpRequest) -> HttpResponse:
    user, problem = signed_in(request), ""
    if request.method == "POST":
        try:
            if "picture" not in request.FILES:
                raise ValidationError(_("Please choose a picture."))
            photos.set_avatar(user, request.FILES["picture"])  # type: ignore[arg-type]
        except ValidationError as error:
            problem = error.messages[0]
        else:
            messages.success(request, _("Your avatar has been changed."))
            return redirect("records:edit")
    earned = titles.earned_by(user)
    keys = {award.key for award, _title in earned}
    shown = {
        "problem": problem,
        "has_photo": PHOTO_MARK in user.avatar,
        "limits": photos,
        "most_bytes": str(photos.MOST_BYTES),
        "earned": earned,
        "unearned": [title for key, title in titles.TITLES.items() if key not in keys],
    }
    return render(request, "records/edit.html", shown, status=400 if problem else 200)


@require_POST
@login_required
def remove_avatar(request: HttpRequest) -> HttpResponse:
    photos.reset_avatar(signed_in(request))
    messages.success(request, _("Your picture has been removed."))
    return redirect("records:edit")


@require_POST
@login_required
def wear_title(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    earned = {str(award.pk): award for award, _title in titles.earned_by(user)}
    chosen = request.POST.get("award", "")
    if chosen and chosen not in earned:
        messages.error(request, _("You have not earned that title."))
        return redirect("records:edit")
    titles.wear(user, earned.get(chosen))
    return redirect("records:profile", user.pk)
