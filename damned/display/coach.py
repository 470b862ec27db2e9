"""The tips of a guided game. They come from the player's own view, as a bot's moves do."""

from django.utils.translation import gettext as _
from msgspec import Struct

from damned.bots import beliefs, routes
from damned.display.wording import room_list, room_name
from damned.rules import record
from damned.rules.board import Function, Number
from damned.rules.state import Phase
from damned.rules.talk import ABOUT_A_CARD
from damned.rules.views import Secrets, View


class Tip(Struct, frozen=True):
    topic: str
    room: Number = 0  # the suggested move
    candidates: tuple[Number, ...] = ()

    @property
    def text(self) -> str:
        return {
            "listen": _(
                "Everyone speaks in turn, then everyone moves. Tap a room to learn its use."
            ),
            "take_notes": _(
                "When someone names a card, tap “Note it” to mark that room as suspect."
            ),
            "first_speech": _("Type a message, or tap Claims. Then tap Done to pass the turn on."),
            "tell_card": _(
                "Turn your cards over and say which room yours rules out. Then tap Done."
            ),
            "speech": _("Say where you are heading, so that no two of you waste a room."),
            "agree": _("Time to agree on the safe room. Not ruled out yet: %(rooms)s."),
            "others_move": _(
                "A room works for one player a round. L favours high seats, S low ones."
            ),
            "move_cure": _("Only the cured can escape. Try %(room)s: tap it, then confirm."),
            "move_clue": _("Each clue card rules out a room. Try %(room)s: tap it, then confirm."),
            "move_merge": _(
                "Two cards merge into one that rules out a whole colour. Try %(room)s."
            ),
            "move_watch": _("Looking at a card is how liars are caught. Try %(room)s."),
            "move_on": _("The best rooms are taken. Try %(room)s, to be well placed next round."),
            "move_near": _("One move is left after this one. Keep within reach: try %(room)s."),
            "last_move": _("Now go to the safe room. By what you know, %(room)s is the best bet."),
            "last_move_too_far": _(
                "Every room in your reach is ruled out. If enough others escape, you still win. "
                "Tap any lit room, then confirm."
            ),
            "last_move_poisoned": _(
                "You are still poisoned and cannot escape, but if enough others do you win with "
                "them. Tap any lit room, then confirm."
            ),
            "last_discard": _("No card is drawn after this round, so you may as well keep yours."),
            "discard": _("You can hold one card. Discard it once you have told it, to draw later."),
            "watch": _("Pick a card that nobody has looked at, and compare it with what was said."),
            "merge": _("Cooperate. A traitor might sabotage, and nobody is told who did."),
            "rooms_act": _(
                "The rooms act now, from the lowest number up. The log tells who got what."
            ),
            "think": _("Open Notes to see what is left. Not ruled out yet: %(rooms)s."),
        }[self.topic] % {"room": room_name(self.room), "rooms": room_list(self.candidates)}

    @property
    def is_move(self) -> bool:
        return self.topic.startswith("move_") or self.topic == "last_move"


_MOVES = {
    Function.CURE: "move_cure",
    Function.CLUE: "move_clue",
    Function.UPGRADE: "move_merge",
    Function.WATCH: "move_watch",
}
_DECISIONS = {Phase.DISCARD: "discard", Phase.WATCH: "watch", Phase.MERGE: "merge"}


def tip(view: View, me: Secrets) -> Tip:
    """No bot of a guided game lies, so the coach believes what it hears."""
    chances = beliefs.odds(view, me, naive=True)
    candidates, is_my_turn = tuple(chances), bool(view.choices)
    match view.phase:
        case Phase.SPEAK if is_my_turn:
            return Tip(_for_speech(view, me), candidates=candidates)
        case Phase.SPEAK:
            return Tip("listen" if view.manor.round == 1 else "take_notes")
        case Phase.MOVE if is_my_turn:
            room = routes.best_move(view, me.seat, chances).to or 0
            if view.manor.moves_left == 1:
                return _for_the_last_move(view.manor[me.seat].cured, room, candidates)
            return Tip(_for_move(view, me, room), room)
        case Phase.MOVE:
            return Tip("others_move")
        case Phase.DISCARD if is_my_turn and view.manor.moves_left == 1:
            return Tip("last_discard")
        case Phase.THINK:
            return Tip("think", candidates=candidates)
    return Tip(_DECISIONS.get(view.phase, "rooms_act") if is_my_turn else "rooms_act")


def _for_speech(view: View, me: Secrets) -> str:
    told = {
        claim.subject for claim in record.on(view.claims, *ABOUT_A_CARD) if claim.seat == me.seat
    }
    if me.hand.card is not None and me.hand.card not in told:
        return "tell_card"
    if view.manor.moves_left <= 2:
        return "agree"
    return "first_speech" if view.manor.round == 1 else "speech"


def _for_the_last_move(is_cured: bool, room: Number, candidates: tuple[Number, ...]) -> Tip:
    if not is_cured:
        return Tip("last_move_poisoned")
    return Tip("last_move", room) if room in candidates else Tip("last_move_too_far")


def _for_move(view: View, me: Secrets, room: Number) -> str:
    manor, function = view.manor, view.manor.board[room].function
    if function is Function.CURE and not manor[me.seat].cured:
        return "move_cure"
    if manor.moves_left == 2:
        return "move_near"
    is_of_use = function is not Function.CURE and (
        function is not Function.UPGRADE or manor[me.seat].level == 1
    )
    return _MOVES.get(function, "move_on") if is_of_use else "move_on"
