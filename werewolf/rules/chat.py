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


def channels_of(state: State, seat: Seat) -> tuple[str, ...]:
    speaker = floor(state) if state.phase in _ONE_VOICE else None
    if state.phase is Phase.OVER or seat == speaker:
        return (TABLE,)
    if not state.alive(seat):
        return () if seat in in_play(state) else (DEAD,)
    if state.phase is Phase.NIGHT:
        whispers = (WOLVES,) if state[seat].role in PACK else ()
        return whispers if state.options.mute_night else (*whispers, TABLE)
    muted = state.options.mute_votes and state.phase in (Phase.VOTE, Phase.ELECTION)
    return () if speaker or muted else (TABLE,)


def readers(state: State, channel: str) -> Audience:
    if channel == WOLVES:
        return tuple(state.living_in(WOLF_CHAT))
    if channel == DEAD:
        playing = in_play(state)
        return tuple(seat for seat in state.seats if seat not in playing)
    return EVERYONE
