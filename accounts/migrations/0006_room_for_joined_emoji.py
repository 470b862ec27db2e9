from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_submissions")]

    operations = [
        migrations.AlterField(
            model_name="user",
            name="name",
            field=models.CharField(max_length=80, verbose_name="shown name"),
        ),
    ]
