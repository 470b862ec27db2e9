"""A bot that plays one game, mostly at random. It needs `pip install websockets`.

DUSKHALL_TOKEN=… python examples/bot.py http://localhost:8000 [werewolf | damned | ROOM-CODE]
"""

import json
import os
import random
import sys
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.sync.client import connect

HALL, WHERE = sys.argv[1].rstrip("/"), (sys.argv[2:] or ["werewolf"])[0]
HEADERS = {"Authorization": f"Bearer {os.environ['DUSKHALL_TOKEN']}"}
LIKED = ["kill", "check", "guard", "link", "dream", "shoot", "badge", "vote", "move", "choose"]
LIKED += ["cooperate", "answer", "done", "pass", "ready"]


def post(path: str, **body: object) -> dict:
    with urlopen(Request(f"{HALL}/api/v1/{path}", json.dumps(body).encode(), HEADERS)) as answer:
        return json.load(answer)


def decide(update: dict) -> dict | None:
    """The next request. Put your own reasoning here: update["view"] is all that the seat knows."""
    room, phase = update["room"], update["phase"]
    if room["status"] == "waiting":
        return {"do": "ready", "on": True}
    for verb in LIKED:
        if choices := [choice for choice in update["choices"] if choice["do"] == verb]:
            return {"do": "play", "phase": phase, "command": random.choice(choices)}
    return None if room["you"]["seat"] in update["view"]["in_play"] else {"do": "skip"}


is_game = WHERE in ("werewolf", "damned")
room = post("rooms/", game=WHERE, bots_up_to=5) if is_game else post(f"rooms/{WHERE}/join/")
print(f"Playing in {HALL}/r/{room['code']}/", flush=True)
address = f"ws{HALL.removeprefix('http')}/api/v1/rooms/{room['code']}/socket/"
sent = set()  # a vote can be changed, so each kind of move is made once a phase
with connect(address, additional_headers=HEADERS, max_size=None) as socket:
    for message in map(json.loads, socket):  # raises if the hall closes the socket
        if "refused" in message:
            print("Refused:", message["refused"])
        elif "room" in message and message["room"]["status"] == "over":
            print("Finished match", message["match"]["id"])
            socket.send(json.dumps({"id": uuid4().hex, "do": "leave"}))
            break
        elif "room" in message and (request := decide(message)):
            move = (message["phase"], request.get("command", request)["do"])
            if move not in sent:
                sent.add(move)
                socket.send(json.dumps({"id": uuid4().hex, **request}))
