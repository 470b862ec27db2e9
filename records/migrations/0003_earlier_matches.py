from typing import Any

from django.db import migrations


def queue_earlier_matches(apps: Any, schema_editor: Any) -> None:
    """The games' own code enters them, so that is left to a task."""
    players = apps.get_model("lobby", "Player").objects
    # Whether a seat was still in play when a bot took it was not kept, so only these are known.
    players.filter(was_replaced=True, bot_number=None).update(walked_out=True)
    if apps.get_model("lobby", "Match").objects.filter(ended_at__isnull=False).exists():
        apps.get_model("records", "Ledger").objects.update_or_create({"has_backlog": True}, pk=1)


class Migration(migrations.Migration):
    dependencies = [("records", "0002_careers_and_ratings"), ("lobby", "0006_walking_out")]
    operations = [migrations.RunPython(queue_earlier_matches, migrations.RunPython.noop)]
