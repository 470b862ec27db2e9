"""No visitor can take the hall's processor by repeating a page."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest
from django.contrib.auth import SESSION_KEY
from django.http import HttpResponse

from config.web import time_budget
from tests.support.programs import until


@pytest.fixture
def time(monkeypatch, settings):
    settings.TIME_BUDGET = 3
    time = SimpleNamespace(now=1000.0, used=0.0)
    monkeypatch.setattr(time_budget, "monotonic", lambda: time.now)
    monkeypatch.setattr(time_budget, "thread_time", lambda: time.used)
    return time


@pytest.fixture
def visit(rf):
    def ask(site, user=None, address="192.0.2.1", path="/"):
        request = rf.get(path, REMOTE_ADDR=address)
        request.session = {SESSION_KEY: user}
        return site(request).status_code

    return ask


@pytest.fixture
def slow_site(time):
    def page(request):
        time.used += 1
        return HttpResponse()

    return time_budget.TimeBudgetMiddleware(page)


def test_one_guest_is_refused_while_the_others_at_that_address_go_on(slow_site, visit, time):
    assert [visit(slow_site, "ann") for _ in range(10)] == [200] * 8 + [429] * 2
    assert [visit(slow_site, "bo"), visit(slow_site)] == [200, 200]
    assert visit(slow_site, "ann", path="/readyz") == 200
    time.now += 1 / time_budget.REFILL
    assert visit(slow_site, "ann") == 200


def test_dropping_the_cookie_gains_nothing(slow_site, visit):
    assert [visit(slow_site) for _ in range(10)].count(200) == 8
    assert visit(slow_site, address="192.0.2.2") == 200


def test_requests_sent_all_at_once_take_turns(time, visit):
    serving, may_end = [], Event()

    def page(request):
        serving.append(request)
        may_end.wait(30)
        return HttpResponse()

    site, count = time_budget.TimeBudgetMiddleware(page), time_budget.AT_ONCE + 5
    with ThreadPoolExecutor(count) as pool:
        answers = []
        for sent in range(1, count + 1):
            answers.append(pool.submit(visit, site, "ann"))
            until(lambda sent=sent: len(serving) >= min(sent, time_budget.AT_ONCE + 1))
        until(lambda: site.budgets["user", "ann"].requests == 5)
        assert len(serving) == time_budget.AT_ONCE + 1
        may_end.set()
    assert {answer.result() for answer in answers} == {200}


def test_visitors_who_have_gone_are_forgotten(slow_site, visit, time):
    for number in range(1000):
        time.now += 5
        visit(slow_site, address=f"2001:db8:{number}::1")
    assert len(slow_site.budgets) < 120


def test_a_page_and_the_api_say_why(client, db, settings, time):
    settings.TIME_BUDGET = -1e9
    refused = client.get("/")
    assert (refused.status_code, "a great many pages" in refused.text) == (429, True)
    assert client.get("/api/v1/rooms/").json()["refused"] == "too_fast"
