"""Pictures are now kept in `pictures`, and drawn again when they are asked for."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("contests", "0002_earlier_runs")]
    operations = [migrations.DeleteModel("CardPicture")]
