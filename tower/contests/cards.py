"""A result card: how far a first attempt got. It tells nothing of what the floors hold."""

from django.utils.formats import date_format
from django.utils.translation import get_language, ngettext, pgettext
from django.utils.translation import gettext as _

from accounts import site
from pictures import store
from tower import rules
from tower.contests import card_picture
from tower.contests.card_picture import ResultCard
from tower.contests.display import Challenge
from tower.contests.models import Attempt, Entry
from tower.display import art
from tower.rules.packs.book import tuned

CLIMBED, AHEAD = "🟧", "⬛"


def card_of(attempt: Attempt) -> ResultCard:
    """Its place comes once the day is settled, so that a shared picture is never wrong."""
    result, challenge = attempt.run.result, Challenge.of(attempt.daily)
    place = Entry.objects.filter(run=attempt.run_id).values_list("place", flat=True).first()
    floor = _("Floor %(floor)s") % {"floor": result.floor}
    reached = floor if result.floor else challenge.names.of("camp")
    ending = pgettext("tower", "Victory") if result.ending == "victory" else reached
    streak = ngettext("%(days)s day in a row", "%(days)s days in a row", attempt.streak)
    badges = [
        _("Number %(place)s") % {"place": place} if place else "",
        streak % {"days": attempt.streak} if attempt.streak > 1 else "",
        "" if attempt.is_ranked else pgettext("daily", "Unranked"),
    ]
    return ResultCard(
        hall=site.name(),
        heading=f"{_('Daily challenge')} · {date_format(challenge.day)}",
        title=challenge.title,
        terms=" · ".join(challenge.terms),
        emblems=tuple(filter(None, map(art.path, challenge.mutators))),
        name=attempt.user.name,
        hero=art.path(result.archetype, "wanderer"),
        outcome=f"{challenge.names.of(result.archetype)} · {ending}",
        score=f"{result.score:,}",
        score_label=_("Score"),
        floor=result.floor,
        floors=tuned(challenge.names.book, rules.Options(), "floors", 1, 1, 0),
        badges=tuple(filter(None, badges)),
    )


def summary_of(card: ResultCard) -> str:
    return " · ".join([card.outcome, f"{card.score_label} {card.score}", *card.badges])


def text_of(card: ResultCard, link: str) -> str:
    ladder = CLIMBED * card.floor + AHEAD * (card.floors - card.floor)
    return f"{card.hall} {card.heading} · {card.title} {ladder} {summary_of(card)} {link}"


def picture_of(attempt: Attempt) -> bytes | None:
    """In the active language."""
    return store.picture(
        attempt.run, "card", get_language() or "", card_picture.draw, card_of(attempt)
    )
