"""A page for each monster, boss, rune, affix and reaction that the player has met."""

from django.http import Http404, HttpRequest

from tower import rules
from tower.display.names import Names
from tower.progress import wording
from tower.progress.models import Entry, Meeting
from tower.progress.views.pages import Context, progress_page
from tower.rules import Book
from tower.rules.fighting import spawning
from tower.rules.packs import content
from tower.rules.results import earnings
from tower.rules.state import Monster
from tower.rules.world import World


def _met(request: HttpRequest) -> dict[str, Meeting]:
    return {meeting.subject: meeting for meeting in Meeting.objects.filter(user=request.user.pk)}


@progress_page("lore")
def index(request: HttpRequest, names: Names) -> Context:
    met = _met(request)
    chapters = [
        {"id": id, "title": wording.CHAPTERS[id], "pages": pages, "met": len(met.keys() & pages)}
        for id, pages in earnings.pages(names.book).items()
    ]
    return {"chapters": chapters, "met": met}


@progress_page("lore_page")
def page(request: HttpRequest, names: Names, subject: str) -> Context:
    met = _met(request)
    chapters = earnings.pages(names.book)
    chapter = next((id for id, pages in chapters.items() if subject in pages), None)
    if chapter is None or subject not in met:
        raise Http404
    context = {
        "here": "lore",
        "subject": subject,
        "chapter": chapter,
        "chapter_title": wording.CHAPTERS[chapter],
        "meeting": met[subject],
        "met": met,
        "pages": chapters[chapter],
        "deaths": Entry.objects.filter(user=request.user.pk, cause=subject).count(),
    }
    return context | _details(names.book, subject, met)


def _details(book: Book, subject: str, met: dict[str, Meeting]) -> Context:
    term = book.terms[subject]
    if isinstance(term, content.Species):
        lairs = (n for n, floor in enumerate(book.floors.values(), 1) if floor.boss == term.id)
        floor = next(lairs, term.floor)
        return {"species": term, "floor": floor, "specimen": _sample_monster(book, subject, floor)}
    if isinstance(term, content.Reaction):
        return {"pair": term.pair}
    if not isinstance(term, content.Perk):
        return {}
    partners = [
        id
        for id, other in (book.runes | book.affixes).items()
        if id in met and id != subject and _work_together(term, other)
    ]
    return {"partners": partners, "gear_kind": wording.GEAR_KINDS.get(getattr(term, "kind", ""))}


def _sample_monster(book: Book, kind: str, floor: int) -> Monster:
    """As the rules would make it, with no nightmare."""
    run = rules.start(book, rules.Options(next(iter(book.rules.archetypes))), 0, 0).run
    run.floor = floor
    return spawning.spawn(World(book, run), kind, run.hero.cell)


def _work_together(one: content.Perk, other: content.Perk) -> bool:
    return bool(set(one.gives) & set(other.wants) or set(one.wants) & set(other.gives))
