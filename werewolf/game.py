"""Werewolf's `Game`: all that the lobby knows of it."""

from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext_lazy as _

from lobby.games import Game, Pictures, Referee, Replay, Simulator
from lobby.kit.bots import Policy
from lobby.kit.cast import recast
from werewolf import bots, hearing, recap, setups
from werewolf.display import log, panels, replay, roles, thoughts, wording
from werewolf.forms import OptionsForm
from werewolf.rules import RULES, boards, chat, events, referee, victory
from werewolf.rules import options as rules
from werewolf.verbs import VERBS


def add_simulation_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=int, default=9)
    parser.add_argument("--template", choices=boards.SIZES, default="standard")
    for side in ("--good", "--wolves"):
        parser.add_argument(side, choices=bots.POLICIES, default="smart")


def prepare_simulation(asked: Namespace) -> tuple[rules.Setup, Policy]:
    options = rules.Options(pace="timed", live=True)
    table = rules.Setup(players=asked.players, template=asked.template, options=options)
    return table, bots.by_card(bots.POLICIES[asked.good], bots.POLICIES[asked.wolves])


WEREWOLF = Game(
    slug="werewolf",
    title=_("Werewolf"),
    rules=RULES,
    bot=bots.POLICIES["smart"],
    referee=Referee(setup=referee.read_setup, facts=referee.facts),
    simulator=Simulator(
        add_arguments=add_simulation_arguments,
        prepare=prepare_simulation,
        endings=victory.ENDINGS,
        recast=recast,
    ),
    options_form=OptionsForm,
    table_sizes=setups.table_sizes,
    usual_sizes=(9, 6, 12),
    objection=setups.objection,
    fixed_size=setups.fixed_size,
    setup=setups.setup,
    poster="werewolf/poster.html",
    assets="werewolf/assets.html",
    dialogs="werewolf/dialogs.html",
    preview=panels.preview,
    panels=panels.panels,
    small_change=panels.small_change,
    line=log.line,
    reveal=panels.reveal,
    portrait=roles.picture,
    pictures=Pictures(
        shows=lambda event: isinstance(event, events.Counted | events.Ended),
        styles=recap.STYLES,
        style=lambda options: options["style"],
        pages=recap.pages,
        document=recap.document,
    ),
    verbs=VERBS,
    overhear=hearing.overhear,
    refusals=wording.REFUSALS,
    channels=wording.CHANNELS,
    secret_channels={chat.WOLVES},
    endings=wording.ENDINGS,
    roles=roles.NAMES,
    camps=wording.CAMPS,
    replay=Replay(
        all_knowing=replay.all_knowing,
        chapter=replay.chapter,
        aside=thoughts.aside,
        assets="werewolf/replay/assets.html",
    ),
)
