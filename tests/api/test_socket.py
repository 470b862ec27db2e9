"""The socket, through the whole ASGI application."""

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.db import connection

from accounts.services import delete_account
from api import services
from api.models import Token
from config.asgi import application
from lobby.live.database import db
from lobby.live.feed import Feed
from moderation import actions
from tests.api.support import admin
from tests.replays.support import CARDS

pytestmark = pytest.mark.django_db(transaction=True)
PATIENCE = 8  # seconds; less than a feed's own look, so that "at once" is what is tested


def talk(party, token, conversation):
    async def connected():
        path = f"/api/v1/rooms/{party.room.code}/socket/"
        socket = WebsocketCommunicator(
            application, path, [(b"authorization", f"Bearer {token}".encode())]
        )
        try:
            await socket.connect(PATIENCE)
            return await conversation(socket)
        finally:
            try:
                await socket.disconnect(timeout=PATIENCE)
            finally:
                await db(lambda: connection.close())

    return async_to_sync(connected)()


async def close_code(socket):
    while (message := await socket.receive_output(PATIENCE))["type"] != "websocket.close":
        pass
    return message["code"]


async def ask(socket, **request):
    """The answer, and the updates that came before it."""
    await socket.send_json_to(request)
    updates = []
    while "id" not in (message := await socket.receive_json_from(PATIENCE)):
        updates.append(message)
    return message, updates


def deactivate(user):
    user.is_active = False
    user.save()


ENDINGS = {
    "revoked": lambda cog: services.revoke(cog.user),
    "banned": lambda cog: actions.take(admin(), "ban", cog.owner, minutes=5),
    "deleted": lambda cog: delete_account(cog.owner),
    "deactivated": lambda cog: deactivate(cog.owner),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_open_socket_closes_at_once(party, cog, ending):
    async def conversation(socket):
        assert (await socket.receive_json_from(PATIENCE))["room"]["you"]["seat"] == 2
        await db(ENDINGS[ending], cog)
        return await close_code(socket)

    assert talk(party.come("Bo", "Cog"), cog.token, conversation) == 4401


def test_a_token_needs_its_own_place_in_the_room_and_is_checked_at_each_request(party, cog):
    party.come("Ann")
    assert talk(party, "dusk_wrong", close_code) == 4401
    assert talk(party, cog.token, close_code) == 4403

    async def conversation(socket):
        await socket.receive_json_from(PATIENCE)
        await db(Token.objects.all().delete)  # with no news of it
        await socket.send_json_to({"id": "a", "do": "ready", "on": True})
        return await close_code(socket)

    assert talk(party.come("Cog"), cog.token, conversation) == 4401
    assert not party.member("Cog").is_ready


def test_a_socket_that_dies_of_a_fault_leaves_its_room(party, cog, monkeypatch):
    monkeypatch.setattr(Feed, "submit", lambda *_: 1 / 0)

    async def conversation(socket):
        await ask(socket, id="a", do="ready", on=True)

    with pytest.raises(ZeroDivisionError):
        talk(party.come("Cog"), cog.token, conversation)
    party.connected.clear()
    party.wait(4)
    assert not party.member("Cog").is_present


def test_secrets_send_nothing_repeats_are_skipped_and_the_limits_hold(party, cog):
    party.deal("Ann Cog", CARDS, mute_night=False)
    line = {"id": "once", "do": "say", "channel": "table", "text": "beep"}

    async def conversation(socket):
        await socket.receive_json_from(PATIENCE)
        await db(party.type, "Ann", "wolf-whisper", channel="wolves")
        await db(party.play, "Ann", "kill", 3)
        answer, (update,) = await ask(socket, **line)
        assert (answer, [it["text"] for it in update["log"]]) == ({"id": "once"}, ["beep"])
        assert await ask(socket, **line) == ({"id": "once"}, [])
        large, _ = await ask(socket, **line | {"id": "large", "text": "x" * 9000})
        pings = [await ask(socket, id="p", do="ping") for _ in range(60)]
        return large["refused"], {answer.get("refused") for answer, _ in pings}

    assert talk(party, cog.token, conversation) == ("too_large", {None, "too_fast"})
