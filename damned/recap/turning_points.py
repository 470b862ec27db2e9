"""Finds a game's turning points: each notable event gets a weight, and the heaviest are kept."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from damned.display.wording import card_name, room_list, room_name
from damned.recap.content import Person, Point, Tone
from damned.recap.people import People, say, then
from damned.recap.timeline import Moment, room_locked_by
from damned.rules import events as e
from damned.rules.board import Number
from damned.rules.cards import Card, Role, ruled_out_by
from damned.rules.commands import Topic
from damned.rules.manor import Bomb, Manor
from lobby.kit.rules import Seat

MOST = 7
DECISIVE, WEIGHTY, NOTABLE, SLIGHT = 8, 6, 4, 2  # each repeat of a kind weighs one less


class Candidate(NamedTuple):
    weight: int
    point: Point


def turning_points(
    moments: Sequence[Moment], cast: People, end: e.Ended, last: Manor, pinned: Moment | None
) -> tuple[Point, ...]:
    finder = _Finder(cast, end.safe, last, pinned)
    found = [candidate for moment in moments for candidate in finder.consider(moment)]
    repeats: Counter[tuple[str, int]] = Counter()
    weights = []
    for weight, point in found:
        weights.append(weight - repeats[point.title, weight])
        repeats[point.title, weight] += 1
    kept = sorted(range(len(found)), key=lambda place: -weights[place])[:MOST]
    return tuple(found[place].point for place in sorted(kept))


class _Finder:
    def __init__(self, cast: People, safe: Number, last: Manor, pinned: Moment | None) -> None:
        self.cast, self.safe, self.last, self.pinned = cast, safe, last, pinned
        self.traitors = cast.holding(Role.TRAITOR)
        self.told: set[tuple[Seat, Topic | None, Card | None]] = set()  # a lie counts once
        # By seat and held card: the card that was claimed in its place.
        self.covers: dict[tuple[Seat, Card], Card] = {}
        self.round = 0

    def consider(self, moment: Moment) -> Iterator[Candidate]:
        self.round = moment.manor.round
        for topic in (self._of_claims, self._of_cards, self._of_the_bomb, self._of_the_house):
            yield from topic(moment)

    def _point(
        self,
        weight: int,
        title: str,
        art: str,
        tone: Tone,
        text: str,
        who: tuple[Seat, ...],
        **parts: tuple[Person, ...] | str | int,
    ) -> Candidate:
        people, when = self.cast(*who), _("Round %(round)d") % {"round": self.round}
        told = say(text, who=people, **parts)
        return Candidate(weight, Point(title, art, tone, told, people, when))

    def _is_new(self, seat: Seat, topic: Topic | None, subject: Card | None) -> bool:
        is_new = (seat, topic, subject) not in self.told
        self.told.add((seat, topic, subject))
        return is_new

    def _of_claims(self, moment: Moment) -> Iterator[Candidate]:
        if not isinstance(moment.event, e.Claimed) or moment.event.unsure:
            return
        claim, hides_safe_room = moment.event.claim, self.safe in moment.event.rules_out
        seat, subject = claim.seat, claim.subject
        if claim.topic in (Topic.HOLD, Topic.SEEN) and subject is not None:
            if (seat, subject) not in moment.seen:
                yield from self._of_a_false_card(moment, claim, subject, hides_safe_room)
        elif seat not in self.traitors:  # who alone knows better
            return
        elif hides_safe_room and self._is_new(seat, None, self.safe):
            text = _("%(who)s read out notes that marked the safe room as dangerous.")
            yield self._point(WEIGHTY, _("A lie"), "mark-dangerous", "bad", text, (seat,))
        elif claim.topic is Topic.SAFE and isinstance(subject, int) and subject != self.safe:
            misled = [s for s in self.last.seats if s != seat and self.last[s].room == subject]
            if misled and self._is_new(seat, Topic.SAFE, subject):
                text = _(
                    "%(who)s called %(room)s safe, knowing better. "
                    "Victims who ended there: %(count)s."
                )
                yield self._point(
                    WEIGHTY, _("A false trail"), "mark-suspect", "bad", text, (seat,),
                    room=room_name(subject), count=len(misled),
                )  # fmt: skip

    def _of_a_false_card(
        self, moment: Moment, claim: e.Claim, card: Card, hides_safe_room: bool
    ) -> Iterator[Candidate]:
        seat = claim.seat
        real = moment.held.get(seat) if claim.topic is Topic.HOLD else None
        if real is not None:
            self.covers[seat, real] = card
        if not self._is_new(seat, None, card):
            return
        text = _("%(who)s claimed the card for %(what)s, without having seen it.")
        if real is not None:
            text = _("%(who)s claimed the card for %(what)s, but held the one for %(real)s.")
        if hides_safe_room:
            self.told.add((seat, None, self.safe))
            text = then(text, _("That ruled out the safe room."))
        yield self._point(
            DECISIVE if hides_safe_room else NOTABLE, _("A lie"), "mark-dangerous", "bad", text,
            (seat,), what=card_name(card), real="" if real is None else card_name(real),
        )  # fmt: skip

    def _of_cards(self, moment: Moment) -> Iterator[Candidate]:
        point, cast, card = self._point, self.cast, moment.shown
        match moment.event:
            case e.Watched(_room, seat, target) if card is not None:
                cover = self.covers.get((target, card))
                if cover is not None and seat not in self.traitors:
                    text = _(
                        "%(who)s looked at the card of %(whom)s: it was not the one for %(what)s."
                    )
                    yield point(
                        WEIGHTY, _("Caught out"), "furniture/watch", "good", text, (seat,),
                        whom=cast(target), what=card_name(cover),
                    )  # fmt: skip
            case e.Merged(function, seat, partner, None):
                others = [s for s in (seat, partner) if s not in moment.saboteurs]
                text = _("%(who)s both sabotaged their own merge.")
                if others:
                    text = _("%(who)s secretly sabotaged a merge with %(whom)s.")
                yield point(
                    WEIGHTY, _("A merge sabotaged"), f"furniture/{function}", "bad", text,
                    moment.saboteurs, whom=cast(*others),
                )  # fmt: skip
            case e.Merged(_function, seat, partner, int(level)) if level > 1 and card is not None:
                rooms = ruled_out_by(card, moment.manor.board)
                text = _("%(who)s merged with %(whom)s, and got the card for %(what)s.")
                if rooms:
                    text = then(text, _("It ruled out %(rooms)s."))
                yield point(
                    SLIGHT if not rooms else WEIGHTY if level == 3 else NOTABLE,
                    _("A level %(level)d card") % {"level": level}, f"clues/back-{level}",
                    "good" if rooms and seat not in self.traitors else "plain", text, (seat,),
                    whom=cast(partner), what=card_name(card), rooms=room_list(rooms),
                )  # fmt: skip
            case e.Saw(seat, seen) if moment is self.pinned:
                text = _(
                    "%(who)s saw the card for %(what)s. "
                    "Between them, the victims had now ruled out every room but %(room)s."
                )
                yield point(
                    DECISIVE + 1, _("The safe room pinned down"), "safe", "good", text, (seat,),
                    what=card_name(seen), room=room_name(self.safe),
                )  # fmt: skip

    def _of_the_bomb(self, moment: Moment) -> Iterator[Candidate]:
        if not isinstance(moment.event, e.Defusal):
            return
        point, art, crew = self._point, f"bomb-{moment.event.bomb}", moment.manor.crew()
        if moment.event.result == "ambush":
            text = _("%(who)s caught %(whom)s sabotaging. That defused the bomb, and won a round.")
            officer, traitor = self.cast.holding(Role.SP), self.cast(*self.traitors)
            yield point(DECISIVE, _("An ambush"), art, "good", text, officer, whom=traitor)
        elif moment.saboteurs == self.traitors != ():
            text = _("%(who)s secretly sabotaged the defusal, and broke the controller for good.")
            yield point(DECISIVE, _("The defusal sabotaged"), art, "bad", text, moment.saboteurs)
        elif moment.saboteurs:
            text = _("%(who)s laid an ambush, but no traitor struck. It broke the controller.")
            yield point(DECISIVE, _("An ambush gone wrong"), art, "bad", text, moment.saboteurs)
        elif moment.event.bomb is Bomb.DEFUSED:
            text = _("%(who)s finished the job, and won a round.")
            yield point(DECISIVE, _("The bomb defused"), art, "good", text, crew)
        else:
            text = _("%(who)s made the first of the two defusals.")
            yield point(SLIGHT, _("The bomb half defused"), art, "good", text, crew)

    def _of_the_house(self, moment: Moment) -> Iterator[Candidate]:
        point = self._point
        match moment.event:
            case e.Moved(seat, route, "unlock") if route[-1] == self.safe:
                text = _("%(who)s unlocked %(room)s, the safe room.")
                title, room = _("The way out opened"), room_name(self.safe)
                yield point(WEIGHTY, title, "lock-open", "good", text, (seat,), room=room)
            case e.Moved() as move if (shut := room_locked_by(move)) is not None:
                yield from self._of_a_lock(moment.manor, move.seat, shut)
            case e.Counted(int(holder), _ballots, int(chosen)) if chosen != holder:
                text = _("%(who)s won the vote, and took the key from %(whom)s.")
                title, loser = _("A key grabbed"), self.cast(holder)
                yield point(NOTABLE, title, "key", "plain", text, (chosen,), whom=loser)
            case e.Fogged(seats):
                text = _("The fog in the hall poisoned %(who)s again.")
                is_fatal = any(not self.last[s].cured for s in seats if s not in self.traitors)
                weight = WEIGHTY if is_fatal else NOTABLE
                yield point(weight, _("Caught in the fog"), "pawn-poisoned", "bad", text, seats)

    def _of_a_lock(self, manor: Manor, seat: Seat, room: Number) -> Iterator[Candidate]:
        inside = self.cast(*sorted(s for s in manor.occupants(room) if s != seat))
        if room == self.safe:
            weight = DECISIVE if room in self.last.board.locked else WEIGHTY
            title, text = _("The way out locked"), _("%(who)s locked %(room)s, the safe room.")
            if inside:
                text = then(text, _("Already inside: %(whom)s."))
        elif inside:
            weight, title = WEIGHTY, _("Locked in")
            text = _("%(who)s locked %(room)s with %(whom)s inside.")
        else:
            return
        yield self._point(
            weight, title, "lock-shut", "bad", text, (seat,), room=room_name(room), whom=inside
        )
