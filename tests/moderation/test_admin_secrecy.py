"""Staff play too. This walks every admin page, as an admin who may see them all."""

import re
from datetime import timedelta
from html import unescape
from uuid import uuid4

import pytest
from axes.models import AccessAttempt
from django.contrib import admin as django_admin
from django.contrib.contenttypes.models import ContentType
from django.urls import NoReverseMatch, resolve, reverse

from accounts.models import Invitation
from lobby.admin import MatchAdmin
from lobby.models import Match, Timer
from moderation import reports
from moderation.models import Action, Report
from tests.moderation.support import (
    CARDS,
    QUEUE,
    browser_of,
    finish,
    give_photo,
    report_in_room,
    report_line,
    report_profile,
)
from tower.contests.models import Daily

pytestmark = pytest.mark.django_db
MODELS = django_admin.site._registry


def addresses(*labels):
    """Each model's list, form and pages of a row, whether or not a link leads there."""
    found = {"/admin/"}
    for model in MODELS:
        opts = model._meta
        if labels and opts.app_label not in labels:
            continue
        found.add(f"/admin/{opts.app_label}/")
        rows = [(page, [row.pk]) for row in model.objects.all()[:1] for page in ROW_PAGES]
        for page, arguments in ("changelist", []), ("add", []), *rows:
            try:
                name = f"admin:{opts.app_label}_{opts.model_name}_{page}"
                found.add(reverse(name, args=arguments))
            except NoReverseMatch:
                continue
    return found


ROW_PAGES = ("change", "history", "delete")
OF_MODERATION = re.compile(r'(?:href|src)="(/admin/moderation/[^"]*)"')


def walk(client, start):
    pages, waiting = {}, set(start)
    while waiting:
        reply = client.get(address := waiting.pop())
        assert reply.status_code in (200, 302, 403), address
        if reply.status_code != 200:
            pages[address] = ""
            continue
        text = reply.content.decode(errors="replace")
        pages[address] = re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", text)
        waiting |= set(OF_MODERATION.findall(text)) - pages.keys()
    return pages


def differing(client, before):
    after = walk(client, filter(before.get, before))
    return sorted(address for address in after if after[address] != before.get(address))


def act_in_secret(party):
    party.type("Bo", "wolf-whisper", channel="wolves")
    party.type("Eye", "gallery-gossip", channel="gallery")
    party.play("Ann", "kill", 5)
    party.play("Cy", "check", 1)
    Timer.objects.filter(kind=Timer.BOT).delete()
    long_ago = party.clock.now - timedelta(minutes=1)
    Timer.objects.create(match=party.table.match, kind=Timer.BOT, seat=4, due=long_ago)
    return report_line(party, "Ann", "wolf-whisper")


@pytest.fixture
def night(party, contest, admin):
    """In the first night, after a public report, and with an open daily."""
    party.deal("Ann Bo Cy", CARDS, mute_night=False).come("Eye", watch=True)
    party.type("Cy", "table-talk")
    admin.act(report_line(party, "Ann", "table-talk", comment="as-a-wolf"), sanction="warn")
    return party


def test_no_page_shows_a_seed_or_moves_with_a_secret(night, contest, admin):
    run, climbing = contest.daily("Di", 900), contest.begin_daily("Ed")
    before = walk(admin.client, addresses())
    assert len(before) > 100
    routes = {resolve(address).url_name for address in before}
    assert {f"{m._meta.app_label}_{m._meta.model_name}_changelist" for m in MODELS} <= routes
    seeds = Daily.objects.get().seed, run.secret, climbing.secret, night.table.match.bot_seed
    secrets = [*map(str, seeds), *(f"{seed:,}" for seed in seeds), "as-a-wolf"]
    secrets += [night.users["Ann"].personal_token, r"\bseer\b", r"\bwolf\b", r"\bvillager\b"]
    shown = re.compile("|".join(secrets), re.IGNORECASE)
    # The form of a game's default options speaks of roles in general.
    assert [
        at for at, page in before.items() if "gamedefaults" not in at and shown.search(page)
    ] == []
    sealed = act_in_secret(night)
    assert differing(admin.client, before) == []
    for address in sealed.get_absolute_url(), f"{QUEUE}{uuid4()}/change/":
        assert admin.client.post(address, {"dismiss": ""}).status_code == 404


