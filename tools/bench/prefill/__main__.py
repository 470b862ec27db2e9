"""Reads an Order as its argument, and prints the Prefilled."""

import gc
import sys

import django
from django.db import transaction
from msgspec import json

from tools.bench.prefill_spec import Order, Prefilled


def main(order: Order) -> None:
    gc.disable()
    django.setup()

    from config.database import startup
    from pictures.models import Album
    from tools.bench.prefill import rooms, runs

    startup.migrate(only_if_behind=True)
    with transaction.atomic():
        prefilled = Prefilled(
            {name: rooms.prefilled(group) for name, group in order.rooms.items()},
            runs.prefilled(order.climbers) if order.climbers else {},
        )
        Album.objects.all().delete()  # nobody waits for the pictures of the past
    sys.stdout.buffer.write(json.encode(prefilled))


if __name__ == "__main__":
    main(json.decode(sys.argv[1], type=Order))
