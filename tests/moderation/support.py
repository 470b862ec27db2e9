"""People who report and moderators who act, through the pages that they would use."""

import re
from html import unescape

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts import photos
from moderation.models import Action, Report
from tests.records.test_avatars import flag, saved

CARDS = "wolf wolf seer villager villager villager villager"
QUEUE, LOG = "/admin/moderation/report/", "/admin/moderation/action/"


def browser_of(user, language="en"):
    client = Client(headers={"accept-language": language})
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def fresh(user):
    user.refresh_from_db()
    return user


def give_photo(user):
    photos.set_avatar(user, SimpleUploadedFile("a", saved(flag())))
    return photos.jpeg_of(user.avatar)


def mark_on(page, text):
    """That of the flag beside a line."""
    lines = [line for line in page.split('<div class="line') if text in line]
    found = re.search(r'data-report="message=(\w+)"', lines[-1])
    return found and found[1]


class Form:
    """The report dialog."""

    def __init__(self, user, address, **query):
        self.client = browser_of(user)
        self.reply = self.client.get(address, query, headers={"x-requested-with": "fetch"})

    @property
    def choices(self):
        labels = re.findall(r'name="exhibit".*?>(.*?)</label>', self.reply.text, re.DOTALL)
        return [unescape(re.sub("<.*?>", "", label)).strip() for label in labels]

    def send(self, choice, reason="abuse", **more):
        index = next(n for n, label in enumerate(self.choices) if label.startswith(choice))
        signed = re.search(r'name="evidence" value="(.*?)"', self.reply.text)[1]
        fields = {"evidence": signed, "exhibit": index, "reason": reason, **more}
        return self.client.post("/reports/", fields, headers={"x-requested-with": "fetch"})


def _made_by(form, choice, **more):
    earlier = list(Report.objects.values_list("pk", flat=True))
    assert "has been sent" in form.send(choice, **more).text
    return Report.objects.exclude(pk__in=earlier).get()


def report_line(party, reporter, text, **more):
    mark = mark_on(party.page(reporter), text)
    form = Form(party.users[reporter], f"/r/{party.room.code}/report/", message=mark)
    return _made_by(form, text, **more)


def report_in_room(party, reporter, accused, choice, **more):
    address = f"/r/{party.room.code}/report/"
    form = Form(party.users[reporter], address, player=party.users[accused].pk)
    return _made_by(form, choice, **more)


def report_profile(reporter, accused, choice, **more):
    return _made_by(Form(reporter, f"/players/{accused.pk}/report/"), choice, **more)


def finish(party):
    """Bots play the people's seats to the end."""
    party.table.match.players.update(bot_stands_in=True)
    party.ask(party.table.room.host.name, "skip")


class Desk:
    def __init__(self, user):
        self.user, self.client = user, browser_of(user)

    def read(self, address):
        reply = self.client.get(address)
        assert reply.status_code == 200
        return reply.text

    def act(self, target, *removals, **fields):
        """On a report, a user or a room. Gives the page that follows."""
        if isinstance(target, Report):
            address = target.get_absolute_url()
        elif hasattr(target, "code"):
            address = f"{LOG}room/{target.code}/"
        else:
            address = f"{LOG}player/{target.pk}/"
        fields = {"removals": removals, "reason": "abuse", "minutes": 60, **fields}
        return self.client.post(address, fields, follow=True)

    def undo(self, kind):
        action = Action.objects.filter(kind=kind, undone_at=None).latest("pk")
        return self.client.post(f"{LOG}{action.pk}/undo/", follow=True)
