from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string

from accounts.models import User
from records import registry


def profile(request: HttpRequest, user_id: int) -> HttpResponse:
    owner = get_object_or_404(User, pk=user_id)
    shown = {"owner": owner, "is_own": owner == request.user}
    sections = [
        (section, render_to_string(section.template, {**shown, **context}, request))
        for section in registry.SECTIONS.values()
        if (context := section.context(request, owner)) is not None
    ]
    return render(request, "records/profile.html", shown | {"sections": sections})
