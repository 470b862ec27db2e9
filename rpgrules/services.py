"""Every change to the hall's packs. None can leave an enabled pack unable to load."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256

from django.db import transaction
from django.db.models import Max

from rpgrules import checking, shelf
from rpgrules.engine import PackError, Problem, Refused, Rules, classic
from rpgrules.engine.errors import Place
from rpgrules.engine.packs import files
from rpgrules.engine.packs.order import id_of
from rpgrules.engine.words import _
from rpgrules.models import Pack


def upload(saved: bytes, filename: str) -> Pack:
    """Stores a pack that would load now, without enabling it. Raises PackError otherwise."""
    file = files.read(saved, filename)
    if (id := id_of(file)) in (pack.id for pack in classic().packs):
        message = _("Another pack has the id “%(id)s”.", id=id)
        fix = _("Choose another id.")
        raise PackError([Problem("duplicate", Place(id, key="Id"), message, fix)])
    _accept(id, file)
    digest = sha256(file.text.encode()).hexdigest()
    fields = {"pack_id": id, "source": file.text}
    return Pack.objects.get_or_create(digest=digest, defaults=fields)[0]


def examine(pack: Pack) -> tuple[Rules, checking.Findings]:
    """The hall's rules without this version, and what it brings. Raises PackError."""
    now = shelf.current(wait=True)
    if pack not in now.packs:
        return now.rules, _examine(now.packs, pack.pack_id, pack.source)
    without = shelf.shelve([other for other in now.packs if other != pack])
    kept = [other for other in now.packs if other == pack or other in without.packs]
    return without.rules, _examine(kept, pack.pack_id, pack.source)


def enable(pack: Pack) -> None:
    """Takes the place of another version of it, or else loads last. Raises PackError."""
    with _checked(lambda: _accept(pack.pack_id, pack.source)):
        versions = Pack.objects.enabled().filter(pack_id=pack.pack_id)
        last = Pack.objects.aggregate(last=Max("position", default=0))["last"]
        position = versions.values_list("position", flat=True).first() or last + 1
        versions.update(position=None)
        if not Pack.objects.filter(pk=pack.pk).update(position=position):
            raise Refused("deleted", _("This pack has been deleted."))


def disable(pack: Pack) -> None:
    def check() -> None:
        others = [other for other in shelf.current(wait=True).packs if other != pack]
        if needing := ", ".join(shelf.shelve(others).left_out):
            reason = _("These packs need it, so disable them first: %(packs)s.", packs=needing)
            raise Refused("needed", reason)

    with _checked(check):
        Pack.objects.filter(pk=pack.pk).update(position=None)


@transaction.atomic
def delete(pack: Pack) -> None:
    """An enabled pack stays."""
    _lock()
    Pack.objects.filter(pk=pack.pk, position=None).delete()


def _lock() -> None:
    """Two changes that are each safe may not be safe together, so they take turns."""
    list(Pack.objects.select_for_update().order_by("pk").values_list("pk"))


@contextmanager
def _checked(check: Callable[[], None]) -> Iterator[None]:
    """Takes the lock after the check, which is slow, and checks again if the packs have changed."""
    while True:
        digests = shelf.enabled_digests()
        check()
        with transaction.atomic():
            _lock()
            if shelf.enabled_digests() == digests:
                yield
                return


def _accept(id: str, source: str | files.PackFile) -> None:
    if errors := _examine(shelf.current(wait=True).packs, id, source).errors:
        raise PackError(errors)


def _examine(packs: list[Pack], id: str, source: str | files.PackFile) -> checking.Findings:
    sources: dict[str, str | files.PackFile] = {pack.pack_id: pack.source for pack in packs}
    others = [pack.source for pack in packs if pack.pack_id != id]
    return checking.examine_last(others, list((sources | {id: source}).values()), id)
