"""Events as sentences, in the reader's language."""

from typing import Any

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from lobby.display.tags import everyone, sentence, who
from lobby.games import Face, Fragment
from lobby.kit.rules import Seat
from werewolf.display import roles, talk, wording
from werewolf.rules import events as e
from werewolf.rules.card import CARDS, HEARTBREAK
from werewolf.rules.cards import ACTIONS

ICONS = {"kill": "knife", "report": "eye", "accuse": "point", "vouch": "shield", "intend": "ballot"}
ICONS |= {do: action.icon for do, action in ACTIONS.items()}
ACTS = {
    "kill": _("%(who)s picks %(whom)s for the knife."),
    "pass": _("%(who)s does nothing tonight."),
    **{do: wording.lazy(action.log) for do, action in ACTIONS.items() if action.log},
}
VERDICTS = {
    "exiled": _("The vote goes against %(who)s."),
    "elected": _("%(who)s wins the election."),
    "tied": _("A tie between %(who)s. They speak, then comes a second vote."),
    "tied_again": _("Tied again, so nobody is chosen."),
    "abstained": _("Abstentions match or beat every vote, so nobody is exiled."),
    "no_votes": _("Nobody received a vote."),
}
Line = tuple[str, SafeString]  # an icon and a sentence
Named = Seat | tuple[Seat, ...] | None


class LogLine(Struct, frozen=True):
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

    def _say(
        self, icon: str, text: Any, who: Named = None, whom: Named = None, **parts: Any
    ) -> list[Line]:
        for name, seats in (("who", who), ("whom", whom)):
            parts[name] = self.all((seats,) if isinstance(seats, int) else seats or ())
        return [(icon, sentence(text, **parts))]

    @property
    def sentences(self) -> list[Line]:
        say = self._say
        match self.event:
            case e.Acted(seat, do, targets):
                return say(ICONS.get(do, "moon"), ACTS[do], seat, targets)
            case e.Learned(seat, role, target, found):
                text = _("%(who)s learns about %(whom)s: %(answer)s.")
                answer = wording.answer(found, CARDS[role].learns_cards)
                return say("eye", text, seat, target, answer=answer)
            case e.LastCall(seconds):
                text = _("Last call: dawn comes in %(seconds)s seconds.")
                return say("clock", text, seconds=seconds)
            case e.KnifeLocked(None):
                return say("knife", _("There is no knife tonight."))
            case e.KnifeLocked(target):
                return say("knife", _("The knife is set on %(who)s."), target)
            case e.Linked((first, second)):
                text = _("%(first)s and %(second)s are lovers.")
                return say("heart", text, first=self.who(first), second=self.who(second))
            case e.DayBroke(dead=()):
                return say("spark", _("A peaceful night: nobody died."))
            case e.DayBroke(_day, dead, heartbroken):
                grief = (say("heart", wording.DEATHS[HEARTBREAK], seat)[0] for seat in heartbroken)
                return [*say("skull", _("Found dead at dawn: %(who)s."), dead), *grief]
            case e.Died(seat, cause):
                return say("skull", wording.DEATHS[cause], seat)
            case e.Revealed(seat, role):
                own = CARDS[role].survives_exile
                text = wording.lazy(own) if own else _("%(who)s shows their card: %(role)s.")
                return say("eye", text, seat, role=roles.NAMES[role])
            case e.Armed(seat):
                return say("point", _("%(who)s draws a gun, and shows no card."), seat)
            case e.Said(seat=seat, do=do) as said:
                words = talk.words(said, self.faces)
                return say(ICONS.get(do, "speech"), _("%(who)s: “%(words)s”"), seat, words=words)
            case e.Accused(seat, target):
                return say("point", _("%(who)s accuses %(whom)s."), seat, target)
            case e.Duelled(seat, target, True):
                return say("swords", _("%(who)s duels %(whom)s, who is a wolf."), seat, target)
            case e.Duelled(seat, target):
                return say("swords", _("%(who)s duels %(whom)s, who is no wolf."), seat, target)
            case e.Shot(seat, target):
                text = _("%(who)s takes aim at %(whom)s.") if target else _("%(who)s holds fire.")
                return say("point", text, seat, target)
            case e.Voted(seat, target):
                text = _("%(who)s votes for %(whom)s.") if target else _("%(who)s abstains.")
                return say("ballot", text, seat, target)
            case e.Counted(verdict, seats):
                return say("ballot", VERDICTS[verdict], seats)
            case e.SignupClosed(()):
                return say("badge", _("Nobody runs for sheriff."))
            case e.SignupClosed(candidates):
                return say("badge", _("Running for sheriff: %(who)s."), candidates)
            case e.Withdrew(seat):
                return say("badge", _("%(who)s withdraws."), seat)
            case e.Elected(sheriff):
                text = _("%(who)s is the sheriff.") if sheriff else _("This game has no sheriff.")
                return say("badge", text, sheriff)
            case e.BadgePassed(seat, None):
                return say("badge", _("%(who)s tears up the badge."), seat)
            case e.BadgePassed(seat, heir):
                return say("badge", _("%(who)s hands the badge to %(whom)s."), seat, heir)
            case e.Ended(winner):
                text = _("The game is over. %(ending)s.")
                return say("trophy", text, ending=wording.ENDINGS[winner])
        return []


def line(event: e.Event, faces: tuple[Face, ...]) -> Fragment:
    return Fragment("werewolf/line.html", LogLine(event, faces))
