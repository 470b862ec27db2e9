"""What every game must pass. A game takes part through `tests/<slug>/examiner.py`, which has:

SETUPS, PHASES, COMMANDS   what to play, and all that play must reach
phase_of(state), seats_of(state), timers_of(state)
nudge                      a policy that keeps random play moving towards an end
probes(state, chance)      commands to try, legal or not, as JSON data
is_exception(command)      whether its rules let it be offered and yet refused
knowledge(state, viewer)   all that the rules let a viewer know, written without the game's views
disclosed(before, command, after, viewer)   what a step tells a viewer that no state keeps
disguise(state, chance)    a copy with some secret changed
"""

from contextlib import suppress
from copy import copy
from datetime import UTC, datetime
from functools import cache
from importlib import import_module
from random import Random
from typing import NamedTuple
from uuid import UUID

from accounts.models import User
from api.live.screen import JsonScreen
from lobby import typed
from lobby.display.faces import player_faces
from lobby.games import Face, Scene, Story
from lobby.kit import snapshots
from lobby.kit.rules import CLOCK, EVERYONE, HOST, SPECTATOR, Refused, Step
from lobby.live.panels import Presenter
from lobby.live.screen import Screen
from lobby.models import Match, Member, Player, Room
from lobby.table import Table

DISPLAY = "display"


class Move(NamedTuple):
    before: Step
    actor: object
    command: object
    now: float
    after: Step


def examiner_of(game):
    return import_module(f"tests.{game.slug}.examiner")


def offered(game, step):
    actors = [HOST, *examiner_of(game).seats_of(step.state)]
    choices = {actor: game.rules.view(step.state, actor).choices for actor in actors}
    return choices | {CLOCK: [game.rules.read_command({"do": timer.do}) for timer in step.timers]}


def attempt(game, state, actor, command, now):
    try:
        return game.rules.apply(state, actor, command, now)
    except Refused as refusal:
        return refusal.code


def random_game(game, setup, seed):
    """Yields every move of one game of random play."""
    examiner, chance, now = examiner_of(game), Random(seed), 0.0
    step = game.rules.start(setup, seed, now)
    for _ in range(game.rules.step_budget):
        if game.rules.outcome(step.state):
            return
        choices = {actor: commands for actor, commands in offered(game, step).items() if commands}
        assert choices, "the game is stuck: nobody, not even the clock, has a choice"
        seats = [actor for actor in choices if isinstance(actor, int)]
        actor = chance.choice(seats if seats and chance.random() < 0.85 else list(choices))
        command = chance.choice(choices[actor])
        if actor in seats and chance.random() < 0.7:
            nudge = examiner.nudge(game.rules.view(step.state, actor), frozenset(), chance)
            if nudge is None:
                continue
            command = nudge.command
        now += 1
        after = attempt(game, step.state, actor, command, now)
        if isinstance(after, str):
            assert examiner.is_exception(command), f"{command} was offered, and refused: {after}"
        else:
            yield Move(step, actor, command, now, after)
            step = after
    raise AssertionError("the game outlasted its step budget")


def check_choices(game, move, chance):
    """What is offered is accepted, anything else is refused, and neither touches the old state."""
    examiner, state = examiner_of(game), move.before.state
    saved, choices = snapshots.dump(state), offered(game, move.before)
    probes = [game.rules.read_command(data) for data in examiner.probes(state, chance)]
    probes = [command for command in probes if command.do not in game.rules.timeless]
    for actor in [*choices, 0, 99]:
        legal = choices.get(actor, ())
        for command in [*probes, *chance.sample(legal, min(len(legal), 4))]:
            accepted = not isinstance(attempt(game, state, actor, command, move.now), str)
            if accepted or not examiner.is_exception(command):
                assert accepted == (command in legal), (actor, command, state)
    assert snapshots.dump(state) == saved


def check_reloading(game, move):
    rules = game.rules
    reloaded = snapshots.load_state(rules, snapshots.dump(move.before.state), rules.format)
    assert reloaded == move.before.state
    assert rules.apply(reloaded, move.actor, move.command, move.now) == move.after
    assert snapshots.load_events(rules, snapshots.dump(move.after.events)) == move.after.events


def check_small_change(game, move):
    """Gives the number of viewers for whom the game's shortcut was compared with the long way."""
    seats = examiner_of(game).seats_of(move.before.state)
    faces = tuple(Face(seat, f"P{seat}", "0") for seat in seats)

    def scene(step, viewer):
        return Scene(game.rules.view(step.state, viewer), faces, may_act=True)

    public = scene(move.after, SPECTATOR)
    change = game.small_change(public, [move.command])
    if change is None or public.view.moment != scene(move.before, SPECTATOR).view.moment:
        return 0
    bystanders = {SPECTATOR, *seats} - change.seats - {move.actor}
    for viewer in bystanders:
        before, after = (game.panels(scene(step, viewer)) for step in (move.before, move.after))
        assert before | change.shared == after
    return len(bystanders)


