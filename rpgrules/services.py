"""Every change to the hall's packs. None can leave an enabled pack unable to load."""

from hashlib import sha256

from django.db import transaction
from django.db.models import Max

from rpgrules import shelf
from rpgrules.engine import CLASSIC, PackError, Problem, Refused, Rules, classic, load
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
    _load_with(shelf.current().packs, id, file)
    digest = sha256(file.text.encode()).hexdigest()
    return Pack.objects.get_or_create(digest=digest, defaults={"pack_id": id, "source": file.text})[
        0
    ]


def compare(pack: Pack) -> tuple[Rules, Rules]:
    """The hall's rules without and with this version. Raises PackError if it does not load."""
    now = shelf.current()
    if pack in now.packs:
        without = shelf.shelve([other for other in now.packs if other != pack])
        kept = [p.source for p in now.packs if p == pack or p in without.packs]
        return without.rules, load(CLASSIC, *kept) if without.left_out else now.rules
    return now.rules, _load_with(now.packs, pack.pack_id, pack.source)


@transaction.atomic
def enable(pack: Pack) -> None:
    """Takes the place of another version of it, or else loads last. Raises PackError."""
    _lock()
    _load_with(shelf.current().packs, pack.pack_id, pack.source)
    versions = Pack.objects.enabled().filter(pack_id=pack.pack_id)
    last = Pack.objects.aggregate(last=Max("position", default=0))["last"]
    position = versions.values_list("position", flat=True).first() or last + 1
    versions.update(position=None)
    if not Pack.objects.filter(pk=pack.pk).update(position=position):
        raise Refused("deleted", _("This pack has been deleted."))


@transaction.atomic
def disable(pack: Pack) -> None:
    _lock()
    if needing := shelf.shelve([p for p in shelf.current().packs if p != pack]).left_out:
        reason = _(
            "These packs need it, so disable them first: %(packs)s.", packs=", ".join(needing)
        )
        raise Refused("needed", reason)
    Pack.objects.filter(pk=pack.pk).update(position=None)


@transaction.atomic
def delete(pack: Pack) -> None:
    """An enabled pack stays."""
    _lock()
    Pack.objects.filter(pk=pack.pk, position=None).delete()


def _lock() -> None:
    """Two changes that are each safe may not be safe together, so they take turns."""
    list(Pack.objects.select_for_update().order_by("pk").values_list("pk"))


def _load_with(packs: list[Pack], id: str, source: str | files.PackFile) -> Rules:
    sources: dict[str, str | files.PackFile] = {pack.pack_id: pack.source for pack in packs}
    return load(CLASSIC, *(sources | {id: source}).values())
