from django.utils.translation import gettext_noop

from moderation.admin import lists, log, queue, site

__all__ = ["lists", "log", "queue", "site"]

DJANGO_HAS_NO_CHINESE_FOR = (
    gettext_noop("Model name"),
    gettext_noop("Add link"),
    gettext_noop("Change or view list link"),
)