def test_the_walk_notices_planted_leaks(night, admin, monkeypatch):
    monkeypatch.setattr(MatchAdmin, "list_display", ("started_at", "room__version"))
    monkeypatch.setattr(reports, "open_to", lambda moderator: Report.objects.all())
    before = walk(admin.client, ["/admin/", "/admin/lobby/match/"])
    act_in_secret(night)
    assert {"/admin/", "/admin/lobby/match/", QUEUE} <= set(differing(admin.client, before))


def test_no_address_filters_by_what_its_page_does_not_offer(admin, desk):
    for page, lookup in (
        ("lobby/match", "bot_seed__gt"),
        ("lobby/room", "version__gt"),
        ("lobby/match", "deadlines__icontains"),
        ("contests/daily", "seed__gt"),
        ("tower/run", "secret__gt"),
        ("accounts/user", "personal_token__startswith"),
    ):
        assert admin.client.get(f"/admin/{page}/", {lookup: 1}).status_code == 400
    invitation, kind = Invitation.objects.create(), ContentType.objects.get_for_model(Invitation)
    assert desk.client.get(f"/admin/r/{kind.pk}/{invitation.pk}/").status_code == 403


def test_a_public_reports_context_is_the_same_whatever_was_whispered(night):
    for number in range(12):
        night.type("Bo", f"whisper {number}", channel="wolves")
    night.type("Bo", "aloud")
    for report in report_line(night, "Ann", "aloud"), report_in_room(night, "Ann", "Bo", "How"):
        assert [quote.text for quote in report.quotes.order_by("pk")] == ["table-talk", "aloud"]


@pytest.mark.parametrize("end", [finish, lambda party: party.ask("Ann", "abort")])
def test_secret_chat_and_comments_show_once_the_match_is_over(night, desk, end):
    sealed = act_in_secret(night)
    night.come("Ear", watch=True)
    report_line(night, "Ear", "gallery-gossip")
    assert not re.search("whisper|gossip", desk.read(QUEUE))
    end(night)
    assert all(word in desk.read(QUEUE) for word in ("wolf-whisper", "gallery-gossip"))
    assert "as-a-wolf" in desk.read(f"{QUEUE}?settled")
    case = desk.read(sealed.get_absolute_url())
    assert ("Hide the message" in case) == Match.objects.exists()


def test_no_english_is_left_on_the_chinese_pages(night, admin, desk):
    give_photo(bo := night.users["Bo"])
    report_profile(night.users["Ann"], bo, "Their avatar")
    desk.act(bo, "reset_avatar", sanction="mute")
    desk.undo("reset_avatar")
    AccessAttempt.objects.create(username="Ann", ip_address="127.0.0.1", failures_since_start=1)
    assert Action.objects.count() == 3
    pages = walk(browser_of(desk.user, "zh-hans"), addresses("accounts", "lobby", "moderation"))
    own = ["/admin/", "/admin/accounts/sitesettings/1/change/", "/admin/accounts/invitation/add/"]
    pages |= walk(browser_of(admin.user, "zh-hans"), [*own, "/admin/axes/accessattempt/"])
    names = {*night.users, "Mod", "Root", "English", "table", "talk", "UTC", "IP", night.room.code}
    english = {}
    for address, page in pages.items():
        if not address.endswith(".jpg"):
            text = unescape(re.sub(r"<[^>]*>", " ", page))
            for word in set(re.findall(r"\b[A-Za-z]{2,}\b", text, re.ASCII)) - names:
                english[word] = address
    assert not english, english
