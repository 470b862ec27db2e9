"""Every page of the site, found from the URLconf, each as somebody who may open it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from html.parser import HTMLParser
from urllib.parse import urlencode

from django.contrib import admin
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import get_resolver, resolve
from django.utils import timezone, translation

from accounts.models import AdminInvitation, Photo, SiteSettings, User
from accounts.services import invite_first_admin
from lobby.models import Room
from moderation import actions
from moderation.models import Notice
from rpgrules import services as packs
from tests.hosting import world as worlds
from tests.hosting.test_access import Visitor, address, routes, rule_for
from tests.records.test_avatars import flag, saved
from tests.replays.support import CARDS, time_out
from tests.rpgrules.test_pages import BOUT
from tests.support.rooms import Party
from tools.rig.careers import Career

CHINESE, ENGLISH = "zh-hans", "en"
PACK = '{"Id": "x1", "Depends": ["classic_rpg_pack"]}'
# What the tour's people and things are called, and words that Chinese has no other way to write.
NOT_ENGLISH = re.compile(
    r"""\b(Ann|Bo|Eye|Gus|Hal|Mo|Cog|Root|Nel|Ida|hal|Full\ moon
        |wolf-whisper|table-talk|gallery-gossip
        |English|JSON|PNG|JPEG|HEIC|WebP|GIF|UTC|IP|MB|KB|JavaScript|Wi-Fi|Cookie|KbueCat|xelz
        |EX|SP|PK|Id|Schema|go\ over\ to|over|cover|docs/api.md|WASD|lan)\b
    |https?://\S+|\b(\w{4}-){4}\w{4}\b|\b[0-9a-f-]{32,}\b|\b\w*[\d_]\w*\b|\b[A-Z]{6}\b|\b\w\b""",
    re.VERBOSE | re.ASCII,
)


@dataclass
class Stop:
    name: str
    url: str
    visitor: Visitor
    form: dict | None = None  # for a page that answers one
    template: str | None = None  # for a page that no request of the tour's brings about
    arrange: Callable | None = None  # changes the hall for this page alone, and may give its url
    status: int = 200  # of the last answer

    def html(self, language):
        """None where the answer is no page."""
        with translation.override(language), transaction.atomic():
            if self.template:
                return render_to_string(self.template)
            self.visitor.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
            method = "get" if self.form is None else "post"
            url = (self.arrange and self.arrange()) or self.url
            response, _ = self.visitor.ask(method, url, self.form)
            transaction.set_rollback(True)
        self.status = response.status_code
        is_page = "html" in response.get("Content-Type", "") and response.content
        return response.text if is_page else None


def stops(party):
    party.monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)
    world = worlds.build(party)
    things = vars(world)
    User.objects.filter(pk=(root := User.objects.create_user("Root").pk)).update(
        is_staff=True, is_superuser=True
    )
    things["admin"] = User.objects.get(pk=root)
    things["banned"], things["newcomer"] = map(User.objects.create_user, ("Nel", "Ida"))
    actions.take(world.moderator, "ban", subject=things["banned"], minutes=1440)
    packs.upload(PACK.encode(), "x1.json")
    SiteSettings.objects.create(pk=1)
    Room.objects.update(language=CHINESE)  # which its display speaks
    Notice.objects.filter(user=world.player).update(is_read=True)  # it would cover every game
    Photo.objects.update(jpeg=saved(flag(), "JPEG"))
    people = ["stranger", "guest", "player", "host", "moderator", "admin", "banned", "newcomer"]
    who = {name: Visitor(name, things[name]) for name in people}

    for route in dict.fromkeys(routes(get_resolver().url_patterns)):
        if route.endswith("object_id>/history/") and "accounts/user" not in route:
            continue  # admin's own page, the same for every model
        rule = rule_for(route)
        name = "player" if "player" in rule.admits else next(iter(rule.admits), "admin")
        if route in ("login/", "register/", "recover/", "admin/login/"):
            name = "stranger"
        query = "&".join(f"{key}={value}" for key, value in rule.fields.items()).format(**things)
        if url := _with_a_row(address(route, rule, things), route):
            yield Stop(route, f"{url}?{query}".rstrip("?"), who[name])

    for url in ("/", "/history/", "/account/", "/account/bots/", "/tower/", "/tower/journal/"):
        yield Stop(f"empty {url}", url, who["newcomer"])
    for name, visitor, url, *form in (
        ("first visit", "stranger", "/"),
        ("door", "stranger", world.room.get_absolute_url()),
        ("no such room", "stranger", "/r/222222/"),
        ("guest's account", "guest", "/account/"),
        ("guest's way out", "guest", "/logout/"),
        ("account needed", "guest", "/account/bots/"),
        ("personal link", "stranger", f"/me/{world.guest.personal_token}/"),
        ("empty profile", "newcomer", f"/players/{things['newcomer'].pk}/"),
        ("a bot's profile", "stranger", f"/players/{world.bot.pk}/"),
        ("hosts only", "player", "/calendar/"),
        ("banned", "banned", "/"),
        ("wrong password", "stranger", "/login/", {"username": "Ann", "password": "x"}),
        ("new token", "player", "/account/bots/", {"name": "X1"}),
        ("sparring", "stranger", f"/rulebook/spar/?{urlencode(BOUT)}"),
        ("admin/ as an admin", "admin", "/admin/"),
        ("admin/ a user's rights", "admin", f"/admin/accounts/user/{world.host.pk}/change/"),
        ("last admin", "admin", "/account/delete/"),
    ):
        yield Stop(name, url, who[visitor], *form)
    for page in (
        "400",
        "403",
        "403_csrf",
        "429",
        "500",
        "accounts/locked_out",
        "rpgrules/too_heavy",
    ):
        yield Stop(page, "/", who["stranger"], template=f"{page}.html")
    yield Stop("first admin", "/", who["stranger"], arrange=_start_afresh)
    for page in ("recovery_code", "bring_guest", "wechat", "wechat_picture"):
        yield Stop(page, "/", who["stranger"], template=f"accounts/{page}.html")
    for url in ("/", "/register/"):
        yield Stop(f"closed {url}", url, who["stranger"], arrange=_close_the_doors)
    yield Stop("warned", "/", who["player"], arrange=_warn_again)
    yield Stop("closed room", world.room.get_absolute_url(), who["guest"], arrange=_close_the_rooms)
    left = partial(_leave, party, things["newcomer"])
    yield Stop("back after leaving", "/", who["newcomer"], arrange=left)
    yield from _games(party, who["player"], world.bot)


