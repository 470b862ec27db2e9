"""What each event says. Every skip and pass gives its reason."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from damned.display import wording
from damned.display.wording import card_name, room_list, room_name
from damned.rules import events as e
from damned.rules.board import Function, Number
from damned.rules.cards import Role, is_mini
from damned.rules.choices import MOST_CLAIMS
from damned.rules.manor import Bomb
from lobby.display.tags import everyone, sentence, who
from lobby.games import Face
from lobby.kit.rules import Seat

_SPEECH_ENDS = {
    "silent": gettext_lazy("%(who)s says nothing."),
    "idle": gettext_lazy("%(who)s has gone quiet, so the turn passes."),
    "timeout": gettext_lazy("%(who)s has run out of speaking time."),
}
_PASSES = {
    "cured": gettext_lazy("%(who)s is cured already, and passes."),
    "kept": gettext_lazy("%(who)s keeps their card, and passes."),
    "no_card": gettext_lazy("%(who)s has no card to merge, and passes."),
    "no_pair": gettext_lazy("%(who)s finds no card here that fits theirs, and passes."),
    "deck_empty": gettext_lazy("%(who)s passes: the deck that their merge needs is empty."),
}
# By whether it is a gift, and whether the answer is yes.
_ANSWERS = {
    (True, True): gettext_lazy("%(whom)s takes the key from %(who)s."),
    (True, False): gettext_lazy("%(whom)s declines, so %(who)s keeps the key."),
    (False, True): gettext_lazy("%(whom)s hands the key to %(who)s."),
    (False, False): gettext_lazy("%(whom)s does not give %(who)s the key."),
}
_DEFUSALS = {
    ("success", Bomb.HALF): gettext_lazy("Success. One more, and the bomb is defused."),
    ("success", Bomb.DEFUSED): gettext_lazy("Success. The bomb is defused, which adds a round."),
    ("ambush", Bomb.DEFUSED): gettext_lazy(
        "An ambush! The SP caught the traitor sabotaging. The bomb is defused, which adds a round."
    ),
    ("failure", Bomb.BROKEN): gettext_lazy("Sabotage! The controller is broken for good."),
}


class Line(NamedTuple):
    text: SafeString
    picture: str = ""  # one of the game's own
    icon: str = ""  # or else one of the hall's


class EventSentences:
    def __init__(self, faces: tuple[Face, ...]) -> None:
        self.faces = faces

    def tell(self, event: e.Event) -> Iterator[Line]:
        for topic in (self._of_speaking, self._of_moving, self._of_rooms, self._of_the_game):
            yield from topic(event)

    def _say(self, text: Any, seat: Seat = 0, target: Seat = 0, /, **parts: Any) -> SafeString:
        named = {"who": seat, "whom": target}
        return sentence(text, **{k: who(self.faces[s - 1]) for k, s in named.items() if s}, **parts)

    def _all(self, seats: tuple[Seat, ...]) -> SafeString:
        return everyone(self.faces[seat - 1] for seat in seats)

    def _of_speaking(self, event: e.Event) -> Iterator[Line]:
        say = self._say
        match event:
            case e.SpeechEnded(seat, why):
                yield Line(say(_SPEECH_ENDS[why], seat), icon="speech")
            case e.ClaimsRanOut(seat, dropped):
                text = _(
                    "%(who)s has used a speech’s %(most)s claims. "
                    "Left as chat, which bots ignore: %(dropped)s more."
                )
                yield Line(say(text, seat, most=MOST_CLAIMS, dropped=dropped), icon="warning")
            case e.Offered(offer):
                gift = _("%(who)s offers their key to %(whom)s.")
                text = gift if offer.is_gift else _("%(who)s asks %(whom)s for their key.")
                note = format_html(" “<bdi>{}</bdi>”", offer.note) if offer.note else SafeString("")
                yield Line(say(text, offer.seat, offer.target) + note, "key")
            case e.Answered(offer, yes, timed_out):
                text = say(_ANSWERS[offer.is_gift, yes], offer.seat, offer.target)
                late = say(_("No answer came in time. %(result)s"), result=text)
                yield Line(late if timed_out else text, "key")
            case e.GrabCalled(seat, room):
                text = _("%(who)s calls a grab. Everyone in %(room)s votes once all have spoken.")
                yield Line(say(text, seat, room=room_name(room)), "key")
            case e.Counted(_holder, ballots, None):
                tie = _("The vote is tied, so no key changes hands.")
                voted = any(target for _voter, target in ballots)
                text = tie if voted else _("Nobody voted, so no key changes hands.")
                yield Line(say(text), icon="ballot")
            case e.Counted(None, _ballots, int(chosen)):
                yield Line(say(_("The key of %(who)s is up for grabs."), chosen), icon="ballot")
            case e.Counted(int(holder), _ballots, int(chosen)):
                taken = _("The vote gives the key of %(whom)s to %(who)s.")
                text = _("The vote lets %(who)s keep the key.") if chosen == holder else taken
                yield Line(say(text, chosen, holder), icon="ballot")

    def _of_moving(self, event: e.Event) -> Iterator[Line]:
        if not isinstance(event, e.Moved):
            return
        start, *middle, end = (room_name(room) for room in (*event.route, *event.route[-1:]))
        text = (
            _("%(who)s stays in %(end)s."),
            _("%(who)s moves to %(end)s."),
            _("%(who)s moves through %(middle)s to %(end)s."),
        )[len(event.route) - 1]
        moved = self._say(text, event.seat, middle=middle[0] if middle else "", end=end)
        if event.timed_out:
            moved = self._say(_("Time ran out, so the move is random. %(result)s"), result=moved)
        yield Line(moved, icon="door")
        if event.key == "unlock":
            yield Line(self._say(_("%(who)s unlocks %(room)s."), event.seat, room=end), "lock-open")
        elif event.key:
            shut = end if event.key == "lock" else start
            yield Line(self._say(_("%(who)s locks %(room)s."), event.seat, room=shut), "lock-shut")

    def _of_rooms(self, event: e.Event) -> Iterator[Line]:
        say = self._say
        match event:
            case e.KeyFound(room, None):
                text = _("Everyone here has a key, so this one stays on the floor.")
                yield Line(_in(wording.room_title(room), say(text)), "key")
            case e.KeyFound(room, int(seat)):
                yield Line(
                    _in(wording.room_title(room), say(_("%(who)s picks up the key."), seat)), "key"
                )
            case e.Skipped(room, function, "small_crew", crew):
                text = _("Skipped: the two defuse rooms need %(crew)s players in all.")
                yield _by(room, function, say(text, crew=crew))
            case e.Skipped(room, function, why):
                yield _by(room, function, say(_("Skipped: %(why)s."), why=wording.IDLE[why]))
            case e.Passed(room, function, seat, why):
                yield _by(room, function, say(_PASSES[why], seat))
            case e.MissedOut(room, function, seats):
                text = _("It works once a round, so it is too late for %(all)s.")
                yield _by(room, function, say(text, all=self._all(seats)))
            case e.Cured(room, seat):
                yield _by(room, Function.CURE, say(_("%(who)s is cured."), seat))
            case e.Drew(room, seat):
                yield _by(room, Function.CLUE, say(_("%(who)s draws a level 1 card."), seat))
            case e.Discarded(room, seat, level):
                text = _("%(who)s discards a level %(level)s card.")
                yield _by(room, Function.CLUE, say(text, seat, level=level))
            case e.Watched(room, seat, target):
                text = _("%(who)s looks at the card of %(whom)s.")
                yield _by(room, Function.WATCH, say(text, seat, target))
            case e.Saw(seat, card, rooms):
                text = _("%(who)s sees the card for %(what)s.")
                if rooms and rooms != (card,):
                    text = _("%(who)s sees the card for %(what)s: %(rooms)s.")
                seen = say(text, seat, what=card_name(card), rooms=room_list(rooms))
                yield Line(seen, "mark-dangerous")
            case e.Decided(seat, sabotage):
                text = _("%(who)s sabotages.") if sabotage else _("%(who)s cooperates.")
                yield Line(say(text, seat), icon="knife" if sabotage else "check")
            case e.MergeBegan(room, function, seat, partner, level):
                text = _("%(who)s and %(whom)s try to merge their cards into level %(level)s.")
                yield _by(room, function, say(text, seat, partner, level=level))
            case e.Merged(function, _seat, _partner, None):
                text = _("The merge was sabotaged. Both keep their cards.")
                yield Line(say(text), f"furniture/{function}")
            case e.Merged(_function, seat, _partner, level):
                text = _("The merge succeeds: %(who)s now holds a level %(level)s card.")
                yield Line(say(text, seat, level=level), f"clues/back-{level}")
            case e.DefusalBegan(crew):
                text = _("A crew sets to work on the bomb: %(all)s.")
                yield Line(say(text, all=self._all(crew)), "furniture/defuse")
            case e.Defusal(result, bomb):
                yield Line(say(_DEFUSALS[result, bomb]), f"bomb-{bomb}")

    def _of_the_game(self, event: e.Event) -> Iterator[Line]:
        say = self._say
        match event:
            case e.Dealt(manor):
                text = _("You wake in the hall, poisoned. One room in this house is safe.")
                yield Line(say(text), "pawn-poisoned")
                if manor.has_fog:
                    text = _("Fog fills the hall. It poisons whoever stops there in moves 1 to 5.")
                    yield Line(say(text), icon="skull")
            case e.WaitClosed():
                yield Line(say(_("The host has ended the wait.")), icon="clock")
            case e.Fogged(seats):
                text = _("The fog in the hall poisons %(all)s again.")
                yield Line(say(text, all=self._all(seats)), icon="skull")
            case e.FogLifted():
                yield Line(say(_("The fog lifts from the hall.")), icon="sun")
            case e.Thinking(decks, crew):
                text = _("Cards left at levels 1, 2 and 3: %(counts)s.")
                if is_mini(len(self.faces)):
                    text, decks = _("Cards left at levels 1 and 2: %(counts)s."), decks[:2]
                yield Line(say(text, counts=room_list(decks)), "clues/back-1")
                if crew:
                    text = _("The next defusal needs a crew of %(crew)s.")
                    yield Line(say(text, crew=crew), "bomb-live")
            case e.Ended(result, safe, roles, escaped, needed):
                yield Line(say(_("The safe room was %(room)s."), room=room_name(safe)), "safe")
                text = _("Escaped: %(all)s. The victims needed %(needed)s.")
                all_out = self._all(escaped) or _("nobody")
                yield Line(say(text, all=all_out, needed=needed), "pawn-cured")
                traitor = roles.index(Role.TRAITOR) + 1 if Role.TRAITOR in roles else 0
                text = _("The traitor was %(who)s.") if traitor else _("There was no traitor.")
                yield Line(say(text, traitor), icon="knife")
                yield Line(say(wording.ENDINGS[result]), icon="trophy")


def _in(place: str, text: SafeString) -> SafeString:
    return format_html('<b class="place">{} ·</b> {}', place, text)


def _by(room: Number, function: Function, text: SafeString) -> Line:
    place = f"{wording.room_title(room)} · {wording.FUNCTIONS[function]}"
    return Line(_in(place, text), f"furniture/{function}")
