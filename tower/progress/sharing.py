"""Sharing a finished run, and the picture that its link shows."""

from uuid import UUID

from django.dispatch import receiver
from django.utils import translation

from accounts import site
from accounts.models import User
from lobby import easel
from lobby.kit.rules import Refused
from tower import access
from tower.models import Run
from tower.progress import picture
from tower.progress.models import Preview
from tower.services import Climb


def share(user: User, run_id: UUID, is_shared: bool) -> None:
    own = access.open_to(user).filter(pk=run_id, user=user)
    if not own.update(is_shared=is_shared):
        raise Refused("no_run")


def preview(run: Run, language: str) -> bytes | None:
    """Drawn once in each language. It bears no player's name, so only the hall's can change."""
    if (drawn := Preview.objects.filter(run=run, language=language).first()) is None:
        with translation.override(language):
            subject = picture.subject_of(Climb(run))
        if (png := easel.run(picture.draw, subject)) is None:
            return None
        drawn = Preview.objects.get_or_create(run=run, language=language, defaults={"png": png})[0]
    return bytes(drawn.png)


@receiver(site.renamed)
def forget_previews(**_signal: object) -> None:
    Preview.objects.all().delete()
