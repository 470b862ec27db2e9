"""The rules, as a page and for a room's dialog."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.vary import vary_on_headers


@vary_on_headers("HX-Request")
def rules(request: HttpRequest) -> HttpResponse:
    template = "rules" if "HX-Request" in request.headers else "rules_page"
    return render(request, f"damned/pages/{template}.html")