def _start_afresh():
    User.objects.update(is_superuser=False)
    AdminInvitation.objects.all().delete()
    return f"/first-admin/{invite_first_admin()}/"


def _close_the_doors():
    SiteSettings.objects.update(is_invite_only=True, admits_guests=False)


def _warn_again():
    Notice.objects.update(is_read=False)


def _leave(party, user):
    other = Party(party.clock, party.monkeypatch)
    other.users = {"Ann": party.users["Ann"], "Ida": user}
    other.come("Ann", "Ida").ask("Ida", "leave")
    return other.room.get_absolute_url()


def _close_the_rooms():
    Room.objects.update(closed_at=timezone.now())


def _with_a_row(url, route):
    """An admin page about one row gets a row that exists."""
    found = resolve(url)
    model_admin = getattr(found.func, "model_admin", None)
    if model_admin is None or "/1/" not in url or ("_id>" not in route and "<id>" not in route):
        return url
    row = model_admin.model.objects.first()
    return row and url.replace("/1/", f"/{admin.utils.quote(row.pk)}/")


def _games(party, player, program):
    def room_of(game):
        other = Party(party.clock, party.monkeypatch, game)
        other.users["Ann"] = player.user
        return other.come("Ann")

    def manor():
        table = room_of("damned")
        table.ask("Ann", "fill", size=9)
        table.ask("Ann", "ready", on=True)
        table.ask("Ann", "start")
        return table

    ended, night = manor(), room_of("werewolf").deal("Ann", CARDS, pace="host")
    time_out(ended, 300)
    waiting = room_of("werewolf")
    waiting.users["Cog"] = program
    for name, table in (
        ("werewolf waiting", waiting.come("Cog")),
        ("werewolf playing", night),
        ("damned waiting", room_of("damned")),
        ("damned playing", manor()),
        ("damned over", ended),
    ):
        yield Stop(name, table.room.get_absolute_url(), player)
    match = ended.table.match
    yield Stop("damned match", f"/matches/{match.pk}/", player)
    yield Stop("damned replay", f"/matches/{match.pk}/replay/?at=5", player)
    yield Stop("tower playing", f"/tower/runs/{Career(user=player.user).begin().pk}/", player)


class _Reader(HTMLParser):
    """Collects what is shown or spoken. Code, and what is marked as English, are passed over."""

    SPOKEN = ("alt", "title", "placeholder", "aria-label")
    PASSED_OVER = ("script", "style", "code", "kbd", "pre", "textarea")

    def __init__(self):
        super().__init__()
        self.texts, self.inside = [], None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if not self.inside and (tag in self.PASSED_OVER or given.get("translate") == "no"):
            self.inside = tag
        self.texts += [given.get(name) or "" for name in self.SPOKEN]
        if tag == "input" and given.get("type") == "submit":
            self.texts.append(given["value"])

    def handle_endtag(self, tag):
        if tag == self.inside:
            self.inside = None

    def handle_data(self, data):
        if not self.inside:
            self.texts.append(data)


def english_in(html):
    reader = _Reader()
    reader.feed(html)
    left = (text for text in reader.texts if re.search("[A-Za-z]", NOT_ENGLISH.sub("", text)))
    return list(dict.fromkeys(" ".join(text.split()) for text in left))
