from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("records", "0003_earlier_matches"),
    ]

    operations = [
        migrations.AlterField(
            model_name="matchrecord",
            name="unrated",
            field=models.CharField(
                blank=True,
                choices=[
                    ("bots", "Not rated: bots were dealt in."),
                    ("guests", "Not rated: not everyone had an account."),
                    ("resumed", "Not rated: it was left unfinished, and resumed later."),
                    ("removal", "Not rated: a player was removed, or lost their seat in a pause."),
                ],
                max_length=10,
                verbose_name="why not rated",
            ),
        ),
    ]
