"""Reads a record from standard input and prints the verdict. Its argument is the patience."""

import sys

import django
from msgspec import json

from tools.drill.record import Record

django.setup()

from tools.drill.audit import whole  # noqa: E402  (models need Django set up)

record = json.decode(sys.stdin.buffer.read(), type=Record)
whole.wait_for_workers(patience=float(sys.argv[1]))
sys.stdout.buffer.write(json.encode(whole.audit(record)))
