"""Walks every route and socket as each kind of visitor, against `access_rules`."""

import re
from fnmatch import fnmatchcase
from unittest.mock import Mock

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db import connection, transaction
from django.http import Http404, HttpResponse, SimpleCookie
from django.test import Client, RequestFactory
from django.urls import URLResolver, get_resolver, path, resolve

from config.asgi import application, socket_routes
from lobby.live.database import db as in_sockets_thread
from tests.hosting import world as worlds
from tests.hosting.access_rules import ADMINS, ARGUMENTS, HOSTS, PAGES, SOCKETS, VISITORS
from tests.lobby.test_pages import client_of

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
SENT_AWAY = re.compile(r"/(admin/)?login/|/admin/$")
INLINE_CODE = re.compile(
    r"<style|<[^<>]+\s(style|on[a-z]+|hx-on[\w:-]*)=|<script(?![^>]*(src=|json))"
)
SESSIONS = "django_session"
STRICT = {
    "default-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}
urlpatterns = [path("unguarded/", lambda request: HttpResponse())]


def routes(patterns, prefix=""):
    for entry in patterns:
        text = re.sub(r"\(\?P(<\w+>).*?\)", r"\1", str(entry.pattern))
        route = prefix + re.sub(r"[\^$\\]", "", text)
        is_branch = isinstance(entry, URLResolver)
        yield from routes(entry.url_patterns, route) if is_branch else [route]


def rule_for(route):
    starred = (rule for key, rule in PAGES.items() if not rule.admits and fnmatchcase(route, key))
    return PAGES.get(route) or next(starred, None)


def address(route, rule, things):
    given = ARGUMENTS | rule.arguments
    return "/" + PARAMETER.sub(lambda found: given[found[1]], route).format(**things)


class Visitor:
    def __init__(self, name, user):
        self.name, self.client = name, client_of(user) if user else Client()
        self.user = user or AnonymousUser()
        self.cookies = {name: each.value for name, each in self.client.cookies.items()}

    def ask(self, method, url, fields):
        """The response, and whether it stored anything. Nothing of it stays."""
        stored = []

        def watch(execute, sql, parameters, many, context):
            result = execute(sql, parameters, many, context)
            has_rows = context["cursor"].rowcount > 0 or " RETURNING " in sql  # counted once read
            if has_rows and sql.startswith(("INSERT", "UPDATE", "DELETE")) and SESSIONS not in sql:
                stored.append(sql)
            return result

        self.client.cookies = SimpleCookie(self.cookies)
        with transaction.atomic(), connection.execute_wrapper(watch):
            response = getattr(self.client, method)(url, fields)
            transaction.set_rollback(True)
        return response, bool(stored)

    def slips_into_admin(self, url):
        """Of the view alone, as admin has hundreds of these. Middleware only ever adds guards."""
        request, found = RequestFactory().get(url), resolve(url)
        request.user, request._messages = self.user, Mock()
        try:
            return is_let_in(found.func(request, *found.args, **found.kwargs), url)
        except (PermissionDenied, Http404):
            return False

    def faults(self, url, rule, fields):
        if rule is ADMINS and url.startswith("/admin/") and not self.slips_into_admin(url):
            return
        is_welcome, was_let_in = self.name in rule.admits, False
        for method in ("get", "post"):
            response, has_stored = self.ask(method, url, fields)
            if response.status_code == 405:
                continue
            was_let_in |= is_let_in(response, url)
            if set(response["Content-Security-Policy"].split("; ")) != STRICT:
                yield "got a lax policy"
            if "html" in response.get("Content-Type", "") and INLINE_CODE.search(response.text):
                yield f"got inline code: {INLINE_CODE.search(response.text)[0]}"
            if rule.writers is not None and has_stored != (self.name in rule.writers):
                yield "changed something" if has_stored else "could change nothing"
            elif has_stored and not is_welcome:
                yield "changed something"
            if was_let_in or not rule.admits:  # admin's guards come before the method counts
                break
        if was_let_in != is_welcome:
            yield f"was {'let in' if was_let_in else 'turned away'} ({response.status_code})"


def is_let_in(response, url):
    onward = response.get("Location", "")
    is_an_alias = url.startswith("/admin/") and onward == f"{url}change/"
    is_refused = response.status_code in (401, 403, 404, 410)
    return not (is_refused or is_an_alias or SENT_AWAY.match(onward))


def test_every_route_and_socket_has_a_rule_and_every_rule_a_route():
    pages = set(routes(get_resolver().url_patterns))
    assert sorted(route for route in pages if rule_for(route) is None) == []
    assert [key for key in PAGES if not any(fnmatchcase(route, key) for route in pages)] == []
    assert set(routes(socket_routes)) == set(SOCKETS)


def test_every_page_keeps_its_rule_and_the_strict_policy(party, monkeypatch):
    # The client would copy the context of every template that is rendered.
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)
    things = vars(worlds.build(party))
    visitors = [Visitor(name, things[name]) for name in VISITORS]
    faults = []
    for route in dict.fromkeys(routes(get_resolver().url_patterns)):
        if rule := rule_for(route):
            url = address(route, rule, things)
            fields = {name: value.format(**things) for name, value in rule.fields.items()}
            for visitor in visitors:
                found = visitor.faults(url, rule, fields)
                faults += [f"{route}: the {visitor.name} {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.urls(__name__)
def test_the_walk_notices_a_route_without_a_rule_or_a_guard(db):
    (route,) = routes(get_resolver().url_patterns)
    assert rule_for(route) is None
    assert list(Visitor("stranger", None).faults(f"/{route}", HOSTS, {})) == ["was let in (200)"]


async def is_answered(visitor, url, origin=b"http://hall"):
    cookies = "; ".join(map("=".join, visitor.cookies.items())).encode()
    headers = [(b"host", b"hall"), (b"origin", origin), (b"cookie", cookies)]
    socket = WebsocketCommunicator(application, url, headers)
    try:
        if not (await socket.connect(20))[0]:
            return False
        await socket.send_json_to({"id": "x", "do": "ping"})
        return (await socket.receive_output(20))["type"] == "websocket.send"
    finally:
        await socket.disconnect(timeout=20)


@pytest.mark.django_db(transaction=True)
def test_every_socket_keeps_its_rule(party):
    things = vars(worlds.people())
    party.users["Ann"] = things["player"]
    things["room"] = party.come("Ann").room
    visitors = [Visitor(name, things[name]) for name in VISITORS]

    async def walk():
        for route, rule in SOCKETS.items():
            url = address(route, rule, things)
            answered = [it.name for it in visitors if await is_answered(it, url)]
            assert (route, answered) == (route, list(rule.admits))
            for visitor in visitors:
                assert not await is_answered(visitor, url, origin=b"http://elsewhere")
        display = f"/r/{things['room'].code}/socket/?display=1"  # for whoever has the code
        assert all([await is_answered(visitor, display) for visitor in visitors])
        assert not await is_answered(visitors[0], display, origin=b"http://elsewhere")
        await in_sockets_thread(lambda: connection.close())

    async_to_sync(walk)()
