from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("records", "0004_more_reasons_for_unrated"),
    ]

    operations = [
        migrations.AddField(
            model_name="season",
            name="uncut_last_day",
            field=models.DateField(editable=False, null=True),
        ),
    ]
