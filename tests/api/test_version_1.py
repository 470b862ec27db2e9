"""No name that version 1 has given out may go. With PIN_API=1 this adds new ones to the list."""

import json
import os
from collections import defaultdict
from importlib import import_module
from pathlib import Path

from msgspec import inspect

from api.live.socket import ProgramSocket
from lobby.games import GAMES
from pictures import drawing_process
from records import seasons
from records.models import Career, SeasonScore
from tests.api.support import update_for, won_by_cog
from tests.games.examination import examiner_of
from tests.hosting.world import draw_at_once
from tests.tower.contests.contest import Contest
from werewolf.display.wording import CAUSES
from werewolf.rules.card import CARDS

PINNED = Path(__file__).with_name("version-1.txt")
OPEN_WORDS = {"role": CARDS, "cause": CAUSES}  # strings that Werewolf's cards declare
KEYED_BY_CONTENT = (".options", ".roles")


def declared(path, kind):
    """Pairs of a path and a field or word that a type allows there."""
    match kind:
        case inspect.StructType():
            if kind.tag:
                yield f"{path}.{kind.tag_field}", kind.tag
                path = f"{path}({kind.tag})"
            for field in kind.fields:
                yield path, field.encode_name
                yield from declared(f"{path}.{field.encode_name}", field.type)
        case inspect.Metadata(extra_json_schema={"title": title}) if title in OPEN_WORDS:
            yield from ((path, word) for word in OPEN_WORDS[title])
        case inspect.EnumType():
            yield from ((path, str(member.value)) for member in kind.cls)
        case inspect.LiteralType():
            yield from ((path, str(value)) for value in kind.values)
        case _:
            parts = [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
            parts += [getattr(kind, it) for it in ("item_type", "value_type") if hasattr(kind, it)]
            for part in parts:
                yield from declared(path, part)


def sent(path, data):
    """The same pairs from real JSON, less the views and events, which have types."""
    if isinstance(data, list):
        for item in data:
            yield from sent(path, item)
    elif isinstance(data, dict) and not path.endswith((".view", ".event", "choices")):
        for key, value in data.items():
            yield path, key
            yield from sent(f"{path}.{'*' if path.endswith(KEYED_BY_CONTENT) else key}", value)


def names_of_the_games():
    yield from declared("request", inspect.type_info(ProgramSocket.decoder.type))
    for slug, game in GAMES.items():
        view = import_module(f"{slug}.rules.views").View
        yield from declared(f"{slug}.view", inspect.type_info(view))
        yield from declared(f"{slug}.event", inspect.type_info(game.rules.event_type))
        yield from ((f"{slug}.view.choices.do", do) for do in examiner_of(game).COMMANDS)


def names_of_the_hall(party, cog):
    party.come("Cog").come("Eye", watch=True).ask("Cog", "publish", on=True)
    party.type("Cog", "beep")
    yield from sent("update", update_for(party, "Cog"))
    match = won_by_cog(party)
    yield from sent("update", update_for(party, "Cog"))
    Contest(party.clock).daily("Di", score=100)
    season = seasons.begun()[0]
    Career.objects.create(user=cog.owner, game="werewolf", with_bots=False, rating=1000)
    SeasonScore.objects.create(user=cog.owner, season=season, game="werewolf", points=1, games=1)
    routes = ["me/", "games/", "rooms/", "players/{user}/", "boards/tower/daily/"]
    routes += ["matches/", "matches/{match}/", "matches/{match}/log/"]
    routes += ["boards/werewolf/", "boards/werewolf/?season={season}", "nothing/"]
    for route in routes:
        path = route.format(user=cog.user.pk, match=match.pk, season=season.pk)
        yield from sent(route, json.loads(cog.client.get(f"/api/v1/{path}").content))


def read():
    lines = (line.split(": ") for line in PINNED.read_text().splitlines())
    return {(path, name) for path, names in lines for name in names.split()}


def write(pairs):
    by_path = defaultdict(list)
    for path, name in sorted(pairs):
        by_path[path].append(name)
    PINNED.write_text("".join(f"{path}: {' '.join(names)}\n" for path, names in by_path.items()))


def test_every_pinned_name_is_still_there(party, cog, monkeypatch):
    monkeypatch.setattr(drawing_process, "run", draw_at_once)
    present = {*names_of_the_games(), *names_of_the_hall(party, cog)}
    if os.environ.get("PIN_API"):
        write(read() | present)
    assert read()
    assert sorted(read() - present) == []
