"""Who may write to which chat, and who reads it."""

from lobby.kit.rules import EVERYONE, Audience, Seat
from werewolf.rules.cards import PACK, WOLF_CHAT
from werewolf.rules.choices import floor
from werewolf.rules.state import Phase, State

TABLE, WOLVES, DEAD = "table", "wolves", "dead"
_ONE_VOICE = (Phase.DAY, Phase.CAMPAIGN, Phase.LAST_WORDS)


def in_play(state: State) -> list[Seat]:
    """The living, and the dead who still owe a shot, the badge or last words."""
    if state.phase is Phase.OVER:
        return []
    owing = {*state.aftermath.shooters, *state.aftermath.last_words, state.sheriff}
    return [seat for seat in state.seats if state.alive(seat) or seat in owing]


def channel_of(state: State, seat: Seat) -> str | None:
    if state.phase is Phase.OVER:
        return TABLE
    if state.phase in _ONE_VOICE and (speaker := floor(state)) is not None:
        if seat == speaker:
            return TABLE
        if state.alive(seat):
            return None
    if not state.alive(seat):
        return None if seat in in_play(state) else DEAD
    if state.phase is Phase.NIGHT:
        return WOLVES if state[seat].role in PACK else None
    return TABLE


def readers(state: State, channel: str) -> Audience:
    if channel == WOLVES:
        return tuple(state.living_in(WOLF_CHAT))
    if channel == DEAD:
        playing = in_play(state)
        return tuple(seat for seat in state.seats if seat not in playing)
    return EVERYONE
