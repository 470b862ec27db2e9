"""Reads an Order as its argument, and prints the Stock."""

import gc
import sys

import django
from django.db import transaction
from msgspec import json

from bench.orders import Order, Stock


def main(order: Order) -> None:
    gc.disable()
    django.setup()

    from bench.stock import rooms, runs
    from config import startup
    from pictures.models import Album

    startup.migrate(only_if_behind=True)
    with transaction.atomic():
        stock = Stock(
            {name: rooms.stock(group) for name, group in order.rooms.items()},
            runs.stock(order.climbers) if order.climbers else {},
        )
        Album.objects.all().delete()  # nobody waits for the pictures of the past
    sys.stdout.buffer.write(json.encode(stock))


if __name__ == "__main__":
    main(json.decode(sys.argv[1], type=Order))
