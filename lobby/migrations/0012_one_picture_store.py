"""Pictures are now kept in `pictures`, and drawn again when they are asked for."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("lobby", "0011_new_links")]
    operations = [migrations.DeleteModel("Picture"), migrations.DeleteModel("Album")]
