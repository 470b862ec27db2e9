import sys
from typing import Any

from django.core.management import BaseCommand
from msgspec import json

from lobby import referee


class Command(BaseCommand):
    help = "Reads scripted games as JSON Lines, and answers each line with one line."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        for line in sys.stdin.buffer:
            sys.stdout.buffer.write(json.encode(referee.answer(line)) + b"\n")
            sys.stdout.buffer.flush()
