"""The bot that fills a room's seats: it talks, listens, and acts on what it believes."""

from random import Random

from msgspec.structs import replace

from lobby.kit.bots import Move
from lobby.kit.rules import Seat
from werewolf.bots import abilities, bluffs, knife, preferences, speech
from werewolf.bots.cards import TACTICS
from werewolf.bots.mind import Mind
from werewolf.bots.pending import owed, waits_for_the_knife
from werewolf.rules import talk
from werewolf.rules.card import SEER, VILLAGER
from werewolf.rules.commands import PASS, Command
from werewolf.rules.state import Phase
from werewolf.rules.views import View

READY, RUN, WITHDRAW = map(Command, ("ready", "run", "withdraw"))


def play(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    me = view.me
    if me is None or not view.choices or waits_for_the_knife(view, me):
        return None
    if view.phase is Phase.DAY and not view.options.in_turn:
        return _discuss(Mind(view, me, people))
    choices = owed(view)
    if not choices and (me.knife is None or me.knife.closed):
        return None
    mind = Mind(view, me, people)
    command = speech.next_remark(mind) if mind.has_floor else knife.pick(mind)
    if command is None and choices:
        command = _decide(mind, choices, chance)
    return Move(command) if command else None


def play_easy(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    """As in an easy room, so that a simulation can set one level against the other."""
    options = replace(view.options, cast=replace(view.options.cast, level="easy"))
    return play(replace(view, options=options), people, chance)


def _discuss(mind: Mind) -> Move | None:
    """People decide how long the talk lasts. Only public facts set a pause, so it tells nothing."""
    view, people = mind.view, mind.people.intersection(mind.living)
    may_be_ready = READY in view.choices and people.issubset(view.ready)
    if people and people.issubset(view.ready):
        if remark := speech.pressing(mind):
            return Move(remark, at_once=True)
        return Move(READY, at_once=True) if may_be_ready else None
    if remark := speech.next_remark(mind):
        is_addressed = talk.asker(view.talk, mind.seat) or remark == talk.DENY
        goes_on = any(said.do == "claim" for said in mind.said_today[-1:])
        return Move(remark, chatter=not (is_addressed or goes_on or _contests(mind, remark)))
    return Move(READY, chatter=True) if may_be_ready else None


def _contests(mind: Mind, remark: Command) -> bool:
    """Whether it claims a god's card that another has claimed, which no player would sit on."""
    if mind.claimed or remark.do not in ("claim", "report"):
        return False
    card = SEER if remark.do == "report" else remark.answer
    return card != VILLAGER and bool(mind.claimants(card))


def _decide(mind: Mind, choices: list[Command], chance: Random) -> Command:
    view, me = mind.view, mind.me
    if view.phase is Phase.SIGNUP:
        has_a_story = me.role == SEER or bluffs.false_seer(mind) == mind.seat
        return RUN if has_a_story or chance.random() < 0.3 * mind.temperament.boldness else PASS
    if view.phase is Phase.CAMPAIGN:  # the badge is best left to a seer
        return WITHDRAW if mind.claimants(SEER) and mind.claimed != SEER else PASS
    tactic = TACTICS.get(me.role) if view.phase is Phase.NIGHT else None
    if tactic and (command := tactic(mind, choices, chance)):
        return command
    if view.phase is Phase.VOTE and (deed := abilities.by_day(mind, chance)):
        return deed
    if not (aimed := [choice for choice in choices if choice.seats]):
        return choices[-1]  # to pass or abstain

    do, seats = aimed[0].do, [choice.seats[0] for choice in aimed]
    if do == "badge" or view.phase is Phase.ELECTION:
        return Command(do, preferences.friend(mind, seats))
    if do == "vote":
        suspect = preferences.ballot(mind, seats)
        return Command("abstain") if suspect in me.lovers else Command(do, suspect)
    return abilities.use(mind, aimed, chance) or PASS
