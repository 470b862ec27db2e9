"""A shared run gets a row, as a shared match has."""

from typing import Any

from django.db import migrations, models


def copy_shares(apps: Any, schema_editor: Any) -> None:
    share = apps.get_model("tower", "Share")
    shared = apps.get_model("tower", "Run").objects.filter(is_shared=True)
    links = shared.values_list("pk", "link_id")
    share.objects.bulk_create(share(run_id=run, link_id=link) for run, link in links)
    schema_editor.connection.check_constraints()  # or PostgreSQL would refuse to alter the tables


class Migration(migrations.Migration):
    dependencies = [("tower", "0005_new_links")]
    operations = [
        migrations.CreateModel(
            "Share",
            [
                ("link_id", models.UUIDField(null=True, unique=True)),
                (
                    "run",
                    models.OneToOneField(
                        "tower.run",
                        models.CASCADE,
                        primary_key=True,
                        related_name="share",
                        serialize=False,
                    ),
                ),
            ],
            options={"abstract": False},
        ),
        migrations.RunPython(copy_shares, migrations.RunPython.noop),
        migrations.RemoveField("run", "is_shared"),
        migrations.RemoveField("run", "link_id"),
    ]