class PageAndProgram:
    """One viewer's page, and a program in the same place. Each sends one message or none."""

    def __init__(self, language):
        self.page, self.program = Screen(language), JsonScreen(language)

    def __copy__(self):
        twin = PageAndProgram(self.page.language)
        twin.page, twin.program = copy(self.page), copy(self.program)
        return twin

    def update(self, presenter, member, entries):
        screens = [self.page, self.program] if member else [self.page]
        return "".join(screen.update(presenter, member, entries) for screen in screens)


@cache
def people_at(seats):
    """With one more, who watches."""
    users = [User(pk=n, name=f"P{n}", avatar="0") for n in [*seats, len(seats) + 1]]
    members = [Member(pk=u.pk, user=u, seat=u.pk if u.pk in seats else None) for u in users]
    return users, members, [Player(seat=seat, user=users[seat - 1]) for seat in seats]


class Page:
    """The frames that a viewer's socket would carry, through the code that live rooms use."""

    def __init__(self, game, state, viewer, screen_type=Screen, language="en", events=()):
        users, members, players = people_at(tuple(examiner_of(game).seats_of(state)))
        self.member = members[viewer - 1 if isinstance(viewer, int) else -1]
        host = self.member.user if viewer == HOST else users[0]
        if viewer == DISPLAY:
            self.member = None
        match = Match(id=UUID(int=1), game=game.slug, clock_zero=0)
        room = Room(pk=1, code="ROOM", game=game.slug, match=match, host=host)
        self.table = Table(room, members, players, datetime(2030, 1, 1, tzinfo=UTC))
        self.game, self.screen = game, screen_type(language)
        self.first_frame = self.frame(state, events)

    def frame(self, state, events):
        self.table.state = state
        self.table.match.ended_at = self.table.now if self.game.rules.outcome(state) else None
        return self.screen.update(Presenter(self.table), self.member, events)

    def frame_after(self, step):
        before = copy(self.screen)
        frame = self.frame(step.state, step.events)
        self.screen = before
        return frame


def check_secrecy(game, move, chance):
    """Gives the number of disguised games that it compared with the real one."""
    examiner, rules, state = examiner_of(game), game.rules, move.before.state
    watcher = chance.choice([HOST, SPECTATOR, DISPLAY, *examiner.seats_of(state)])
    viewer = SPECTATOR if watcher == DISPLAY else watcher

    def learned(before, after):
        told = examiner.disclosed(before, move.command, after.state, viewer)
        return examiner.knowledge(after.state, viewer), told

    page, known = Page(game, state, watcher, PageAndProgram), examiner.knowledge(state, viewer)
    frame = page.frame_after(move.after)
    if learned(state, move.after) == (known, None) and move.after.state != state:
        assert frame == "", f"LEAK: {viewer} was sent something for a secret {move.command}"

    twins = [examiner.disguise(state, chance) for _ in range(4)]
    twins = [t for t in twins if t != state and examiner.knowledge(t, viewer) == known]
    for twin in twins:
        assert rules.view(twin, viewer) == rules.view(state, viewer), f"LEAK in {viewer}'s view"
        twin_page = Page(game, twin, watcher, PageAndProgram)
        assert twin_page.first_frame == page.first_frame, f"LEAK in {viewer}'s page"
        after = attempt(game, twin, move.actor, move.command, move.now)
        if not isinstance(after, str) and learned(twin, after) == learned(state, move.after):
            assert twin_page.frame_after(after) == frame, f"LEAK in {viewer}'s next frame"
            assert _charts(game, after, page) == _charts(game, move.after, page), "LEAK in a chart"
    if twins and viewer != SPECTATOR:
        _check_refusals(game, state, twins[0], viewer, chance)
    return len(twins)


def _charts(game, step, page):
    """The content of the pictures that a step brings while the game lasts."""
    public = tuple(told.event for told in step.events if told.to is EVERYONE)
    faces, style = player_faces(page.table.players), next(iter(game.pictures.styles))
    ends = [end for end, event in enumerate(public, 1) if game.pictures.shows(event)]
    stories = [] if game.rules.outcome(step.state) else [Story(public[:end], faces) for end in ends]
    return [picture.text for story in stories for picture in game.pictures.pages(story, style)]


def _check_refusals(game, state, twin, viewer, chance):
    """Commands as buttons send them, and as they are typed."""
    examiner = examiner_of(game)
    for data in [*examiner.probes(state, chance), *_typed_commands(game, state, chance)]:
        command = game.rules.read_command(data)
        answers = [attempt(game, either, viewer, command, 0) for either in (state, twin)]
        reasons = {answer if isinstance(answer, str) else None for answer in answers}
        assert len(reasons) == 1 or examiner.is_exception(command), f"LEAK in a refusal: {reasons}"


def _typed_commands(game, state, chance):
    seats = examiner_of(game).seats_of(state)
    for verb in chance.sample(game.verbs, 8):
        numbers = " ".join(str(chance.choice(seats)) for _ in verb.arguments.split())
        with suppress(Refused):
            order = typed.read(f"#{chance.choice(verb.words)} {numbers}", game.verbs, True)
            yield from (request["command"] for request in order.requests if "command" in request)
