"""What one viewer may know, built up from nothing."""

from msgspec import Struct, structs

from lobby.kit import rules
from lobby.kit.rules import HOST, SPECTATOR, Seat, Viewer
from werewolf.rules import chat, choices, night, polls
from werewolf.rules.card import HEARTBREAK, WOLF, Camp, Cause, Role, Stage
from werewolf.rules.cards import PACK, WOLF_CHAT
from werewolf.rules.commands import Command
from werewolf.rules.events import Said
from werewolf.rules.options import Options
from werewolf.rules.secrets import Knife, Secrets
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
    armed: bool = False  # it has shown a gun in place of its card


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
    told = death and (over or not death.at_dawn or death.cause == HEARTBREAK)
    return SeatView(
        alive=death is None,
        card=player.role if over or player.revealed else None,
        cause=death.cause if death and told else None,
        camp=player.camp if over else None,
        died_on=death.day if death else None,
        spared=spared,
        armed=player.armed,
    )


def _secrets(state: State, seat: Seat) -> Secrets:
    player = state[seat]
    card, awake = player.card, state.phase is Phase.NIGHT and player.death is None
    holds_knife = awake and card.knife is not None and seat in night.knife_holders(state)
    owed = _owed_stage(state, seat, holds_knife) if awake else None
    return Secrets(
        role=player.role,
        pack=_pack(state, seat) if player.role in WOLF_CHAT else (),
        lovers=state.lovers if seat in state.lovers or card.knows_lovers else (),
        findings=player.findings,
        last_target=player.last_target,
        potions=tuple(player.potions) if card.potions else (),
        act=state.night.acts.get(seat) if awake else None,
        knife=_knife(state) if holds_knife else None,
        knifed=state.night.knife if holds_knife or (awake and card.knows_victim) else None,
        ballot=_ballot(state, seat),
        due=night.deadline(state, owed) if owed and owed is not Stage.MAIN else None,
        memory=tuple([(key, player.memory[key]) for key in card.memory if key in player.memory]),
        held_back=owed not in (None, Stage.EARLY) and night.is_open(state, Stage.EARLY),
    )


def _owed_stage(state: State, seat: Seat, holds_knife: bool) -> Stage | None:
    """The first in which this seat has something to do."""
    ability = state[seat].card.night
    own = ability.stage if ability and seat in night.owing(state, ability.stage) else None
    picks_first = holds_knife and not state.night.knife_closed and own in (None, Stage.MAIN)
    return Stage.KNIFE if picks_first else own


def _pack(state: State, viewer: Seat) -> tuple[tuple[Seat, Role], ...]:
    def is_marked(seat: Seat) -> bool:
        # The pack's own choices would show one whom it cannot knife.
        card, is_of_pack = state[seat].card, state[viewer].role in PACK
        return seat == viewer or card.known_to_pack or (card.cannot_be_knifed and is_of_pack)

    pack = [(seat, player) for seat, player in enumerate(state.players, 1) if player.role in PACK]
    return tuple([(seat, player.role if is_marked(seat) else WOLF) for seat, player in pack])


def _knife(state: State) -> Knife:
    picks = tuple(sorted(state.night.picks.items()))
    return Knife(picks, night.must_wait(state, Stage.KNIFE), state.night.knife_closed)


def _ballot(state: State, seat: Seat) -> Command | None:
    if seat not in state.poll.ballots:
        return None
    target = state.poll.ballots[seat]
    return Command("abstain") if target is None else Command("vote", target)
