"""Starts a game and applies its commands."""

from msgspec import structs

from damned.rules import choices, flow, moving, notes, speaking
from damned.rules import events as e
from damned.rules.commands import NOTE_TAKING, SABOTAGE, SAY, Command
from damned.rules.deal import deal
from damned.rules.options import Setup
from damned.rules.state import Phase, State, Turn
from damned.rules.talk import REASONS, REQUEST_REASONS, WITH_A_PARTNER
from lobby.kit.rules import CLOCK, HOST, Actor, Refused, Seat, Step

_OPENINGS = {"speak": speaking.begin, "move": moving.begin, "time": flow.pass_time}
_WRONG_ARGUMENT = {"move": "bad_move", "claim": "bad_room"}


def start(setup: Setup, seed: int, now: float) -> Step[State, e.Event]:
    turn = Turn(deal(setup, seed), now)
    turn.tell(e.Dealt(turn.state.manor))
    for seat, hand in enumerate(turn.state.hands, 1):
        if hand.card is not None:
            notes.see(turn, seat, hand.card)
    _OPENINGS[setup.phase](turn)
    return _finish(turn)


def apply(state: State, actor: Actor, command: Command, now: float) -> Step[State, e.Event]:
    _check(state, actor, command)
    turn = Turn(structs.replace(state), now)
    if command.heard and isinstance(actor, int):
        speaking.hear(turn, actor, command)
    if actor == HOST:
        turn.tell(e.WaitClosed())
    if state.phase is Phase.SPEAK and (actor in (CLOCK, HOST) or command.do == "done"):
        speaking.end_speech(turn, command.do)
        flow.after_speech(turn)
    elif not isinstance(actor, int):
        flow.settle(turn)
    elif command.do in NOTE_TAKING:
        notes.take(turn, actor, command)
    elif state.phase is Phase.SPEAK:
        speaking.speak(turn, actor, command)
    else:
        _answer(turn, actor, command)
    return _finish(turn)


def _check(state: State, actor: Actor, command: Command) -> None:
    """Reasons come from the actor's own choices, so that a refusal tells nothing new."""
    if state.phase is Phase.OVER:
        raise Refused("game_over")
    if actor == CLOCK:
        offered = tuple(Command(timer.do) for timer in choices.timers(state))
    elif actor == HOST:
        offered = choices.for_host(state)
    elif actor not in state.manor.seats:
        raise Refused("no_such_seat")
    elif command.do in NOTE_TAKING and state.options.live:
        return
    else:
        offered = choices.for_seat(state, int(actor))
    if _bare(state, actor, command) not in offered:
        if command.topic and SAY in offered and choices.has_used_all_claims(state, int(actor)):
            raise Refused("claims_used_up")
        is_kind_offered = any(choice.do == command.do for choice in offered)
        raise Refused(
            _WRONG_ARGUMENT.get(command.do, "bad_target") if is_kind_offered else "not_now"
        )


def _bare(state: State, actor: Actor, command: Command) -> Command:
    """As the choices list it: without a note, a reason that fits, or a second seat."""
    if command.topic is None:
        return structs.replace(command, note="", heard=())
    why, partner = command.why, command.partner
    if partner is not None and partner != actor and partner in state.manor.seats:
        takes_one = command.topic in WITH_A_PARTNER and command.subject is not None
        partner = None if takes_one and why in (None, *REQUEST_REASONS) else partner
    why = None if why in REASONS.get(command.topic, ()) else why
    return structs.replace(command, why=why, partner=partner)


def _answer(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    state.answers += ((seat, command),)
    if state.phase in (Phase.MERGE, Phase.DEFUSE):
        turn.tell(e.Decided(seat, command == SABOTAGE), to=(seat,))
    if not state.waiting:
        flow.settle(turn)


def _finish(turn: Turn) -> Step[State, e.Event]:
    return Step(turn.state, tuple(turn.events), choices.timers(turn.state))
