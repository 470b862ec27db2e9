"""Events as sentences, in the reader's language."""

from typing import Any

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec import Struct

from lobby.games import Face, Fragment
from lobby.kit.rules import Seat
from lobby.tags import everyone, sentence, who
from werewolf.display import roles, talk, wording
from werewolf.rules import events as e
from werewolf.rules.cards import Cause, Role

ICONS = {
    "kill": "knife",
    "guard": "shield",
    "save": "potion",
    "poison": "potion",
    "charm": "heart",
    "hunt": "swords",
    "report": "eye",
    "accuse": "point",
    "vouch": "shield",
    "intend": "ballot",
}


class Telling(Struct, frozen=True):
    event: e.Event
    faces: tuple[Face, ...]

    def who(self, seat: Seat) -> SafeString:
        return who(self.faces[seat - 1])

    def all(self, seats: tuple[Seat, ...]) -> SafeString:
        return everyone(self.faces[seat - 1] for seat in seats)

    def voters(self, seats: tuple[Seat, ...]) -> SafeString:
        return format_html_join(" ", "{}", ((self.who(seat),) for seat in seats))

    @property
    def heading(self) -> tuple[str, str] | None:
        """The log is split where night falls and where day breaks."""
        match self.event:
            case e.NightFell(day):
                return "moon", _("Night %(day)d") % {"day": day}
            case e.DayBroke(day):
                return "sun", _("Day %(day)d") % {"day": day}
        return None

    @property
    def is_remark(self) -> bool:
        return isinstance(self.event, e.Said | e.Accused)

    @property
    def is_claim(self) -> bool:
        return isinstance(self.event, e.Said) and self.event.do in ("claim", "report")

    @property
    def sentences(self) -> list[tuple[str, SafeString]]:
        return [(icon, sentence(text, **parts)) for icon, text, parts in self._tell()]

    @property
    def tally(self) -> list[tuple[Any, str, SafeString]]:
        """A count's rows: for whom, with what weight, and from whom."""
        if not isinstance(count := self.event, e.Counted):
            return []
        voters: dict[Seat | None, tuple[Seat, ...]] = {}
        for voter, target in count.ballots:
            voters[target] = (*voters.get(target, ()), voter)
        weights = {t: len(seats) + 0.5 * (count.sheriff in seats) for t, seats in voters.items()}
        ranked = sorted(voters, key=lambda target: (target is None, -weights[target], target))
        rows = [
            (self.who(t) if t else _("Abstained"), f"{weights[t]:g}", self.voters(voters[t]))
            for t in ranked
        ]
        others = ((_("Did not vote"), count.silent), (_("Struck out"), count.void))
        return rows + [(label, "", self.voters(seats)) for label, seats in others if seats]

    def _tell(self) -> list[tuple[str, Any, dict[str, Any]]]:
        match self.event:
            case e.Acted(seat, do, targets):
                return [
                    (
                        ICONS.get(do, "moon"),
                        _deeds()[do],
                        {"who": self.who(seat), "whom": self.all(targets)},
                    )
                ]
            case e.Learned(seat, role, target, answer):
                names = roles.NAMES if role is Role.GARGOYLE else wording.ANSWERS
                text = _("%(who)s learns about %(whom)s: %(answer)s.")
                return [
                    (
                        "eye",
                        text,
                        {"who": self.who(seat), "whom": self.who(target), "answer": names[answer]},
                    )
                ]
            case e.LastCall(seconds):
                text = _("Last call: dawn comes in %(seconds)s seconds.")
                return [("clock", text, {"seconds": seconds})]
            case e.KnifeLocked(target):
                text = (
                    _("The knife is set on %(who)s.") if target else _("There is no knife tonight.")
                )
                return [("knife", text, {"who": self.who(target) if target else ""})]
            case e.Linked(lovers):
                text = _("%(first)s and %(second)s are lovers.")
                return [
                    ("heart", text, {"first": self.who(lovers[0]), "second": self.who(lovers[1])})
                ]
            case e.DayBroke(_day, dead, heartbroken):
                if not dead:
                    return [("spark", _("A peaceful night: nobody died."), {})]
                grief = [
                    ("heart", _deaths()[Cause.HEARTBREAK], {"who": self.who(s)})
                    for s in heartbroken
                ]
                return [
                    ("skull", _("Found dead at dawn: %(who)s."), {"who": self.all(dead)}),
                    *grief,
                ]
            case e.Died(seat, cause):
                return [("skull", _deaths()[cause], {"who": self.who(seat)})]
            case e.Revealed(seat, role):
                text = (
                    _("%(who)s shows the idiot’s card and lives, but has no vote any more.")
                    if role is Role.IDIOT
                    else _("%(who)s shows their card: %(role)s.")
                )
                return [("eye", text, {"who": self.who(seat), "role": roles.NAMES[role]})]
            case e.Said() as said:
                parts = {"who": self.who(said.seat), "words": talk.words(said, self.faces)}
                return [(ICONS.get(said.do, "speech"), _("%(who)s: “%(words)s”"), parts)]
            case e.Accused(seat, target):
                return [
                    (
                        "point",
                        _("%(who)s accuses %(whom)s."),
                        {"who": self.who(seat), "whom": self.who(target)},
                    )
                ]
            case e.Duelled(seat, target, won):
                text = (
                    _("%(who)s duels %(whom)s, who is a wolf.")
                    if won
                    else _("%(who)s duels %(whom)s, who is no wolf.")
                )
                return [("swords", text, {"who": self.who(seat), "whom": self.who(target)})]
            case e.Shot(seat, target):
                text = _("%(who)s takes aim at %(whom)s.") if target else _("%(who)s holds fire.")
                return [
                    (
                        "point",
                        text,
                        {"who": self.who(seat), "whom": self.who(target) if target else ""},
                    )
                ]
            case e.Voted(seat, target):
                text = _("%(who)s votes for %(whom)s.") if target else _("%(who)s abstains.")
                return [
                    (
                        "ballot",
                        text,
                        {"who": self.who(seat), "whom": self.who(target) if target else ""},
                    )
                ]
            case e.Counted(verdict, seats):
                return [("ballot", _verdicts()[verdict], {"who": self.all(seats)})]
            case e.SignupClosed(candidates):
                text = (
                    _("Running for sheriff: %(who)s.")
                    if candidates
                    else _("Nobody runs for sheriff.")
                )
                return [("badge", text, {"who": self.all(candidates)})]
            case e.Withdrew(seat):
                return [("badge", _("%(who)s withdraws."), {"who": self.who(seat)})]
            case e.Elected(seat):
                text = _("%(who)s is the sheriff.") if seat else _("This game has no sheriff.")
                return [("badge", text, {"who": self.who(seat) if seat else ""})]
            case e.BadgePassed(seat, heir):
                text = (
                    _("%(who)s hands the badge to %(whom)s.")
                    if heir
                    else _("%(who)s tears up the badge.")
                )
                return [
                    ("badge", text, {"who": self.who(seat), "whom": self.who(heir) if heir else ""})
                ]
            case e.Ended(winner):
                return [
                    (
                        "trophy",
                        _("The game is over. %(ending)s."),
                        {"ending": wording.ENDINGS[winner]},
                    )
                ]
        return []


