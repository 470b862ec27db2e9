import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Album",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("subject", models.UUIDField(verbose_name="match or run")),
                ("name", models.CharField(max_length=40, verbose_name="album")),
                ("language", models.CharField(max_length=10, verbose_name="language")),
                ("digest", models.CharField(blank=True, max_length=16)),
                ("ordered_at", models.DateTimeField()),
                ("is_done", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name": "album of pictures",
                "verbose_name_plural": "albums of pictures",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("subject", "name", "language"), name="one_album"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Picture",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("page", models.PositiveSmallIntegerField(default=1)),
                ("png", models.BinaryField()),
                (
                    "album",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pictures",
                        to="pictures.album",
                    ),
                ),
            ],
        ),
    ]
