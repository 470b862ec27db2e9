"""Pictures are now kept in `pictures`, and drawn again when they are asked for."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("replays", "0001_initial")]
    operations = [migrations.DeleteModel("Preview")]