def line(event: e.Event, faces: tuple[Face, ...]) -> Fragment:
    return Fragment("werewolf/line.html", Telling(event, faces))


def _deeds() -> dict[str, str]:
    return {
        "kill": _("%(who)s picks %(whom)s for the knife."),
        "guard": _("%(who)s guards %(whom)s."),
        "save": _("%(who)s uses the antidote."),
        "poison": _("%(who)s poisons %(whom)s."),
        "charm": _("%(who)s charms %(whom)s."),
        "hunt": _("%(who)s hunts %(whom)s."),
        "dream": _("%(who)s puts %(whom)s to sleep."),
        "pass": _("%(who)s does nothing tonight."),
    }


def _deaths() -> dict[Cause, str]:
    return {
        Cause.CHECKED: _("%(who)s dies of the seer’s check."),
        Cause.DREAM: _("%(who)s never wakes from the dream."),
        Cause.POISON: _("%(who)s dies of poison."),
        Cause.HUNT: _("%(who)s is hunted down."),
        Cause.BACKLASH: _("%(who)s dies for hunting the wrong player."),
        Cause.KNIFE: _("%(who)s dies by the knife."),
        Cause.CHARM: _("%(who)s was charmed, and follows the beauty."),
        Cause.HEARTBREAK: _("%(who)s dies of heartbreak."),
        Cause.EXILE: _("%(who)s is exiled."),
        Cause.SHOT: _("%(who)s is shot by the hunter."),
        Cause.WOLF_SHOT: _("%(who)s is shot by the white wolf."),
        Cause.EXPLODE: _("%(who)s explodes. There is no vote today."),
        Cause.DUEL: _("%(who)s falls in the duel."),
    }


def _verdicts() -> dict[str, str]:
    return {
        "exiled": _("The vote goes against %(who)s."),
        "elected": _("%(who)s wins the election."),
        "tied": _("A tie between %(who)s. They speak, then comes a second vote."),
        "tied_again": _("Tied again, so nobody is chosen."),
        "abstained": _("Abstentions match or beat every vote, so nobody is exiled."),
        "no_votes": _("Nobody received a vote."),
    }
