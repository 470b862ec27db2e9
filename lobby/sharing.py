"""Sharing a finished match or run by a link. It is shared while it has a `share` row.

The first link is its own address. Each later one has a new id, so that a stopped link stays dead.
"""

from typing import Any, TypeVar
from uuid import UUID, uuid4

from django.db import models, transaction


class Shareable(models.Model):
    was_shared = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def shared_id(self) -> UUID:
        """The id in the link to pass on."""
        id: UUID = (hasattr(self, "share") and self.share.link_id) or self.pk
        return id

    def is_shared_at(self, url_id: UUID) -> bool:
        return hasattr(self, "share") and url_id == self.shared_id


class BaseShare(models.Model):
    """A subclass's primary key is a one-to-one field to its `Shareable`, related as `share`."""

    link_id = models.UUIDField(unique=True, null=True)  # null for the first link

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self.pk)


S = TypeVar("S", bound=Shareable)


def find(subjects: models.QuerySet[S], url_id: UUID) -> S | None:
    """By its own id, or by that of its present link."""
    subjects = subjects.select_related("share")
    return subjects.filter(pk=url_id).first() or subjects.filter(share__link_id=url_id).first()


@transaction.atomic
def start(shares: type[BaseShare], subject: Shareable, **fields: Any) -> None:
    never_shared = type(subject)._default_manager.filter(pk=subject.pk, was_shared=False)
    fields["link_id"] = None if never_shared.update(was_shared=True) else uuid4()
    shares._default_manager.get_or_create(pk=subject.pk, defaults=fields)
