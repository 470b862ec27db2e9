"""Deals a game and applies its commands."""

from collections.abc import Callable

from msgspec import msgpack

from lobby.kit.chance import stream
from lobby.kit.rules import CLOCK, HOST, Actor, Refused, Seat, Step
from werewolf.rules import choices, day, flow, night, polls, sheriff, talk
from werewolf.rules.boards import check_board, template_board
from werewolf.rules.card import CARDS
from werewolf.rules.cards import SKILLS
from werewolf.rules.commands import PASS, TALK, Command
from werewolf.rules.events import Event
from werewolf.rules.options import Setup
from werewolf.rules.state import Aftermath, Night, Phase, Player, Poll, Race, State, Turn

_read_state = msgpack.Decoder(State).decode


def start(setup: Setup, seed: int, now: float) -> Step[State, Event]:
    if setup.roles is None:
        cards = list(setup.board or template_board(setup.template, setup.players))
        stream(seed, "deal").shuffle(cards)
    else:
        cards = list(setup.roles)
    check_board(cards)
    players = [Player(role, CARDS[role].camp) for role in cards]
    state = State(seed, setup.options, players, Night(), Poll(), Race(), Aftermath("night"))
    turn = Turn(state, now)
    night.fall(turn)
    return _finish(turn)


def apply(state: State, actor: Actor, command: Command, now: float) -> Step[State, Event]:
    _check(state, actor, command)
    turn = Turn(_read_state(msgpack.encode(state)), now)
    if isinstance(actor, int):
        _play(turn, actor, command)
    else:
        _pace(turn, command)
    return _finish(turn)


def _check(state: State, actor: Actor, command: Command) -> None:
    """Reasons come from the actor's own choices, so that a refusal tells nothing new."""
    if state.phase is Phase.OVER:
        raise Refused("game_over")
    if actor == CLOCK:
        offered = [Command(timer.do) for timer in choices.timers(state)]
    elif actor == HOST:
        offered = choices.for_host(state)
    elif actor in state.seats:
        offered = choices.for_seat(state, int(actor))
    else:
        raise Refused("no_such_seat")
    if command.bare not in offered:
        other_target = any(choice.do == command.do for choice in offered)
        raise Refused("bad_target" if other_target else "not_now")


_PASSES: dict[Phase, Callable[[Turn, Seat, Command], None]] = {
    Phase.SIGNUP: sheriff.sign_up,
    Phase.CAMPAIGN: sheriff.finish_speech,
    Phase.DAY: lambda turn, seat, command: flow.next_speaker(turn),
    Phase.SHOT: day.shoot,
    Phase.BADGE: day.hand_on_badge,
    Phase.LAST_WORDS: day.finish_last_words,
}
_HANDLERS: dict[str, Callable[[Turn, Seat, Command], None]] = {
    "run": sheriff.sign_up,
    "withdraw": sheriff.withdraw,
    **dict.fromkeys(TALK, talk.say),
    "ready": lambda turn, seat, command: turn.state.ready.append(seat),
    "vote": polls.cast,
    "abstain": polls.cast,
    **dict.fromkeys(SKILLS, day.use_skill),
    "shoot": day.shoot,
    "badge": day.hand_on_badge,
}


def _play(turn: Turn, seat: Seat, command: Command) -> None:
    if turn.state.phase is Phase.NIGHT:
        night.act(turn, seat, command)
    elif command == PASS:
        _PASSES[turn.state.phase](turn, seat, command)
    else:
        _HANDLERS[command.do](turn, seat, command)


def _pace(turn: Turn, command: Command) -> None:
    """The host and the clock move a game on in the same ways."""
    state = turn.state
    if command.do == "dawn":
        state.night.held_until = None
    elif command.do == "wake":
        state.night.early_held = False
    elif command.do == "remind":
        night.remind(state)
    elif state.phase is Phase.NIGHT:
        (night.last_call if command.do == "next" else night.run_out)(turn)
    elif state.phase in (Phase.VOTE, Phase.ELECTION):
        _settle(turn)
    elif command.do == "open_vote" or (state.phase is Phase.DAY and not state.speakers):
        flow.open_vote(turn)
    else:
        for seat in choices.awaited(state):
            _play(turn, seat, PASS)


def _settle(turn: Turn) -> None:
    (sheriff.settle if turn.state.phase is Phase.ELECTION else day.settle)(turn)


def _finish(turn: Turn) -> Step[State, Event]:
    """Moves on through every phase that has nobody left to wait for."""
    state = turn.state
    while True:
        polling = state.phase in (Phase.VOTE, Phase.ELECTION)
        if state.phase is Phase.NIGHT and night.is_done(state):
            flow.end_night(turn)
        elif state.phase is Phase.DAY and set(state.living) <= set(state.ready):
            flow.open_vote(turn)
        elif polling and state.options.timed and not polls.awaited(state):
            _settle(turn)
        else:
            return Step(state, tuple(turn.events), tuple(choices.timers(state)))
