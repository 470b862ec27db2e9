"""One bot's reading of the table, made afresh from its seat's view."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from hashlib import blake2b

from lobby.kit.rules import Seat
from werewolf.bots import clues
from werewolf.bots.beliefs import Beliefs, Reason, weigh
from werewolf.bots.clues import SURE, Clue, about
from werewolf.rules import talk
from werewolf.rules.cards import WOLF_CARDS, Role
from werewolf.rules.reasons import Why
from werewolf.rules.views import Secrets, View

TELL_MY_CARD = frozenset({Why.CHECKED_WOLF, Why.CHECKED_GOOD, Why.SAVED, Why.MY_CARD})
ABOUT_ME = {
    Why.BAD_REPORT: Why.CALLED_ME_WOLF,
    Why.RIVAL_CLAIM: Why.MY_CARD,
    Why.ATTACKED: Why.ATTACKED_ME,
    Why.REPORTED: Why.CHECKED_WOLF,
}


class Mind:
    def __init__(self, view: View, me: Secrets, people: frozenset[Seat] = frozenset()) -> None:
        self.view, self.me, self.people, self.seat = view, me, people, int(view.viewer)
        self.temperament = view.options.cast.temperament(self.seat)
        self.is_easy = view.options.cast.is_easy
        self.is_wolf = me.role in WOLF_CARDS
        self.living = view.living
        self.others = [seat for seat in self.living if seat != self.seat]
        self.claims = talk.claims(view.talk)
        self.claimed = self.claims.get(self.seat)
        self.said = [said for said in view.talk if said.seat == self.seat]
        self.said_today = [said for said in self.said if said.day == view.day]
        self.reported = {s.target: s.answer for s in self.said if s.do == "report" and s.target}
        self.wolves = sum(card in WOLF_CARDS for card in view.board)
        found = (seat for seat, card in me.findings if card in WOLF_CARDS)
        self.allies = {self.seat, *dict(me.pack), *found} if self.is_wolf else set()

    def whim(self, *about: object) -> float:
        """A number from 0 to 1 that is the same whenever it is asked for, and for a whole pack."""
        view = self.view
        key = (view.options.cast.seed, self.me.pack or (self.seat, self.me.role), about)
        return int.from_bytes(blake2b(repr(key).encode(), digest_size=4).digest()) / 2**32

    @cached_property
    def beliefs(self) -> Beliefs:
        """A wolf reasons as the good player it pretends to be, which keeps its story straight."""
        view = self.view
        heard = clues.public(view, self.temperament.trust, reads_votes=not self.is_easy)
        return weigh((*self._own_clues(), *heard), len(view.seats), self.wolves, tuple(self.living))

    def _own_clues(self) -> Iterator[Clue]:
        me = self.me
        card = self.claimed if self.is_wolf else me.role
        yield about(self.seat, 1 / SURE)
        unseen = clues.passes_for_good(self.view) if card is Role.SEER else 0
        for seat, answer in self.reported.items() if self.is_wolf else me.findings:
            if answer == "wolf":
                yield about(seat, SURE, Why.CHECKED_WOLF)
            else:  # a check that has been reported counts among the public clues
                told = unseen and seat in self.reported
                yield about(seat, 0.9 if told else unseen or 1 / SURE, Why.CHECKED_GOOD)
        if me.role is Role.WITCH and me.last_target:
            yield about(me.last_target, 0.05, Why.SAVED)
        if card and self.view.board.count(card) == 1 and card is not Role.VILLAGER:
            rivals = (s for s, it in self.claims.items() if it is card and s != self.seat)
            yield from (about(rival, 1000, Why.MY_CARD) for rival in rivals)

    def suspicion(self, seat: Seat) -> float:
        return self.beliefs.wolf[seat]

    def credit(self, seat: Seat, card: Role) -> float:
        """The chance that a seat holds a good card that it has claimed or shown."""
        if self.view.seats[seat - 1].card is card:
            return 1
        if self.claims.get(seat) is not card or seat in self.allies:
            return 0
        return 1 if self.is_wolf else 1 - self.suspicion(seat)

    @cached_property
    def aims(self) -> dict[Seat, Seat]:
        """Whom each seat has last spoken against today."""
        today = (said for said in self.view.talk if said.day == self.view.day)
        hostile = (s for s in today if s.do in ("accuse", "intend") or s.answer == "wolf")
        return {said.seat: said.target for said in hostile if said.target in self.living}

    def is_cornered(self, seat: Seat) -> bool:
        counts = Counter(self.aims.values())
        return counts[seat] >= max(2, len(self.living) / 4, *counts.values())

    def _voice(self, speaker: Seat) -> float:
        """People count for more, so that talking to a table of bots is worth it."""
        weight = 3 if speaker in self.people else 1
        if self.is_wolf:
            return weight * (2 if speaker in self.allies else 1)
        return weight * (1 - self.suspicion(speaker)) * (0.5 + self.temperament.trust)

    def enmity(self, seat: Seat) -> float:
        """How much it wants a seat voted out: on the evidence, and because votes must unite."""
        if seat == self.seat or seat in self.me.lovers:
            return -10
        voices = (it for it, aim in self.aims.items() if aim == seat and it != self.seat)
        score = self.suspicion(seat) + min(0.04 * sum(map(self._voice, voices)), 0.25)
        score += self.whim("dislike", self.view.day, seat) * (0.45 if self.is_easy else 0.02)
        if self.aims.get(self.seat) == seat:
            score += 0.06
        if seat in self.allies and not self._gives_up(seat):
            score -= 1
        return score

    def _gives_up(self, ally: Seat) -> bool:
        """A wolf who is lost anyway is worth more as proof of another's innocence."""
        if self.reported.get(ally) == "wolf":
            return True
        against = sum(aim == ally for aim in self.aims.values())
        looks_bad = self.suspicion(ally) > 0.9 - 0.15 * self.temperament.boldness
        return self.is_cornered(ally) and (looks_bad or against >= (len(self.living) - 1) / 2)

    def suspect(self, among: Iterable[Seat] | None = None) -> Seat:
        return max(among or self.others, key=self.enmity)

    def friend(self, among: Iterable[Seat] | None = None) -> Seat:
        def warmth(seat: Seat) -> float:
            ties = 2 * (seat in self.me.lovers) + 0.4 * (seat in self.allies)
            seer = 0.3 * (self.claims.get(seat) is Role.SEER)
            return ties + seer - self.suspicion(seat) + 0.02 * self.whim("like", seat)

        return max(among or self.others, key=warmth)

    def reason(self, seat: Seat, against: bool = True) -> Reason:
        """Why it thinks so of a seat, secrets and all."""
        if found := self.beliefs.reason(seat, against):
            rival = self.view.seats[found.about - 1] if found.about else None
            if found.why is Why.RIVAL_CLAIM and rival and not (rival.alive or rival.cause):
                return Reason(Why.RIVAL_DIED, found.about)
            if found.about != self.seat:
                return found
            if found.why in ABOUT_ME:
                return Reason(ABOUT_ME[found.why])
        leaders = [it for it, aim in self.aims.items() if aim == seat and it != self.seat]
        if against and leaders and self.suspicion(leader := self.friend(leaders)) < 0.5:
            return Reason(Why.FOLLOWING, leader)
        cleared = sum(self.suspicion(other) < 0.2 for other in self.others)
        return Reason(
            Why.OTHERS_CLEARED if against and cleared * 3 >= len(self.others) else Why.HUNCH
        )

    def public_reason(self, seat: Seat, against: bool = True) -> Reason:
        reason = self.reason(seat, against)
        hides = reason.why in TELL_MY_CARD and self.claimed in (None, Role.VILLAGER)
        return Reason(Why.HUNCH) if hides else reason
