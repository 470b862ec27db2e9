"""What a player chooses at the gate, and the run that begins with it."""

import unicodedata
from dataclasses import dataclass
from hashlib import sha256

from django.http import QueryDict

from accounts.models import User
from lobby.kit.rules import Refused
from rpgrules.pages.build import whole_number
from tower import editions, services
from tower.models import Run
from tower.progress import climbers, crystals, heirlooms
from tower.progress.models import Reason
from tower.rules import Book, Options
from tower.rules.packs.book import tuned
from tower.rules.results import earnings

LONGEST_SEED = 100
LARGEST_SEED = (1 << services.SEED_BITS) - 1
LARGEST_ID = 2**31 - 1


@dataclass(frozen=True)
class Setup:
    archetype: str = "classic/warrior"
    nightmare: int = 0
    talents: tuple[str, ...] = ()
    heirloom: int | None = None
    seed: int | None = None


def most_talents(book: Book) -> int:
    return tuned(book, Options(), "most_talents", 0, 1, 0)


def read_seed(typed: str) -> int | None:
    """A number stands for itself. Any other words make one, however they are cased or spaced."""
    if len(typed) > LONGEST_SEED:
        raise Refused("bad_seed")
    words = "".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if not words:
        return None
    if not words.isdecimal():
        return int.from_bytes(sha256(words.encode()).digest()) & LARGEST_SEED
    if int(words) > LARGEST_SEED:
        raise Refused("bad_seed")
    return int(words)


def read_setup(book: Book, form: QueryDict) -> Setup:
    archetype, chosen = form.get("class", ""), form.get("heirloom", "")
    nightmare = whole_number(form.get("nightmare", "0"), 0, len(book.nightmare_ids))
    if nightmare is None or archetype not in book.rules.archetypes:
        raise Refused("bad_options")
    heirloom = whole_number(chosen, 1, LARGEST_ID)
    if chosen and heirloom is None:
        raise Refused("no_heirloom")
    talents = tuple(dict.fromkeys(form.getlist("talent")))
    return Setup(archetype, nightmare, talents, heirloom, read_seed(form.get("seed", "")))


def start_run(user: User, setup: Setup, remember: bool = False) -> Run:
    """`remember` keeps the choice of talents."""
    book = editions.current_book()
    if not set(setup.talents) <= crystals.bought(user.pk, Reason.TALENT) & set(book.talents):
        raise Refused("not_owned")
    if len(setup.talents) > most_talents(book):
        raise Refused("too_many_talents")
    piece = None if setup.heirloom is None else heirlooms.owned(user, setup.heirloom).piece
    if piece and not earnings.fits(book, piece, setup.archetype):
        raise Refused("heirloom_misfit")

    def take_along(run: Run) -> None:
        if setup.heirloom is not None:
            heirloom = heirlooms.at_home(user, setup.heirloom)
            heirloom.carried_in = run
            heirloom.save(update_fields=["carried_in"])
        if remember:
            climber = climbers.locked(user)
            climber.talents = list(setup.talents)
            climber.save(update_fields=["talents"])

    options = Options(setup.archetype, setup.nightmare, setup.talents, piece)
    return services.begin(user, options, setup.seed, take_along)
