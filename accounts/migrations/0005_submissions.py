from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_programs")]

    operations = [
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("browser", models.CharField(db_index=True, max_length=64)),
                ("mark", models.CharField(max_length=8)),
                ("at", models.DateTimeField(db_index=True)),
                ("answer", models.TextField(blank=True)),
            ],
        ),
    ]
