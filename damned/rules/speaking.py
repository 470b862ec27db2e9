"""The speaking phase: speeches in turn, claims, and keys that are given, asked for or grabbed."""

from collections import Counter

from msgspec import structs

from damned.rules import choices, record
from damned.rules import events as e
from damned.rules.cards import ruled_out_by
from damned.rules.commands import Command, Mark, Topic
from damned.rules.state import Phase, State, Turn
from damned.rules.talk import Heard
from lobby.kit.rules import Seat


def begin(turn: Turn) -> None:
    state = turn.state
    state.order, state.turns_begun = state.manor.turn_order(), 0
    turn.tell(e.StageBegan(state.manor.round, "speak", state.manor.moves_left == 1))
    next_speech(turn)


def next_speech(turn: Turn) -> None:
    state, clocks = turn.state, turn.state.options.clocks
    speaker = state.queue[0]
    state.turns_begun += 1
    state.room, state.has_spoken = state.manor[speaker].room, False
    seconds = clocks.speech + clocks.speech_per_round * state.manor.round
    turn.ask(Phase.SPEAK, (speaker,), seconds=seconds)
    _keep_alive(turn)


def _keep_alive(turn: Turn) -> None:
    idle = turn.state.options.clocks.idle
    turn.state.idle_at = None if idle is None else turn.now + idle


def speak(turn: Turn, seat: Seat, command: Command) -> None:
    """Anything that the speaker does short of finishing."""
    state = turn.state
    _keep_alive(turn)
    if command.topic:
        _claim(turn, seat, command.topic, command)
    elif command.target:
        state.offer = e.Offer(seat, command.target, command.do == "give", command.note)
    elif command.do == "grab":
        state.grab_called = True
        turn.tell(e.GrabCalled(seat, state.room))
    state.has_spoken |= command.do != "typing"


def hear(turn: Turn, seat: Seat, command: Command) -> None:
    """Typed words that name no card, room or seat of this game stay mere chat."""
    state, dropped = turn.state, 0
    for heard in command.heard:
        claim = Command("claim", topic=heard.topic, subject=heard.subject)
        if not _fits(state, seat, claim):
            continue
        if choices.has_used_all_claims(state, seat):
            dropped += 1
        else:
            _claim(turn, seat, heard.topic, claim, _has_another_sense(state, seat, heard))
            state.has_spoken = True
    if dropped:
        turn.tell(e.ClaimsRanOut(seat, dropped))


def _fits(state: State, seat: Seat, claim: Command) -> bool:
    board, players = state.manor.board, len(state.hands)
    if claim.topic is Topic.UNSAFE:
        return claim.subject is not None and bool(ruled_out_by(claim.subject, board))
    return claim in choices.open_claims(board, players, seat)


def _has_another_sense(state: State, seat: Seat, heard: Heard) -> bool:
    """By public facts, "I have 2" may give a card's level, and "I saw 3" whose card was watched."""
    if heard.topic is Topic.HOLD:
        return 0 != heard.subject == state.manor[seat].level
    watched = {sighting.seat for sighting in state[seat].sightings}
    return heard.topic is Topic.SEEN and heard.subject in watched


def _claim(turn: Turn, seat: Seat, topic: Topic, command: Command, unsure: bool = False) -> None:
    state, board = turn.state, turn.state.manor.board
    round, why = state.manor.round, command.why
    claim = e.Claim(seat, round, topic, command.subject, why=why, partner=command.partner)
    if topic is Topic.NOTES:
        marks = state[seat].marks
        groups = {mark.value: tuple(n for n in board.numbers if marks[n] is mark) for mark in Mark}
        claim = structs.replace(claim, **groups)
    elif topic is Topic.UNSAFE:
        claim = structs.replace(claim, suspect=ruled_out_by(command.subject or 0, board))
    turn.tell(structs.replace(record.in_context(state.claims, claim, board), unsure=unsure))
    state.claims += (claim,)


def end_speech(turn: Turn, how: str) -> None:
    state, speaker = turn.state, turn.state.deciders[0]
    if how != "done":
        turn.tell(e.SpeechEnded(speaker, "idle" if how == "idle" else "timeout"))
    elif not state.has_spoken:
        turn.tell(e.SpeechEnded(speaker, "silent"))


def put_offer(turn: Turn, offer: e.Offer) -> None:
    turn.tell(e.Offered(offer))
    turn.ask(Phase.OFFER, (offer.target,))


def settle_offer(turn: Turn, answer: Command | None) -> None:
    offer = turn.state.offer
    assert offer is not None
    turn.state.offer = None
    yes = answer.yes if answer else offer.is_gift
    turn.tell(e.Answered(offer, yes, timed_out=answer is None))
    if yes:
        turn.change_pawn(offer.seat, key=not offer.is_gift)
        turn.change_pawn(offer.target, key=offer.is_gift)


def open_grab(turn: Turn) -> None:
    state = turn.state
    state.grab_called = False
    voters = tuple(sorted(state.manor.occupants(state.room)))
    holders = tuple(seat for seat in voters if state.manor[seat].key)
    if len(holders) > 1:
        turn.ask(Phase.VOTE_WHOSE, voters, holders)
    else:
        _vote_on_key(turn, voters, holders[0])


def _vote_on_key(turn: Turn, voters: tuple[Seat, ...], holder: Seat) -> None:
    turn.state.grab_from = holder
    rivals = tuple(seat for seat in voters if seat == holder or not turn.state.manor[seat].key)
    turn.ask(Phase.VOTE_KEY, voters, rivals)


def count(turn: Turn) -> bool:
    """True if another ballot follows."""
    state, cast = turn.state, dict(turn.state.answers)
    ballots = tuple((seat, cast[seat].target if seat in cast else None) for seat in state.deciders)
    top = Counter(target for _, target in ballots if target).most_common(2)
    chosen = top[0][0] if top and (len(top) == 1 or top[0][1] > top[1][1]) else None
    holder, state.grab_from = state.grab_from, None
    turn.tell(e.Counted(holder, ballots, chosen))
    if chosen and holder:
        turn.change_pawn(holder, key=False)
        turn.change_pawn(chosen, key=True)
    elif chosen:
        _vote_on_key(turn, state.deciders, chosen)
        return True
    return False
