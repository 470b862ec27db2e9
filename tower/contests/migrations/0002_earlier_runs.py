from typing import Any

from django.db import migrations


def enter_earlier_runs(apps: Any, schema_editor: Any) -> None:
    """They wait to be replayed like any other."""
    entry = apps.get_model("contests", "Entry")
    results = apps.get_model("tower", "Result").objects.filter(run__kind="plain", run__entry=None)
    entries = [
        entry(
            run_id=result.run_id,
            user_id=result.run.user_id,
            edition_id=result.run.edition_id,
            is_endless=result.is_endless,
            score=result.score,
            turns=result.turns,
            ended_at=result.run.ended_at,
            archetype=result.archetype,
            nightmare=result.nightmare,
            floor=result.floor,
            is_victory=result.ending == "victory",
        )
        for result in results.select_related("run").defer("outcome", "run__snapshot").iterator()
    ]
    entry.objects.bulk_create(entries, batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("contests", "0001_initial")]
    operations = [migrations.RunPython(enter_earlier_runs, migrations.RunPython.noop)]
