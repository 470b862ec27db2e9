"""The dock in whole random games: its buttons keep their places, and it rests alike."""

from html.parser import HTMLParser

import pytest
from msgspec import structs

from lobby.display.fragments import render
from lobby.games import Face, Scene
from tests.games.examination import random_game
from tests.werewolf.examiner import SETUPS
from werewolf.display.dock import dock
from werewolf.display.slots import slots_for
from werewolf.game import WEREWOLF
from werewolf.rules import RULES
from werewolf.rules.cards import SKILLS
from werewolf.rules.commands import TALK

LIVE = [structs.replace(s, options=structs.replace(s.options, live=True)) for s in SETUPS]


@pytest.mark.parametrize("setup", LIVE)
def test_every_button_has_a_place_that_lasts_the_phase(setup):
    places = {}
    for move in random_game(WEREWOLF, setup, seed=1):
        for seat in move.before.state.seats:
            view = RULES.view(move.before.state, seat)
            slots = slots_for(view)
            assert {it.do for it in view.choices} - TALK - SKILLS <= set(slots)
            if slots:
                assert len(slots) == places.setdefault((seat, view.moment), len(slots)) <= 3
    assert places


class FaceDown(HTMLParser):
    """The tags and the text that lie outside every element of the class `secret`."""

    def __init__(self, html):
        super().__init__()
        self.shown, self.depth = [], 0
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag != "br" and (self.depth or "secret" in dict(attrs).get("class", "").split()):
            self.depth += 1
        elif not self.depth:
            self.shown.append((tag, attrs))

    def handle_endtag(self, tag):
        self.depth = max(self.depth - 1, 0)

    def handle_data(self, data):
        if not self.depth and data.strip():
            self.shown.append(data.strip())


@pytest.mark.parametrize("setup", [LIVE[0], LIVE[5]])
def test_face_down_a_dock_is_the_same_with_any_other_card(setup):
    setup = structs.replace(setup, options=structs.replace(setup.options, one_room=True))
    faces = tuple(Face(seat, f"P{seat}", "") for seat in range(1, 19))

    def at_rest(state, seat):
        return FaceDown(render(dock(Scene(RULES.view(state, seat), faces, True)))).shown

    for turn, move in enumerate(random_game(WEREWOLF, setup, seed=2)):
        state = move.before.state
        seat = state.living[turn % len(state.living)]
        if state[seat].revealed or turn % 3:
            continue
        players = list(state.players)
        villager = next(other for other in state.seats if state[other].role == "villager")
        players[villager - 1] = structs.replace(state[villager], role=state[seat].role)
        players[seat - 1] = structs.replace(state[seat], role="villager", findings=())
        assert at_rest(state, seat) == at_rest(structs.replace(state, players=players), seat)
