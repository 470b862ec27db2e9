"""One bot's reading of the table, made afresh from its seat's view.

Only `beliefs` and what rests on it costs much, so a bot with nothing to do never gets that far.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from hashlib import blake2b

from lobby.kit.rules import Seat
from werewolf.bots.beliefs import Beliefs, weigh
from werewolf.bots.clues import STRAYED, SURE, Clue, Record, about, credence
from werewolf.rules import talk
from werewolf.rules.card import CARDS, SEER, VILLAGER, Camp, Role
from werewolf.rules.cards import WOLF_CARDS
from werewolf.rules.events import Said
from werewolf.rules.reasons import Why
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import Phase
from werewolf.rules.views import View


class Mind:
    def __init__(self, view: View, me: Secrets, people: frozenset[Seat] = frozenset()) -> None:
        self.view, self.me, self.people, self.seat = view, me, people, int(view.viewer)
        self.temperament = view.options.cast.temperament(self.seat)
        self.is_easy = view.options.cast.is_easy
        self.is_wolf = me.role in WOLF_CARDS
        self.is_fox = me.card.camp is Camp.FOX
        self.foxes = {s for s, it in me.findings if it in CARDS and CARDS[it].camp is Camp.FOX}
        self.has_floor = view.floor == self.seat
        self.is_dying = view.phase is Phase.LAST_WORDS
        self.living = view.living
        self.others = [seat for seat in self.living if seat != self.seat]
        self.findings = dict(me.findings)
        found = (seat for seat, card in me.findings if card in WOLF_CARDS)
        self.allies = {self.seat, *dict(me.pack), *found} if self.is_wolf else set()

        self.claims = talk.claims(view.talk)
        self.claimed = self.claims.get(self.seat)
        self.today = [said for said in view.talk if said.day == view.day]
        self.said = [said for said in view.talk if said.seat == self.seat]
        self.said_today = [said for said in self.said if said.day == view.day]
        self.reported = {s.target: s.answer for s in self.said if s.do == "report" and s.target}
        # Whom each seat has last spoken against today, or openly voted for.
        aims = {said.seat: said.target for said in self.today if talk.is_hostile(said)}
        aims.update(view.open_ballots if view.phase is Phase.VOTE else ())
        self.aims = {seat: aim for seat, aim in aims.items() if aim and aim in self.living}
        self._salt = f"{view.options.cast.seed} {[seat for seat, _ in me.pack] or self.seat}"

    def noise(self, *about: str | int) -> float:
        """A number from 0 to 1 that is the same whenever it is asked for, and for a whole pack."""
        digest = blake2b(f"{self._salt} {about}".encode(), digest_size=4).digest()
        return int.from_bytes(digest) / 2**32

    @cached_property
    def record(self) -> Record:
        return Record.of(self.view)

    @cached_property
    def beliefs(self) -> Beliefs:
        """A wolf reasons as the good player it pretends to be, which keeps its story straight."""
        own = (*self._own_clues(), *credence(self.record, self.claims, self.temperament.trust))
        return weigh(self.record, own, not self.is_easy)

    @cached_property
    def repute(self) -> dict[Seat, float]:
        """Each seat's chance of being a wolf, as an onlooker would put it."""
        return weigh(self.record, tuple(credence(self.record, self.claims, 0.5)), True).wolf

    def _own_clues(self) -> Iterator[Clue]:
        me = self.me
        card = self.claimed if self.is_wolf else me.role
        yield about(self.seat, 1 / SURE)
        unseen = self.record.passes_for_good if card == SEER else 0
        sure = 1 / STRAYED if self.record.checks_may_stray else SURE
        for seat, answer in (self.reported if self.is_wolf else self.findings).items():
            if answer in WOLF_CARDS:
                yield about(seat, sure, Why.CHECKED_WOLF)
            elif unseen and seat in self.reported:  # the report already counts as a public clue
                yield about(seat, 0.9, Why.CHECKED_GOOD)
            else:
                yield about(seat, unseen or 1 / sure, Why.CHECKED_GOOD)
        if me.card.potions and me.last_target:
            yield about(me.last_target, 0.05, Why.SAVED)
        if card and card != VILLAGER and self.view.board.count(card) == 1:
            rivals = (seat for seat in self.claimants(card) if seat != self.seat)
            yield from (about(rival, 1000, Why.MY_CARD) for rival in rivals)

    def suspicion(self, seat: Seat) -> float:
        return self.beliefs.wolf[seat]

    def claimants(self, card: Role) -> list[Seat]:
        return [seat for seat, claimed in self.claims.items() if claimed == card]

    def rivals(self, seat: Seat) -> list[Seat]:
        """Those who claim the same god's card as this seat, where the board has only one."""
        card = self.claims.get(seat)
        if card is None or card == VILLAGER or self.view.board.count(card) > 1:
            return []
        return [other for other in self.claimants(card) if other != seat]

    def shown(self, seat: Seat) -> Role | None:
        return self.view.seats[seat - 1].card

    def has_vote(self, seat: Seat) -> bool:
        shown = self.shown(seat)
        return seat in self.living and not (shown and CARDS[shown].survives_exile)

    def has_news(self, since: Said) -> bool:
        """Whether a card has been claimed, a check told, or a person heard after this remark."""
        later = self.today[self.today.index(since) + 1 :]
        return any(said.answer or said.seat in self.people for said in later)

    def accusers(self, seat: Seat) -> list[Seat]:
        return [other for other, aim in self.aims.items() if aim == seat]

    @cached_property
    def cornered(self) -> set[Seat]:
        """Those who look like being exiled today."""
        counts = Counter(self.aims.values())
        enough = max(2, min(len(self.living) / 4, 3), *counts.values())
        return set(self.view.pk) or {seat for seat, count in counts.items() if count >= enough}

    @property
    def is_in_peril(self) -> bool:
        """Speaking in turn, it has no second chance, so after the first day one accuser will do."""
        is_now_or_never = self.has_floor and self.view.day > 1 and bool(self.accusers(self.seat))
        return self.seat in self.cornered or self.is_dying or is_now_or_never

    @cached_property
    def plays_for_love(self) -> bool:
        """Whether it takes the lovers, who are not told, for a camp of their own."""
        pair = self.me.lovers
        if not pair or pair[0] not in self.living:
            return False
        if self.is_wolf:
            return not self.allies.issuperset(pair)
        one, other = map(self.suspicion, pair)
        return self.is_fox or abs(one - other) > 0.75

    @cached_property
    def tied_two_wolves(self) -> bool:
        """Whether it is a cupid who takes itself to have joined the wolves' camp."""
        return min(map(self.suspicion, self.me.lovers), default=0) > 0.75
