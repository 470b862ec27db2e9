"""A night as a file for calendar apps."""

from datetime import UTC, timedelta

from django.utils import timezone
from icalendar import Alarm, Calendar, Event

from nights.models import Night

USUAL_LENGTH = timedelta(hours=2)
REMINDER = timedelta(minutes=15)


def calendar_file(night: Night, link: str) -> bytes:
    """Importing it again after a change updates the event, whose id stays the same."""
    starts = night.starts_at.astimezone(UTC)
    summary = f"{night.title} · {night.played.title}"
    is_off = night.state in (Night.State.CANCELLED, Night.State.MISSED)
    event = Event()
    event.add("uid", f"night-{night.code}@duskhall")
    event.add("sequence", night.revision)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", starts)
    event.add("dtend", starts + USUAL_LENGTH)
    event.add("summary", summary)
    event.add("description", f"{night.note}\n{link}".strip())
    event.add("url", link)
    event.add("status", "CANCELLED" if is_off else "CONFIRMED")
    if not is_off:
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", summary)
        alarm.add("trigger", -REMINDER)
        event.add_component(alarm)
    calendar = Calendar()
    calendar.add("prodid", "-//Duskhall//Game nights//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
