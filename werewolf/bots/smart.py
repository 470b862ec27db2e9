"""The bot that fills a room's seats: it talks, listens, and acts on what it believes."""

from random import Random

from lobby.kit.bots import Move
from lobby.kit.rules import Seat
from werewolf.bots import bluffs, powers, speech
from werewolf.bots.duties import follow_the_knife, owed, waits_for_the_knife
from werewolf.bots.mind import Mind
from werewolf.rules import talk
from werewolf.rules.cards import Role
from werewolf.rules.commands import PASS, Command
from werewolf.rules.state import Phase
from werewolf.rules.views import View

READY, RUN, SAVE = Command("ready"), Command("run"), Command("save")


def play(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    me = view.me
    if me is None or not view.choices or waits_for_the_knife(view, me):
        return None
    if command := follow_the_knife(view, people):
        return Move(command)
    choices = [choice for choice in owed(view) if choice != READY]
    if not choices and view.phase is not Phase.DAY:
        return None
    if READY in view.choices and not people.isdisjoint(view.living):
        return Move(READY, at_once=True)  # it talks on, but people decide how long for
    mind = Mind(view, me, people)
    if remark := speech.next_remark(mind):
        # Only public facts set the pace, so that a pause tells nothing.
        return Move(remark, chatter=not (view.floor or talk.asker(view.talk, mind.seat)))
    if READY in view.choices:
        return Move(READY, chatter=True)
    return Move(decide(mind, choices, chance)) if choices else None


def decide(mind: Mind, choices: list[Command], chance: Random) -> Command:
    view, me = mind.view, mind.me
    if RUN in choices:
        has_a_story = me.role is Role.SEER or bluffs.false_seer(mind) == mind.seat
        return RUN if has_a_story or chance.random() < 0.3 * mind.temperament.boldness else PASS
    if SAVE in choices and me.knifed and mind.suspicion(me.knifed) < 0.6:
        return SAVE
    if view.phase is Phase.VOTE and (deed := powers.by_day(mind)):
        return deed
    if not (aimed := [choice for choice in choices if choice.target is not None]):
        return PASS if PASS in choices else chance.choice(choices)

    do, seats = aimed[0].do, [choice.seats[0] for choice in aimed]
    if do == "badge" or view.phase is Phase.ELECTION:
        return Command(do, mind.friend(seats))
    if do == "vote":
        suspect = mind.suspect(seats)
        return Command("abstain") if suspect in me.lovers else Command(do, suspect)
    return powers.use(mind, aimed, chance) or PASS
