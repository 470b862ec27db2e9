"""What is going on, and what this viewer can do about it."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec import Struct

from damned.display import reminders
from damned.display.plans import Plan, plans
from damned.display.wording import room_name
from damned.rules import choices, commands, record
from damned.rules.board import Number
from damned.rules.cards import Card
from damned.rules.events import Offer
from damned.rules.state import Phase
from damned.rules.talk import Topic
from damned.rules.views import Secrets, View
from lobby.display.tags import everyone, sentence, who
from lobby.games import Face, Fragment, Scene

Faces = tuple[Face, ...]


class Status(Struct, frozen=True):
    """The same for everyone. It names all who were asked, never who is still deciding."""

    phase: Phase
    room: Number
    deciders: Faces
    holder: Face | None

    @property
    def text(self) -> SafeString:
        text = {
            Phase.SPEAK: _("%(all)s is speaking."),
            Phase.OFFER: _("%(all)s is answering about the key."),
            Phase.VOTE_WHOSE: _("Everyone in %(room)s votes on whose key to grab."),
            Phase.VOTE_KEY: _("Everyone in %(room)s votes on who gets the key of %(who)s."),
            Phase.MOVE: _("%(all)s is moving."),
            Phase.DISCARD: _("%(all)s may discard their card."),
            Phase.WATCH: _("%(all)s is choosing a card to look at."),
            Phase.PARTNER: _("%(all)s is choosing a partner to merge with."),
            Phase.MERGE: _("Deciding on a merge: %(all)s."),
            Phase.DEFUSE: _("Deciding at the bomb: %(all)s."),
            Phase.THINK: _("Time to think, before the next speeches."),
        }[self.phase]
        holder = who(self.holder) if self.holder else ""
        return sentence(text, all=everyone(self.deciders), room=room_name(self.room), who=holder)


class Waiting(Struct, frozen=True):
    status: Status
    has_answered: bool
    speaks_in: int  # turns from now, or 0
    may_close: bool  # as the host


class Speech(Struct, frozen=True):
    """The speaker's buttons. They stay the same all through a speech, so that none moves."""

    card: Card | None
    may_claim: bool
    offers: str  # "give", "ask" or nothing
    has_grab: bool
    may_grab: bool
    offered_to: Face | None
    reminder: reminders.Reminder | None
    unanswered: reminders.Reminder | None  # that one, or the next
    topic: Topic  # at which the claims open

    @property
    def is_answered(self) -> bool:
        return self.reminder != self.unanswered

    @property
    def next_reminder(self) -> reminders.Reminder | None:
        return self.unanswered if self.is_answered else None


class Decision(Struct, frozen=True):
    status: Status
    targets: tuple[tuple[Face, int, bool], ...]  # each with their card's level, and if watched
    offer: Offer | None
    other: Face | None  # who made the offer, or is the partner in a merge
    level: int  # of the card that a merge makes
    may_sabotage: bool


def status(view: View, faces: Faces) -> Status:
    holder = faces[view.grab_from - 1] if view.grab_from else None
    return Status(view.phase, view.room, tuple(faces[s - 1] for s in view.deciders), holder)


def dock(scene: Scene, moves: tuple[Plan, ...]) -> Fragment:
    view: View = scene.view
    me, faces = view.me, scene.faces
    if me is None or not (view.choices and scene.may_act):
        waits = me is not None and view.phase is Phase.SPEAK and me.seat in view.queue
        speaks_in = view.queue.index(me.seat) + 1 if me and waits else 0
        may_close = bool(scene.host_choices) and _asks_another_person(view, faces)
        waiting = Waiting(status(view, faces), bool(me and me.answer), speaks_in, may_close)
        return Fragment("damned/dock/waiting.html", waiting)
    if view.phase is Phase.SPEAK:
        return Fragment("damned/dock/speech.html", _speech(view, me, faces))
    if view.phase is Phase.MOVE:
        reminder = reminders.for_mover(view, me.seat, faces)
        return Fragment("damned/dock/move.html", (view.manor.moves_left == 1, moves, reminder))
    return Fragment("damned/dock/decision.html", _decision(view, me, faces))


def _asks_another_person(view: View, faces: Faces) -> bool:
    """Whether or not they have answered, which the host may not learn."""
    asked = (faces[seat - 1] for seat in view.deciders if seat != view.viewer)
    return any(not (face.bot or face.stand_in) for face in asked)


def moves_of(scene: Scene) -> tuple[Plan, ...]:
    is_moving = scene.view.phase is Phase.MOVE and scene.view.choices and scene.may_act
    return plans(scene.view, scene.faces) if is_moving else ()


def offers_of(scene: Scene) -> tuple[tuple[str, Face], ...]:
    offers = (choice for choice in scene.view.choices if choice.do in ("give", "ask"))
    return tuple((offer.do, scene.faces[offer.target - 1]) for offer in offers)


def _speech(view: View, me: Secrets, faces: Faces) -> Speech:
    kinds = {choice.do for choice in view.choices}
    for_keys = {command.do for command in choices.key_commands(view.manor, me.seat)}
    reminder = reminders.at_the_start(view, me.seat, faces)
    unanswered = reminders.for_speaker(view, me.seat, faces)
    return Speech(
        me.hand.card,
        may_claim="claim" in kinds,
        offers=next(iter(for_keys & {"give", "ask"}), ""),
        has_grab="grab" in for_keys,
        may_grab="grab" in kinds,
        offered_to=faces[me.offer.target - 1] if me.offer else None,
        reminder=reminder,
        unanswered=unanswered,
        topic=_likeliest_topic(view, me, unanswered),
    )


def _likeliest_topic(view: View, me: Secrets, reminder: reminders.Reminder | None) -> Topic:
    """From public facts, so that it tells nothing to someone who looks over a shoulder."""
    told = record.on(record.since(view.claims, me.hand.drawn_in), Topic.HOLD)
    if me.hand.card is not None and all(claim.seat != me.seat for claim in told):
        return Topic.HOLD
    is_asked = reminder is not None and reminder.kind == "view"
    return Topic.SAFE if is_asked or view.manor.moves_left == 1 else Topic.HEADING


def _decision(view: View, me: Secrets, faces: Faces) -> Decision:
    manor, other, level = view.manor, None, None
    if view.offer:
        other = faces[view.offer.seat - 1]
    elif view.phase is Phase.MERGE:
        other = next(faces[seat - 1] for seat in view.deciders if seat != me.seat)
        level = manor.merged_level(*view.deciders)
    return Decision(
        status(view, faces),
        tuple((faces[seat - 1], manor[seat].level, manor[seat].watched) for seat in view.targets),
        view.offer,
        other,
        level or 0,
        may_sabotage=commands.SABOTAGE in view.choices,
    )
