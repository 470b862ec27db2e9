"""A bot that plays one game, mostly at random. It needs `pip install websockets`.

DUSKHALL_TOKEN=… python examples/bot.py http://localhost:8000 [werewolf | damned | ROOM-CODE]
"""

import json
import os
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

HALL, WHERE, *_ = [*(sys.argv[1:] or sys.exit(__doc__)), "werewolf"]
API = f"{HALL.rstrip('/')}/api/v1"
HEADERS = {"Authorization": f"Bearer {os.environ.get('DUSKHALL_TOKEN', '').strip()}"}
LIKED = ["kill", "check", "guard", "link", "dream", "shoot", "badge", "vote", "move", "choose"]
LIKED += ["cooperate", "answer", "done", "pass", "ready"]


def post(path: str, **body: object) -> dict:
    try:
        return json.load(urlopen(Request(f"{API}/{path}", json.dumps(body).encode(), HEADERS)))
    except OSError as error:
        sys.exit(error.read().decode() if isinstance(error, HTTPError) else f"{HALL}: {error}")


def decide(update: dict) -> dict | None:
    """The next request. Put your own reasoning here: update["view"] is all that the seat knows."""
    room, seat = update["room"], update["room"]["you"]["seat"]
    if room["status"] != "playing":
        return {"do": "ready", "on": True} if room["status"] == "waiting" else {"do": "leave"}
    if seat and room["seats"][seat - 1]["stand_in"]:
        return {"do": "reclaim"}
    for verb in LIKED:
        if choices := [choice for choice in update["choices"] if choice["do"] == verb]:
            return {"do": "play", "phase": update["phase"], "command": random.choice(choices)}
    return None if seat in update["view"]["in_play"] else {"do": "skip"}


def play(address: str) -> None:
    sent = set()  # a vote can be changed, so each kind of move is made once a phase
    with connect(address, additional_headers=HEADERS, max_size=None) as socket:
        for message in map(json.loads, socket):
            if "refused" in message:
                print("Refused:", message["refused"])
            elif "room" in message and (request := decide(message)):
                if (move := (message["phase"], request.get("command", request)["do"])) not in sent:
                    sent.add(move)
                    socket.send(json.dumps({"id": uuid4().hex, **request}))
                if request["do"] == "leave":
                    print("Finished match", message["match"]["id"])
                    sys.exit()


is_game = WHERE in ("werewolf", "damned")
room = post("rooms/", game=WHERE, bots_up_to=5) if is_game else post(f"rooms/{WHERE}/join/")
print("Playing in room", room["code"], flush=True)
while True:
    try:
        play(f"ws{API.removeprefix('http')}/rooms/{room['code']}/socket/")
    except (OSError, WebSocketException) as error:
        if (closed := getattr(error, "rcvd", None)) and closed.code in (4401, 4403):
            sys.exit("Its token has ended." if closed.code == 4401 else "It is out of the room.")
    time.sleep(2)  # a new socket brings the present state
