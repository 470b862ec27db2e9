from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0010_grace_after_an_outage"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="bot_code",
            field=models.CharField(blank=True, max_length=16),
        ),
        # Any earlier one may have had a link that was stopped, which must stay dead.
        migrations.AddField(
            model_name="match",
            name="was_shared",
            field=models.BooleanField(default=True),
        ),
        migrations.AlterField(
            model_name="match",
            name="was_shared",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="share",
            name="link_id",
            field=models.UUIDField(null=True, unique=True),
        ),
    ]
