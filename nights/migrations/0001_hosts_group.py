from typing import Any

from django.conf import settings
from django.db import migrations


def make_hosts(apps: Any, schema_editor: Any) -> None:
    hosts, _made = apps.get_model("auth", "Group").objects.get_or_create(name="Hosts")
    admins = apps.get_model(settings.AUTH_USER_MODEL).objects.filter(
        is_superuser=True, is_active=True
    )
    if first := admins.order_by("pk").first():
        first.groups.add(hosts)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("auth", "0012_alter_user_first_name_max_length")]
    operations = [migrations.RunPython(make_hosts, migrations.RunPython.noop)]
