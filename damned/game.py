"""Damned's `Game`: all that the lobby knows of it."""

from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext_lazy as _

from damned import bots, recap, setups
from damned.display import log, panels, preview, replay, reveal, thoughts, wording
from damned.display.words import WORDS
from damned.forms import OptionsForm
from damned.rules import RULES, ending, events, referee
from damned.rules.options import Options, Setup
from damned.verbs import VERBS
from lobby.games import Game, Lesson, Pictures, Referee, Replay, Simulator
from lobby.kit.bots import Policy
from lobby.kit.cast import Cast, recast


def add_simulation_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=int, default=6)
    parser.add_argument("--level", choices=("hard", "easy"), default="hard")
    parser.add_argument("--victims", choices=bots.POLICIES, default="smart")
    parser.add_argument(
        "--traitor",
        choices=[*bots.POLICIES, "none"],
        help="a traitor in every game, or in none; by default a smart one at a room's odds",
    )


def prepare_simulation(asked: Namespace) -> tuple[Setup, Policy]:
    has_traitor = None if asked.traitor is None else asked.traitor != "none"
    traitor = bots.POLICIES[asked.traitor if has_traitor else "smart"]
    table = Setup(asked.players, Options(live=True, cast=Cast(asked.level)), traitor=has_traitor)
    return table, bots.by_role(bots.POLICIES[asked.victims], traitor)


DAMNED = Game(
    slug="damned",
    title=_("Damned"),
    rules=RULES,
    bot=bots.for_rooms,
    referee=Referee(setup=referee.read_setup, facts=referee.facts),
    simulator=Simulator(
        add_arguments=add_simulation_arguments,
        prepare=prepare_simulation,
        endings=ending.ENDINGS,
        recast=recast,
    ),
    options_form=OptionsForm,
    table_sizes=setups.table_sizes,
    usual_sizes=(6, 4, 9),
    objection=lambda options, players: None,
    setup=setups.setup,
    draws_seats=lambda options: not options["guided"],  # a guided game's seat 1 is a victim
    starts_by_itself=True,
    lesson=Lesson(options={"guided": True}, size=4),
    poster="damned/poster.html",
    assets="damned/assets.html",
    dialogs="damned/dialogs.html",
    preview=preview.preview,
    panels=panels.panels,
    line=log.line,
    reveal=reveal.reveal,
    portrait=lambda role: f"damned/art/cards/{role}.svg",
    pictures=Pictures(
        shows=lambda event: isinstance(event, events.Ended),
        styles=recap.STYLES,
        style=lambda options: options["style"],
        pages=recap.pages,
        document=recap.document,
    ),
    verbs=VERBS,
    refusals=wording.REFUSALS,
    channels={},
    secret_channels=(),
    endings=wording.ENDINGS,
    roles=wording.ROLES,
    camps=wording.CAMPS,
    replay=Replay(
        all_knowing=replay.all_knowing,
        chapter=replay.chapter,
        without_words=replay.without_words,
        aside=thoughts.aside,
        assets="damned/replay/assets.html",
    ),
    words=WORDS,
)
