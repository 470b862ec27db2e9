"""Posts to every route twice. The second time, no view may run and nothing may be stored."""

import pytest
from django.db import connection, transaction
from django.http import HttpResponse
from django.urls import get_resolver, include, path, resolve
from django.views.decorators.csrf import csrf_exempt

from accounts.models import Invitation, User
from tests.accounts.browsers import Browser
from tests.hosting import world as worlds
from tests.hosting.access_rules import ANYONE
from tests.hosting.test_access import address, routes, rule_for

OWN_TABLE = "accounts_submission"
BY_TOKEN = "api/"  # where cookies count for nothing, and each call is a deed


@csrf_exempt
def unguarded(request):
    return HttpResponse(Invitation.objects.create().code)


urlpatterns = [path("unguarded/", unguarded), path("", include("config.urls"))]


class Sender:
    def __init__(self, user):
        self.browser = Browser(user)
        self.tabs = [self.browser.form(), self.browser.form()]

    def faults(self, url, fields):
        if getattr(resolve(url).func, "csrf_exempt", False):
            yield "is outside the hall's guard against repeats"
        with transaction.atomic():
            kept, dropped = self.browser.copy(), self.browser.copy()
            first, has_stored = post(kept, url, fields | self.tabs[0])
            if first.status_code < 400:
                for how, browser, tab in (("tap", dropped, 0), ("tab", kept, 1)):
                    again, has_stored = post(browser, url, fields | self.tabs[tab])
                    if has_stored or gist(again) != gist(first) or ran_a_view(again):
                        yield f"ran again for a second {how}"
            elif has_stored:
                yield f"stored something and answered {first.status_code}, so a repeat would too"
            transaction.set_rollback(True)


def post(browser, url, form):
    stored = []

    def watch(execute, sql, parameters, many, context):
        result = execute(sql, parameters, many, context)
        has_rows = context["cursor"].rowcount > 0 or " RETURNING " in sql
        if has_rows and sql.startswith(("INSERT", "UPDATE", "DELETE")) and OWN_TABLE not in sql:
            stored.append(sql)
        return result

    with connection.execute_wrapper(watch):
        return browser.post(url, form), bool(stored)


def gist(reply):
    cookies = {name: cookie.value for name, cookie in reply.cookies.items()}
    return reply.status_code, reply.get("Location"), reply.content, cookies


def ran_a_view(reply):
    return reply.wsgi_request.resolver_match is not None


def test_every_route_answers_a_repeat_as_it_did_the_first_time(party, monkeypatch):
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)
    things = vars(worlds.build(party)) | {"admin": User.objects.create_superuser("Root")}
    senders = {name: Sender(things[name]) for name in (*ANYONE.admits, "admin")}
    faults = []
    for route in dict.fromkeys(routes(get_resolver().url_patterns)):
        if not route.startswith(BY_TOKEN):
            rule = rule_for(route) or ANYONE
            fields = {name: value.format(**things) for name, value in rule.fields.items()}
            name = rule.admits[0] if rule.admits else "admin"
            for who in {name, "player"} & {name, *rule.admits}:
                found = senders[who].faults(address(route, rule, things), {"name": "Pia"} | fields)
                faults += [f"{route}, for the {who}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.urls(__name__)
def test_the_walk_notices_a_route_that_is_not_safe(db):
    assert list(Sender(None).faults("/unguarded/", {}))[1:] == [
        "ran again for a second tap",
        "ran again for a second tab",
    ]
