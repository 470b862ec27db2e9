"""Ballots, for exile votes and elections alike."""

from collections import Counter

from lobby.kit.rules import Seat
from werewolf.rules.commands import Command, at_each
from werewolf.rules.events import Counted, Verdict, Voted
from werewolf.rules.state import Phase, Poll, State, Turn

# In half ballots, so that the sheriff's one and a half stays exact.
BALLOT, SHERIFFS_BALLOT = 2, 3


def voters(state: State) -> list[Seat]:
    if state.phase is Phase.ELECTION:
        return [seat for seat in state.living if seat not in state.race.ran]
    return [seat for seat, player in enumerate(state.players, 1) if player.has_vote]


def awaited(state: State) -> list[Seat]:
    return [seat for seat in voters(state) if seat not in state.poll.ballots]


def choices(state: State, seat: Seat) -> list[Command]:
    if seat not in voters(state):
        return []
    if state.phase is Phase.ELECTION:
        field = state.race.standing
    else:
        field = state.living if state.pk is None else state.pk
    return [*at_each("vote", (target for target in field if target != seat)), Command("abstain")]


def cast(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    if state.options.open_ballots:
        turn.announce(Voted(seat, command.target))
    state.poll.ballots[seat] = command.target
    state.poll.void = [voter for voter in state.poll.void if voter != seat]


def strike_out_the_dead(state: State) -> None:
    for voter, target in list(state.poll.ballots.items()):
        if target is not None and not state.alive(target):
            del state.poll.ballots[voter]
            state.poll.void.append(voter)
    if state.pk is not None:
        state.pk = [seat for seat in state.pk if state.alive(seat)]


def count(turn: Turn) -> Counted:
    """Closes the poll and announces its result."""
    state = turn.state
    election = state.phase is Phase.ELECTION
    weights: Counter[Seat | None] = Counter()
    for voter, target in state.poll.ballots.items():
        weights[target] += SHERIFFS_BALLOT if voter == state.sheriff else BALLOT
    abstentions = weights.pop(None, 0)
    most = max(weights.values(), default=0)
    leaders = tuple(seat for seat in state.seats if weights.get(seat) == most)

    verdict: Verdict
    if abstentions and abstentions >= most and not election:
        verdict, leaders = "abstained", ()
    elif not leaders:
        verdict = "no_votes"
    elif len(leaders) == 1:
        verdict = "elected" if election else "exiled"
    else:
        second_round = state.race.tied_before if election else state.pk is not None
        verdict = "tied_again" if second_round else "tied"

    void = tuple(sorted(state.poll.void))
    silent = tuple(seat for seat in awaited(state) if seat not in void)
    ballots = tuple(sorted(state.poll.ballots.items()))
    result = Counted(verdict, leaders, ballots, silent, void, state.sheriff)
    state.poll = Poll()
    turn.announce(result)
    return result
