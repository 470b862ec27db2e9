"""Sharing a finished run, and the picture that its link shows."""

from uuid import UUID, uuid4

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
    """The first link is the run's own address. Each later one is new."""
    if not access.open_to(user).filter(pk=run_id, user=user).exists():
        raise Refused("no_run")
    run = Run.objects.filter(pk=run_id)
    if not is_shared:
        run.update(is_shared=False, link_id=None)
    elif not run.filter(was_shared=False).update(is_shared=True, was_shared=True):
        run.filter(is_shared=False).update(is_shared=True, link_id=uuid4())


def preview(run: Run, language: str) -> bytes | None:
    """Drawn once in each language. It bears no player's name, so only the hall's can change."""
    stored = Preview.objects.filter(run=run, language=language)
    if drawn := stored.first():
        return bytes(drawn.png)
    with easel.turn() as has_turn:
        if drawn := stored.first():
            return bytes(drawn.png)
        if not has_turn:
            return None
        with translation.override(language):
            subject = picture.subject_of(Climb(run))
        if png := easel.run(picture.draw, subject):
            Preview.objects.get_or_create(run=run, language=language, defaults={"png": png})
    return png


@receiver(site.renamed)
def forget_previews(**_signal: object) -> None:
    Preview.objects.all().delete()
