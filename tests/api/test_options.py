import pytest

from accounts.models import User
from api import services
from lobby.games import GAMES
from lobby.models import Room
from tests.api.test_socket import ask, talk


def offered(client, token, game):
    games = client.get("/api/v1/games/", headers={"Authorization": f"Bearer {token}"}).json()
    return next(each for each in games["games"] if each["game"] == game)["options"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pick", [0, -1])
def test_options_are_taken_as_they_are_offered(client, db, game, pick):
    token = services.create(User.objects.create_user("Ann"), "Cog")[1]
    options = {
        name: (option["values"] or [option["default"]])[pick]
        for name, option in offered(client, token, game).items()
    }
    options |= {"template": "standard"} if "template" in options else {}
    reply = client.post(
        "/api/v1/rooms/",
        {"game": game, "options": options},
        content_type="application/json",
        headers={"Authorization": f"Bearer {token}"},
    )
    assert reply.status_code == 200, reply.text
    assert Room.objects.get().options == options


@pytest.mark.django_db(transaction=True)
def test_a_socket_takes_numbers_too_and_refuses_what_has_no_id_with_a_null_one(client, party):
    token = services.create(User.objects.create_user("Ann"), "Cog")[1]
    client.post(
        "/api/v1/rooms/",
        {"game": "werewolf"},
        content_type="application/json",
        headers={"Authorization": f"Bearer {token}"},
    )
    party.room = Room.objects.latest("pk")

    async def conversation(socket):
        options = {"day": 600}
        taken, _updates = await ask(socket, id="a1", do="configure", options=options)
        refused, _updates = await ask(socket, do="configure", options=options)
        return taken, refused

    taken, refused = talk(party, token, conversation)
    assert taken == {"id": "a1"}
    assert (refused["id"], refused["refused"]) == (None, "malformed")
    assert Room.objects.latest("pk").options["day"] == 600
