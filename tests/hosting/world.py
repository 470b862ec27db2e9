"""A small hall with something of everything in it. All that is private is the player's."""

from datetime import timedelta
from types import SimpleNamespace

from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType

from accounts import hosts, photos
from accounts.models import Invitation, User
from accounts.services import create_guest
from api import services as programs
from lobby.games import GAMES, SOLO_GAMES
from lobby.matches import albums
from lobby.models import GameDefaults
from moderation import actions
from moderation.models import Report
from nights import services as nights
from pictures import drawing_process
from records import seasons
from records.models import Season
from tests.replays.support import finished
from tests.tower.contests.contest import Contest
from tools.rig.careers import SWORD, Career
from tower.models import Share
from tower.progress.models import Climber
from werewolf.models import SavedBoard

PNG = b"\x89PNG\x00\xff"


def people():
    host, moderator = User.objects.create_user("Hal"), User.objects.create_user("Mo", is_staff=True)
    hosts.appoint(host)
    Group.objects.get_or_create(name="Moderators")[0].user_set.add(moderator)
    guest, player = create_guest("Gus"), User.objects.create_user("Ann", "lantern-light")
    return SimpleNamespace(
        stranger=None, guest=guest, player=player, host=host, moderator=moderator
    )


def draw_at_once(job, *arguments):
    return [PNG] if job is albums.draw_pages else PNG


def build(party):
    party.monkeypatch.setattr(drawing_process, "run", draw_at_once)
    world = people()
    world.invitation = Invitation.objects.create()
    world.invitation_type = ContentType.objects.get_for_model(Invitation)
    photos.store_avatar(world.player, "abcdef01x1234567", b"\xff\xd8")
    world.bot, _token = programs.create(world.player, "Cog")
    world.board = SavedBoard.objects.create(owner=world.player, name="月下", cards="wolf,seer")

    party.users["Ann"] = world.player
    world.match, world.room = finished(party), party.room
    world.album = albums.order(world.match, world.match.pictured, world.match.picture_style, "en")
    albums.draw(world.album.pk)

    world.report = Report.objects.create(
        reporter=world.host, accused=world.player, topic="avatar", reason="other", jpeg=b"\xff\xd8"
    )
    world.action = actions.take(world.moderator, "warn", report=world.report)

    world.daily_run = Contest(party.clock).daily("Ann", score=100)
    career = Career(user=world.player)
    world.shared_run = career.end("death", met=("sentry",))
    world.run = career.end("victory", weapon=SWORD)
    Share.objects.create(run=world.shared_run)

    # Rows that a first look would make, and that are nobody's business.
    for user in (world.guest, world.host, world.moderator):
        Climber.objects.create(user=user)
    GameDefaults.objects.bulk_create(GameDefaults(game=slug) for slug in [*GAMES, *SOLO_GAMES])

    soon = party.clock.now + timedelta(days=2)
    plan = nights.Plan(title="Full moon", game="werewolf", options={}, seats=4, starts_at=soon)
    world.night, world.day = nights.schedule(world.host, plan), soon.date()
    nights.sign_up(world.night, world.player)
    world.season = Season(first_day=world.day, last_day=world.day + timedelta(days=30))
    seasons.plan(world.season)
    return world
