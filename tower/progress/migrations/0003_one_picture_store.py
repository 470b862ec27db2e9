"""Pictures are now kept in `pictures`, and drawn again when they are asked for."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("progress", "0002_wider_journal_index")]
    operations = [migrations.DeleteModel("Preview")]
