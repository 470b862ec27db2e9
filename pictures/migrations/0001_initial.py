from typing import Any

from django.db import migrations, models

ID: dict[str, Any] = {
    "auto_created": True,
    "primary_key": True,
    "serialize": False,
    "verbose_name": "ID",
}


class Migration(migrations.Migration):
    initial = True
    operations = [
        migrations.CreateModel(
            "Album",
            [
                ("id", models.BigAutoField(**ID)),
                ("subject", models.UUIDField()),
                ("name", models.CharField(max_length=40)),
                ("language", models.CharField(max_length=10)),
                ("digest", models.CharField(blank=True, max_length=16)),
                ("ordered_at", models.DateTimeField()),
                ("is_done", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddConstraint(
            "album",
            models.UniqueConstraint(fields=("subject", "name", "language"), name="one_album"),
        ),
        migrations.CreateModel(
            "Picture",
            [
                ("id", models.BigAutoField(**ID)),
                ("page", models.PositiveSmallIntegerField(default=1)),
                ("png", models.BinaryField()),
                ("album", models.ForeignKey("pictures.album", models.CASCADE, "pictures")),
            ],
        ),
    ]
