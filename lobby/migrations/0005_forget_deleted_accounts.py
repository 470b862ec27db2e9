from typing import Any

from django.db import migrations


def forget(apps: Any, schema_editor: Any) -> None:
    """Takes the names of accounts that were deleted earlier off chat lines and pictures."""
    lines = apps.get_model("lobby", "ChatLine").objects.filter(user=None)
    for line in list(lines.only("face")):
        if line.face and not line.face.get("bot"):
            seat = line.face["seat"]
            line.face = {"seat": seat, "name": "Deleted account", "avatar": "nobody", "gone": True}
            line.save(update_fields=["face"])
    gone = apps.get_model("lobby", "Player").objects.filter(user=None, bot_number=None)
    apps.get_model("lobby", "Album").objects.filter(match__in=gone.values("match")).delete()


class Migration(migrations.Migration):
    dependencies = [("lobby", "0004_sharing")]
    operations = [migrations.RunPython(forget, migrations.RunPython.noop)]
