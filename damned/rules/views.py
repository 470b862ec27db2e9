"""What one viewer may know, built up from nothing."""

from msgspec import Struct

from damned.rules import choices, ending
from damned.rules.board import Number
from damned.rules.cards import Role
from damned.rules.commands import Command
from damned.rules.events import Claim, Ended, Moved, Offer
from damned.rules.manor import Manor
from damned.rules.state import Hand, Phase, State
from lobby.kit import rules
from lobby.kit.cast import Cast
from lobby.kit.rules import HOST, Seat, Viewer

TABLE = "table"


class Secrets(Struct, frozen=True):
    seat: Seat
    hand: Hand
    safe: Number | None  # the traitor's knowledge
    answer: Command | None  # given in this phase
    offer: Offer | None  # to be put when the speech ends
    idle_at: float | None


class View(rules.View[Command], frozen=True, kw_only=True):
    manor: Manor
    guided: bool
    cast: Cast
    phase: Phase
    room: Number
    order: tuple[Seat, ...]
    queue: tuple[Seat, ...]
    deciders: tuple[Seat, ...]  # all who were asked, whether or not they have answered
    targets: tuple[Seat, ...]
    claims: tuple[Claim, ...]
    spoiled: tuple[tuple[Seat, ...], ...]
    lockings: tuple[tuple[Seat, Number], ...]
    last_move: Moved | None
    offer: Offer | None
    grab_called: bool
    grab_from: Seat | None
    me: Secrets | None
    end: Ended | None


def view(state: State, viewer: Viewer) -> View:
    over, seat = state.phase is Phase.OVER, viewer if isinstance(viewer, int) else None
    speaks = state.phase is Phase.SPEAK and seat in state.deciders
    unseated = choices.for_host(state) if viewer == HOST else ()
    return View(
        viewer=viewer,
        moment=state.moment,
        choices=choices.for_seat(state, seat) if seat else unseated,
        channels=(TABLE,) if speaks or over else (),
        in_play=() if over else tuple(state.manor.seats),
        prompted=state.deciders,
        secrets_are_due=state.phase in (Phase.MERGE, Phase.DEFUSE),
        timed=True,
        deadline=state.deadline,
        over=over,
        manor=state.manor,
        guided=state.options.guided,
        cast=state.options.cast,
        phase=state.phase,
        room=state.room,
        order=state.order,
        queue=state.queue,
        deciders=state.deciders,
        targets=state.targets,
        claims=state.claims,
        spoiled=state.spoiled,
        lockings=state.lockings,
        last_move=state.last_move,
        offer=state.offer if state.phase is Phase.OFFER else None,
        grab_called=state.grab_called,
        grab_from=state.grab_from,
        me=_secrets(state, seat, speaks) if seat else None,
        end=ending.verdict(state) if over else None,
    )


def _secrets(state: State, seat: Seat, speaks: bool) -> Secrets:
    hand = state[seat]
    return Secrets(
        seat,
        hand,
        safe=state.safe if hand.role is Role.TRAITOR else None,
        answer=dict(state.answers).get(seat),
        offer=state.offer if speaks else None,
        idle_at=state.idle_at if speaks else None,
    )
