"""Players of the Tower, on a clock that a test moves."""

import json
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpResponse
from django.test import Client, RequestFactory
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts import hosts
from accounts.models import User
from records import seasons
from rpgrules import services as packs
from tower import rules, services
from tower.bots import BOTS
from tower.contests import dailies, entries, tasks, verification
from tower.contests.models import Entry, Verdict
from tower.contests.views import boards
from tower.models import Result, Run
from tower.rules import Intent, Options
from tower.signals import run_ended

WARRIOR, MAGE = "classic/warrior", "classic/mage"
BARDS = {
    "Id": "bards",
    "Depends": ["classic_rpg_pack"],
    "Archetypes": [{"Id": "my/bard", "Name": "Bard", "Growth": {"vit": 9}}],
}


class Contest:
    def __init__(self, clock):
        self.clock = clock

    def at(self, moment):
        """In the site's time zone, unless it names another."""
        time = datetime.fromisoformat(moment)
        time = time if time.tzinfo else timezone.make_aware(time)
        self.clock.now = time.astimezone(UTC)
        return self

    def wait(self, **time):
        self.clock.now += timedelta(**time)

    def beat(self):
        for entry in settings.CELERY_BEAT_SCHEDULE.values():
            if entry["task"].startswith(tasks.__name__):
                import_string(entry["task"])()
        seasons.turn()

    def next_day(self):
        self.wait(days=1)
        self.beat()

    def user(self, name):
        return User.objects.filter(name=name).first() or User.objects.create_user(name, "secret")

    def client(self, name=None, is_host=False):
        client = Client()
        if name:
            client.force_login(self.user(name))
        if is_host:
            hosts.appoint(self.user(name))
        return client

    def begin_daily(self, name, hero=WARRIOR):
        return dailies.begin(self.user(name), seasons.today(), hero)

    def begin(self, name, hero=WARRIOR, nightmare=0):
        with patch.object(services, "highest_nightmare", return_value=25):
            return services.begin(self.user(name), Options(hero, nightmare))

    def finish(self, run, score, turns=100, ending="death", is_verified=True):
        """A result that nobody played for, and that passes for replayed."""
        self.wait(seconds=1)
        climb = services.Climb(run)
        climb.state.ending = ending
        run.ended_at, run.snapshot = self.clock.now, rules.dump(climb.state)
        run.save()
        result = services._archive(run, rules.outcome(climb.book, climb.state))
        Result.objects.filter(pk=run.pk).update(score=score, turns=turns, floor=3)
        result.refresh_from_db()
        run_ended.send(Run, climb=climb, result=result)
        if is_verified:
            self.pass_as_replayed(run)
        return run

    def pass_as_replayed(self, run):
        with patch.object(verification, "matches_claim", return_value=True):
            entries.verify(run.pk)

    def daily(self, name, score, hero=WARRIOR, **result):
        return self.finish(self.begin_daily(name, hero), score, **result)

    def climb(self, name, score, hero=WARRIOR, nightmare=0, **result):
        return self.finish(self.begin(name, hero, nightmare), score, **result)

    def board(self, kind, **query):
        """Each row's name and score, as the page's view gives them to its template."""
        request = RequestFactory().get("/", query)
        request.user = AnonymousUser()
        with patch.object(boards, "render", return_value=HttpResponse()) as render:
            boards.board(request, kind)
        places = render.call_args.args[2]["board"].places
        return [(it.entry.user and it.entry.user.name, it.entry.score) for it in places]


def enable_bards():
    packs.enable(packs.upload(json.dumps(BARDS).encode(), "bards.json"))


def send(run, intent):
    run.refresh_from_db()
    return services.play(run.user_id, run.pk, run.number + 1, intent).climb


def play_until_it_scores(run):
    climb = services.Climb(run)
    bot = BOTS["smart"](climb.book)
    while not (rules.score(climb.state) or climb.state.ending):
        climb = send(run, bot.decide(rules.screen(climb.book, climb.state)))
    return run


def retire(run):
    if not Result.objects.filter(run=run).exists():
        send(run, Intent("retire"))
    run.refresh_from_db()
    return run


def verdict_on(run):
    entries.verify(run.pk)
    return Verdict(Entry.objects.get(run=run).verdict)
