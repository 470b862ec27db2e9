from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tower", "0004_set_aside"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="link_id",
            field=models.UUIDField(null=True, unique=True),
        ),
        # Any earlier one may have had a link that was stopped, which must stay dead.
        migrations.AddField(
            model_name="run",
            name="was_shared",
            field=models.BooleanField(default=True),
        ),
        migrations.AlterField(
            model_name="run",
            name="was_shared",
            field=models.BooleanField(default=False),
        ),
    ]
