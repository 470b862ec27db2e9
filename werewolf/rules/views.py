"""What one viewer may know, built up from nothing."""

from msgspec import Struct, structs

from lobby.kit import rules
from lobby.kit.rules import HOST, SPECTATOR, Seat, Viewer
from werewolf.rules import chat, choices, night, polls
from werewolf.rules.cards import PACK, WOLF_CHAT, Camp, Cause, Role
from werewolf.rules.commands import Command
from werewolf.rules.events import Said
from werewolf.rules.options import Options
from werewolf.rules.state import Phase, Player, Stance, State

Seats = tuple[Seat, ...]


class SeatView(Struct, frozen=True):
    """A seat as everyone sees it."""

    alive: bool
    card: Role | None
    cause: Cause | None
    camp: Camp | None
    died_on: int | None = None
    spared: bool = False  # a lost duel showed that it holds no wolf card


class Knife(Struct, frozen=True):
    """Tonight's knife, as its holders see it."""

    picks: tuple[tuple[Seat, Seat], ...]
    waiting: bool  # for the gargoyle
    closed: bool


class Secrets(Struct, frozen=True):
    """What only this seat knows."""

    role: Role
    pack: tuple[tuple[Seat, Role], ...]
    lovers: Seats
    findings: tuple[tuple[Seat, str], ...]
    last_target: Seat | None
    potions: tuple[str, ...]
    act: Command | None  # tonight's
    knife: Knife | None
    knifed: Seat | None
    ballot: Command | None
    due: float | None  # a deadline of this seat's that comes before the public one


class View(rules.View[Command], frozen=True, kw_only=True):
    phase: Phase
    day: int
    options: Options
    board: tuple[Role, ...]
    seats: tuple[SeatView, ...]
    floor: Seat | None
    sheriff: Seat | None
    candidates: Seats
    pk: Seats
    voted: Seats
    unvoted: Seats
    open_ballots: tuple[tuple[Seat, Seat | None], ...]
    ready: Seats
    stances: tuple[Stance, ...]
    last_count: int | None
    lovers: Seats  # at the end
    winner: str | None
    me: Secrets | None
    talk: tuple[Said, ...] = ()

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, seen in enumerate(self.seats, 1) if seen.alive]

    @property
    def accusations(self) -> list[tuple[Seat, Seat]]:
        """Today's, in the order that they were made."""
        return [(s.seat, s.target) for s in self.stances if s.spoken and s.day == self.day]


def view(state: State, viewer: Viewer) -> View:
    return from_public(state, _public(state), viewer)


def from_public(state: State, public: View, viewer: Viewer) -> View:
    """Adds what this viewer alone may know."""
    if isinstance(viewer, int):
        offered, channels = choices.for_seat(state, viewer), chat.channels_of(state, viewer)
        me = _secrets(state, viewer)
        return structs.replace(
            public, viewer=viewer, choices=tuple(offered), channels=channels, me=me
        )
    if viewer == HOST:
        return structs.replace(public, viewer=viewer, choices=tuple(choices.for_host(state)))
    return public


def _public(state: State) -> View:
    over = state.phase is Phase.OVER
    return View(
        viewer=SPECTATOR,
        moment=state.moment,
        choices=(),
        channels=(),
        in_play=tuple(chat.in_play(state)),
        secrets_are_due=state.phase is Phase.NIGHT,
        timed=state.options.timed,
        deadline=state.deadline,
        over=over,
        phase=state.phase,
        day=state.day,
        options=state.options,
        board=tuple(sorted([player.role for player in state.players])),
        seats=tuple([_seat(it, over, n in state.spared) for n, it in enumerate(state.players, 1)]),
        floor=choices.floor(state),
        sheriff=state.sheriff,
        candidates=() if state.phase is Phase.SIGNUP else tuple(state.race.standing),
        pk=tuple(state.pk or ()),
        voted=tuple(sorted(state.poll.ballots)),
        unvoted=tuple(polls.awaited(state)) if state.phase in (Phase.VOTE, Phase.ELECTION) else (),
        open_ballots=tuple(
            sorted(state.poll.ballots.items()) if state.options.open_ballots else ()
        ),
        ready=tuple(sorted(state.ready)),
        stances=tuple(state.stances),
        last_count=state.night.last_count if state.phase is Phase.NIGHT else None,
        lovers=state.lovers if over else (),
        winner=state.winner,
        me=None,
        talk=tuple(state.talk),
    )


def _seat(player: Player, over: bool, spared: bool) -> SeatView:
    death = player.death
    told = death and (over or not death.at_dawn or death.cause is Cause.HEARTBREAK)
    return SeatView(
        alive=death is None,
        card=player.role if over or player.revealed else None,
        cause=death.cause if death and told else None,
        camp=player.camp if over else None,
        died_on=death.day if death else None,
        spared=spared,
    )


def _secrets(state: State, seat: Seat) -> Secrets:
    player = state[seat]
    awake = state.phase is Phase.NIGHT and player.death is None
    holds_knife = awake and seat in state.knife_holders
    sees_knife = holds_knife or (awake and player.role is Role.WITCH)
    return Secrets(
        role=player.role,
        pack=_pack(state, player.role) if player.role in WOLF_CHAT else (),
        lovers=state.lovers if seat in state.lovers or player.role is Role.CUPID else (),
        findings=player.findings,
        last_target=player.last_target,
        potions=tuple(state.potions) if player.role is Role.WITCH else (),
        act=state.night.acts.get(seat) if awake else None,
        knife=_knife(state) if holds_knife else None,
        knifed=state.night.knife if sees_knife else None,
        ballot=_ballot(state, seat),
        due=_own_deadline(state, seat) if awake else None,
    )


def _pack(state: State, viewer: Role) -> tuple[tuple[Seat, Role], ...]:
    # The pack may not knife its beauty, so its own choices would show her in any case.
    marked = {Role.WHITE_WOLF, Role.WOLF_BEAUTY} if viewer in PACK else {Role.WHITE_WOLF}
    return tuple(
        (seat, player.role if player.role in marked else Role.WOLF)
        for seat, player in enumerate(state.players, 1)
        if player.role in PACK
    )


def _knife(state: State) -> Knife:
    picks = tuple(sorted(state.night.picks.items()))
    return Knife(picks, bool(night.waiting_gargoyles(state)), state.night.knife_closed)


def _ballot(state: State, seat: Seat) -> Command | None:
    if seat not in state.poll.ballots:
        return None
    target = state.poll.ballots[seat]
    return Command("abstain") if target is None else Command("vote", target)


def _own_deadline(state: State, seat: Seat) -> float | None:
    if (due := night.deadlines(state)) is None:
        return None
    if seat in night.waiting_gargoyles(state):
        return due.gargoyle
    return due.knife if seat in night.open_knife_holders(state) else None
