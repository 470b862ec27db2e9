import json

from accounts.models import User
from api.live.screen import JsonScreen
from lobby.chat import stream
from lobby.live.panels import Presenter
from tests.replays.support import CARDS


def admin():
    return User.objects.filter(is_superuser=True).first() or User.objects.create_superuser("Root")


def update_for(party, name):
    table = party.table
    entries = stream.entries_since(table, table.room.stream_start - 1)
    return json.loads(JsonScreen("en").update(Presenter(table), party.member(name), entries))


def won_by_cog(party):
    party.deal("Cog Bo", CARDS)
    party.play("Cog", "kill", 2)
    party.play("Bo", "check", 1)
    party.wait(31)
    assert party.table.match.ended_at
    return party.table.match
