"""A finished game: everyone's fate, then its nights, votes and days in order."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec.structs import replace

from lobby.games import Story
from lobby.kit.rules import Seat
from werewolf.display import wording
from werewolf.recap import actions, votes
from werewolf.recap.content import Fate, Note, Overview, Recap, Section
from werewolf.recap.people import People
from werewolf.rules import events as e
from werewolf.rules.card import CARDS, EXILE
from werewolf.rules.views import View


class Round:
    """A night and its day."""

    def __init__(self, events: Sequence[e.Event], number: int, cast: People) -> None:
        self.events, self.cast = events, cast
        self.night_name = _("Night %(day)d") % {"day": number}
        self.day_name = _("Day %(day)d") % {"day": number}
        self.dawn = next(event for event in events if isinstance(event, e.DayBroke))
        self.deaths = [event for event in events if isinstance(event, e.Died)]

    def times_of_death(self) -> dict[Seat, str]:
        return {
            death.seat: self.night_name if death.seat in self.dawn.dead else self.day_name
            for death in self.deaths
        }

    def sections(self) -> list[Section]:
        return [self._night(), *self._election(), *self._day()]

    def _night(self) -> Section:
        verb = pgettext("deed", "At dawn")
        fallen = (
            actions.death(d, verb, self.cast) for d in self.deaths if d.seat in self.dawn.dead
        )
        rows = (*actions.by_night(self.events, self.cast), *fallen)
        closing = () if self.dawn.dead else self.cast.tell(self.dawn)
        return Section("night", self.night_name, actions.columns(), actions=rows, closing=closing)

    def _election(self) -> Iterator[Section]:
        news: tuple[Note, ...] = ()
        for index, event in enumerate(self.events[: self.events.index(self.dawn)]):
            if isinstance(event, e.SignupClosed | e.Withdrew):
                news += self.cast.tell(event)
            elif isinstance(event, e.Counted):
                yield replace(self._vote(index, event), opening=news)
                news = ()
            elif isinstance(event, e.Elected) and news:
                yield replace(self._vote(index, None), opening=news, closing=self.cast.tell(event))

    def _day(self) -> list[Section]:
        told: list[Section] = []
        # Dawn's own deaths follow it at once, and are told with the night.
        morning = self.events.index(self.dawn) + 1 + len(self.dawn.dead)
        for index, event in enumerate(self.events[morning:], morning):
            match event:
                case e.Counted():
                    told.append(self._vote(index, event))
                case e.Died(cause=cause) if cause == EXILE:
                    told[-1] = replace(told[-1], closing=self.cast.tell(event))
                case e.Revealed(role=role) if CARDS[role].survives_exile:
                    told[-1] = replace(told[-1], closing=told[-1].closing + self.cast.tell(event))
                case _ if action := actions.by_day(event, self.cast):
                    if not told or told[-1].mood != "day":
                        title = _("%(day)s · Events") % {"day": self.day_name}
                        told.append(Section("day", title, actions.columns()))
                    told[-1] = replace(told[-1], actions=(*told[-1].actions, action))
        return told

    def _vote(self, index: int, count: e.Counted | None) -> Section:
        return votes.section(votes.title(self.events[:index]), count, self.cast)


def recap(story: Story) -> Recap:
    cast = People(story.faces, tuple(seen.card for seen in story.final_view.seats))
    nights: list[list[e.Event]] = []
    for event in story.events:
        if isinstance(event, e.NightFell):
            nights.append([])
        nights[-1].append(event)
    rounds = [Round(events, number, cast) for number, events in enumerate(nights, 1)]
    sections = tuple(section for each in rounds for section in each.sections())
    return Recap(_("Game recap"), _overview(story, rounds, cast), sections)


def _overview(story: Story, rounds: list[Round], cast: People) -> Overview:
    view: View = story.final_view
    winner = story.events[-1].winner
    died = {seat: when for each in rounds for seat, when in each.times_of_death().items()}
    sheriffs = {event.seat for event in story.events if isinstance(event, e.Elected)}
    sheriffs |= {event.heir for event in story.events if isinstance(event, e.BadgePassed)}
    fates = []
    for seat, seen in enumerate(view.seats, 1):
        camp = str(seen.camp)
        honours = {
            Note("heart", _("Lover")): seat in view.lovers,
            Note("badge", _("Sheriff")): seat in sheriffs,
        }
        fates.append(
            Fate(
                person=cast[seat],
                camp=camp,
                camp_name=str(wording.CAMPS[camp]),
                alive=seen.alive,
                end=str(wording.CAUSES[seen.cause]) if seen.cause else _("Survived"),
                when=died.get(seat, ""),
                won=camp == winner,
                honours=tuple(honour for honour, held in honours.items() if held),
            )
        )
    figures = {"players": len(fates), "day": view.day, "alive": len(view.living)}
    return Overview(
        title=_("Cards and fates"),
        winner=winner,
        ending=str(wording.ENDINGS[winner]),
        summary=_("%(players)d players · ended on day %(day)d · %(alive)d survived") % figures,
        won=_("Won"),
        columns=(
            pgettext("column", "Player"),
            pgettext("column", "Final camp"),
            pgettext("column", "Fate"),
        ),
        fates=tuple(fates),
    )
