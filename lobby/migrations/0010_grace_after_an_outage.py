from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("lobby", "0009_unfinished_games")]

    operations = [
        migrations.AddField(
            model_name="heartbeat", name="grace_until", field=models.DateTimeField(null=True)
        ),
    ]
