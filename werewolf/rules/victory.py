"""When a game is over, and who has won it."""

from lobby.kit.rules import Outcome, SeatResult
from werewolf.rules.card import Camp
from werewolf.rules.cards import GODS, VILLAGERS
from werewolf.rules.state import State

DRAW = "draw"
ENDINGS = (*(camp.value for camp in Camp), DRAW)
QUIET_ROUNDS_TO_DRAW = 5


def winning_camp(state: State) -> Camp | None:
    camps = {state[seat].camp for seat in state.living}
    if state.lovers and all(state.alive(s) and state[s].camp is Camp.LOVERS for s in state.lovers):
        return Camp.LOVERS if camps == {Camp.LOVERS} else None
    if Camp.WOLF not in camps:
        winner = Camp.GOOD
    elif Camp.GOOD not in camps or (state.options.win == "side" and a_side_is_wiped_out(state)):
        winner = Camp.WOLF
    else:
        return None
    return Camp.FOX if Camp.FOX in camps else winner


def a_side_is_wiped_out(state: State) -> bool:
    for side in (GODS, VILLAGERS):
        members = [player for player in state.players if player.role in side]
        standing = any(player.death is None and player.camp is Camp.GOOD for player in members)
        if not standing and any(player.death for player in members):
            return True
    return False


def is_drawn(state: State) -> bool:
    """Asked as night is about to fall."""
    last_death = max((player.death.day for player in state.players if player.death), default=0)
    return state.options.timed and state.day - last_death >= QUIET_ROUNDS_TO_DRAW


def outcome(state: State) -> Outcome | None:
    if state.winner is None:
        return None
    seats = (SeatResult(p.role, p.camp.value, p.camp == state.winner) for p in state.players)
    return Outcome(state.winner, tuple(seats))
