"""Who escapes, and who wins."""

from damned.rules.cards import Role, is_mini
from damned.rules.events import Ended, Result
from damned.rules.state import Phase, State
from lobby.kit.rules import Outcome, SeatResult

ENDINGS: tuple[Result, ...] = ("victims", "traitor", "ex", "ex_and_traitor", "nobody")


def may_be_left_behind(players: int) -> int:
    return 1 if is_mini(players) else 2


def verdict(state: State) -> Ended:
    manor, roles = state.manor, tuple(hand.role for hand in state.hands)
    traitors = tuple(seat for seat in manor.seats if state[seat].role is Role.TRAITOR)
    victims = tuple(seat for seat in manor.seats if seat not in traitors)
    escaped = tuple(s for s in victims if manor[s].cured and manor[s].room == state.safe)
    needed = len(victims) - may_be_left_behind(len(roles))
    result: Result
    if len(escaped) >= needed:
        result, winners = "victims", victims
    elif [state[seat].role for seat in escaped] == [Role.EX]:
        result, winners = "ex_and_traitor" if traitors else "ex", tuple(sorted(escaped + traitors))
    else:
        result, winners = "traitor" if traitors else "nobody", traitors
    return Ended(result, state.safe, roles, escaped, needed, winners)


def outcome(state: State) -> Outcome | None:
    if state.phase is not Phase.OVER:
        return None
    end = verdict(state)
    seats = (
        SeatResult(role, "traitor" if role is Role.TRAITOR else "victims", seat in end.winners)
        for seat, role in enumerate(end.roles, 1)
    )
    return Outcome(end.result, tuple(seats))
