"""Which page of a list is asked for. Anything unreadable is the first."""

from django.http import HttpRequest

LAST_PAGE = 100_000


def page_number(request: HttpRequest) -> int:
    try:
        return min(max(int(request.GET.get("page", "")), 1), LAST_PAGE)
    except ValueError:
        return 1
