from datetime import timedelta

from django.conf import settings
from django.utils.module_loading import import_string

from accounts import blocks
from accounts.models import Photo, User
from accounts.services import create_guest
from lobby.matches import albums
from lobby.models import ChatLine
from lobby.rooms import lifecycle
from lobby.rooms.locking import locked
from moderation.models import Quote, Report
from pictures.models import Album, Picture
from replays import previews
from tests.hosting import world as worlds
from tests.lobby.test_pages import client_of
from tests.replays.support import Watcher
from tower.contests import cards
from tower.progress import picture


def beat_after(party, days):
    party.clock.now += timedelta(days=days)
    import_string(settings.CELERY_BEAT_SCHEDULE["tidy"]["task"])()


def pictures():
    return [model.objects.count() for model in (Picture, Album)]


def test_lobby_chat_and_pictures_go_after_thirty_days_and_replays_stay_whole(party):
    world = worlds.build(party)
    party.type("Ann", "after-the-game")
    Quote.objects.create(report=world.report, user=world.player, text="after-the-game")
    previews.picture_of(world.match, "en")
    picture.picture_of(world.shared_run, "en")
    cards.picture_of(world.daily_run.attempt)
    client, address = client_of(world.player), world.match.get_absolute_url()

    def history():
        return Watcher(world.match, world.player, at=999).log, client.get(f"{address}log.txt").text

    before = history()
    assert all("wolf-whisper" in text and "table-talk" in text for text in before)
    beat_after(party, 29)
    assert pictures() == [4, 4]
    assert ChatLine.objects.filter(text="after-the-game").exists()
    beat_after(party, 2)
    assert not any(pictures())
    assert not ChatLine.objects.filter(text="after-the-game").exists()
    assert world.report.quotes.get().text == "after-the-game"
    assert (history(), Photo.objects.count()) == (before, 1)
    assert User.objects.filter(is_guest=True, plays__match=world.match).exists()

    client.get(f"{address}pictures/{world.match.pictured}/")
    albums.draw(Album.objects.get().pk)
    assert bytes(Picture.objects.get().png) == worlds.PNG


def test_a_guest_goes_only_with_no_visit_and_nothing_to_come_back_to(party):
    party.come("Chatted").type("Chatted", "hello")
    with locked(party.room.pk) as table:
        lifecycle.close(table)
    _idle, visiting, blocked = map(create_guest, ("Idle", "Visiting", "Blocked"))
    blocks.block(User.objects.create_user("Account"), blocked)
    Report.objects.create(accused=create_guest("Reported"), topic="name", reason="other")
    User.objects.create_user("Idle account")
    browser = client_of(visiting)
    beat_after(party, 29)
    assert User.objects.count() == 7
    browser.get("/")
    beat_after(party, 2)
    names = set(User.objects.values_list("name", flat=True))
    assert names == {"Visiting", "Blocked", "Reported", "Account", "Idle account"}
    beat_after(party, 29)
    assert not User.objects.filter(name="Visiting").exists()
