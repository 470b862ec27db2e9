"""Whom a bot wants out and whom it stands by: its beliefs, bent by the table and its own aims."""

from collections.abc import Sequence

from lobby.kit.rules import Seat
from werewolf.bots import bluffs
from werewolf.bots.mind import Mind
from werewolf.rules.card import SEER, Camp
from werewolf.rules.state import Phase
from werewolf.rules.talk import is_hostile

NEVER = -10
# All of these are added to a seat's chance of being a wolf.
A_VOICE, ALL_VOICES = 0.04, 0.25  # votes must unite
KEEPING_ITS_WORD = 0.1
TAKING_SIDES = 0.3
NAMED = 0.08  # at the ballot, since a vote for a seat that nobody has named is wasted
NOISE, EASY_NOISE = 0.02, 0.45


def suspect(mind: Mind, among: Sequence[Seat] = ()) -> Seat:
    """Whom it wants voted out."""
    seats = among or [seat for seat in mind.view.pk if seat != mind.seat] or mind.others
    if rushed := _rush(mind, seats):
        return rushed
    enmity = {seat: _enmity(mind, seat) for seat in seats}
    sway = EASY_NOISE if mind.is_easy else NOISE
    least = max(enmity.values()) - sway
    close = (seat for seat in seats if enmity[seat] >= least)
    return max(close, key=lambda it: enmity[it] + sway * mind.noise("dislike", mind.view.day, it))


def ballot(mind: Mind, among: Sequence[Seat]) -> Seat:
    """It votes as it said it would, unless nobody joined it or there has been news since."""
    word = next(filter(is_hostile, reversed(mind.said_today)), None)
    if word and word.target and word.target in among and len(mind.accusers(word.target)) > 1:
        return suspect(mind, among) if mind.has_news(since=word) else word.target
    return suspect(mind, among)


def friend(mind: Mind, among: Sequence[Seat] = ()) -> Seat:
    def warmth(seat: Seat) -> float:
        # A wolf who is going down keeps its distance, or it would drag the pack along.
        is_doomed = mind.seat in mind.cornered or mind.is_dying
        ties = 2 * (seat in mind.me.lovers) + (seat in mind.allies) * (-0.4 if is_doomed else 0.4)
        seer = 0.3 * (mind.claims.get(seat) == SEER)
        return ties + seer - mind.suspicion(seat) + NOISE * mind.noise("like", seat)

    return max(among or mind.others, key=warmth)


def _enmity(mind: Mind, seat: Seat) -> float:
    if seat in mind.me.lovers:
        return NEVER
    score = mind.suspicion(seat) + _interest(mind, seat)
    if accusers := mind.accusers(seat):
        score += min(A_VOICE * sum(_voice(mind, speaker) for speaker in accusers), ALL_VOICES)
        score += KEEPING_ITS_WORD * (mind.seat in accusers)
        score += NAMED * (mind.view.phase is Phase.VOTE)
    return score


def _voice(mind: Mind, speaker: Seat) -> float:
    """People count for more, so that talking to a table of bots is worth it."""
    if speaker == mind.seat:
        return 0
    weight = (3 if speaker in mind.people else 1) * (2 if speaker == mind.view.sheriff else 1)
    if mind.is_wolf:
        return weight * (2 if speaker in mind.allies else 1)
    return weight * (1 - mind.suspicion(speaker)) * (0.5 + mind.temperament.trust)


def _interest(mind: Mind, seat: Seat) -> float:
    """What its own card adds to the evidence."""
    if mind.is_fox:  # only a seer can find it, and a crowd hides it
        return 0.4 * (mind.claims.get(seat) == SEER) + 0.1 * len(mind.accusers(seat))
    if seat in mind.allies:
        if mind.plays_for_love:
            return 0.2  # the rest of the pack could knife its lover
        return 0 if _gives_up(mind, seat) else -1
    if mind.tied_two_wolves:
        return 1 - 2 * mind.suspicion(seat)
    if any(_backs(mind, rival) for rival in mind.rivals(seat)):
        return TAKING_SIDES
    return 0.5 * (seat in mind.foxes)


def _backs(mind: Mind, claimant: Seat) -> bool:
    """A wolf takes its teammate's side in a quarrel over a card, since to look away is a tell."""
    is_a_teammate = claimant in mind.allies and claimant in mind.others
    return is_a_teammate and not mind.plays_for_love and not _gives_up(mind, claimant)


def _gives_up(mind: Mind, ally: Seat) -> bool:
    """A wolf who is lost anyway is worth more as proof of another's innocence."""
    checks = [(said.seat, said.target) for said in mind.view.talk if said.answer == "wolf"]
    if (mind.seat, ally) in checks or (ally, mind.seat) in checks:
        return True  # the two must play out their quarrel
    if mind.me.card.seen_as is Camp.GOOD and mind.temperament.boldness <= 0.5:
        return True  # only its votes can give it away, so it votes as a good player would
    if mind.view.phase is Phase.DAY and bluffs.about_to_pose(mind) == ally:
        return False
    looks_bad = mind.suspicion(ally) > 0.9 - 0.15 * mind.temperament.boldness
    if ally in mind.cornered:
        return looks_bad or len(mind.accusers(ally)) >= len(mind.others) / 2
    return looks_bad and bool(mind.rivals(ally))


def _rush(mind: Mind, seats: Sequence[Seat]) -> Seat | None:
    """A pack that holds half of the votes stops hiding, and all vote with the first to speak."""
    pack = [seat for seat, _card in mind.me.pack if seat in mind.living]
    if not pack or 2 * len(pack) < sum(map(mind.has_vote, mind.living)) or mind.plays_for_love:
        return None
    prey = [seat for seat in seats if seat not in mind.allies and mind.has_vote(seat)]
    leaders = [seat for seat, aim in mind.aims.items() if seat in pack and aim in prey]
    if leaders:
        return mind.aims[max(leaders, key=mind.people.__contains__)]
    return max(prey, key=mind.repute.__getitem__, default=None)
