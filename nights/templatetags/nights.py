from datetime import date, datetime
from typing import Any

from babel.dates import format_date
from django import template
from django.utils import timezone, translation

from accounts.hosts import is_host
from nights.views.players import soonest

register = template.Library()


@register.inclusion_tag("nights/soon.html", takes_context=True)
def coming_nights(context: template.RequestContext) -> dict[str, str]:
    return soonest(context.request)


@register.inclusion_tag("nights/hosts_corner.html", takes_context=True)
def hosts_corner(context: template.RequestContext) -> dict[str, bool]:
    return {"is_host": is_host(context.request.user)}


@register.filter(expects_localtime=True)
def brief(day: date, pattern: str) -> str:
    """By a CLDR pattern. Django's short Chinese names of days and months are the long ones."""
    return format_date(day, pattern, translation.to_locale(translation.get_language() or "en"))


@register.simple_tag
def site_zone() -> str:
    return timezone.get_default_timezone_name().replace("_", " ")


@register.inclusion_tag("nights/own_time.html")
def own_time(moment: datetime) -> dict[str, Any]:
    """The same moment in the reader's zone. The page's script shows it where that differs."""
    offset = timezone.localtime(moment).utcoffset()
    minutes = round(offset.total_seconds() / 60) if offset else 0
    return {"moment": moment.isoformat(), "offset": str(minutes)}
