from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def board(request: HttpRequest, slug: str = "") -> HttpResponse:
    return render(request, "records/boards_page.html", {"tab": slug})
