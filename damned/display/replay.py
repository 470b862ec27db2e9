"""What a replay adds: its chapters, and the manor with every secret of the moment face up."""

from django.utils.translation import gettext as _
from msgspec import Struct, structs

from damned.display import board, dock, panels
from damned.rules import commands, events, views
from damned.rules.board import Number
from damned.rules.cards import LEVELS, Card, Role, ruled_out_by
from damned.rules.commands import Mark
from damned.rules.state import Phase, State
from lobby.games import Face, Fragment, Panels, Scene
from lobby.kit.rules import SPECTATOR, Seat

Faces = tuple[Face, ...]


class OpenHand(Struct, frozen=True):
    place: panels.Place
    role: Role
    card: Card | None


class SecretsPanel(Struct, frozen=True):
    status: dock.Status
    safe: Number
    next_cards: tuple[tuple[int, Card], ...]  # the top of each level's deck
    choices: tuple[tuple[Seat, bool], ...]  # in a merge or defusal so far, and if it is sabotage
    ballots: tuple[tuple[Seat, Seat | None], ...]
    offer: tuple[Seat, Seat, bool] | None  # not yet put: from whom, to whom, and if it is a gift


def chapter(event: events.Event) -> str | None:
    if isinstance(event, events.Dealt):
        return _("Round %(number)d") % {"number": event.manor.round}
    if isinstance(event, events.StageBegan) and event.stage == "execute":
        return _("Round %(number)d") % {"number": event.round}
    return None


def without_words(event: events.Event) -> events.Event:
    if isinstance(event, events.Offered | events.Answered):
        return structs.replace(event, offer=structs.replace(event.offer, note=""))
    return event


def all_knowing(state: State, faces: Faces) -> Panels:
    view, manor = views.view(state, SPECTATOR), state.manor
    shown = panels.panels(Scene(view, faces, may_act=False))
    for seat, hand in enumerate(state.hands, 1):
        opened = OpenHand(panels.Place(faces[seat - 1], manor[seat]), hand.role, hand.card)
        shown[f"place-{seat}"] = Fragment("damned/replay/hand.html", opened)
    # What the victims could rule out if they pooled every card that they have seen.
    seen = (card for hand in state.hands if hand.role is not Role.TRAITOR for card in hand.known)
    ruled_out = {room for card in seen for room in ruled_out_by(card, manor.board)}
    tiles = {tile.number: tile for tile in board.tiles(manor.board)}
    marks = tuple((tiles[room], Mark.DANGEROUS) for room in sorted(ruled_out))
    return shown | {
        "marks": Fragment("damned/replay/marks.html", (marks, tiles[state.safe])),
        "actions": Fragment(
            "damned/replay/secrets.html", _secrets(state, dock.status(view, faces))
        ),
    }


def _secrets(state: State, status: dock.Status) -> SecretsPanel:
    decided = state.answers if state.phase in (Phase.MERGE, Phase.DEFUSE) else ()
    voted = state.answers if state.phase in (Phase.VOTE_WHOSE, Phase.VOTE_KEY) else ()
    offer = state.offer if state.phase is Phase.SPEAK else None
    return SecretsPanel(
        status,
        state.safe,
        tuple((level, deck[0]) for level, deck in zip(LEVELS, state.decks, strict=True) if deck),
        tuple((seat, answer == commands.SABOTAGE) for seat, answer in decided),
        tuple((seat, answer.target) for seat, answer in voted),
        (offer.seat, offer.target, offer.is_gift) if offer else None,
    )
