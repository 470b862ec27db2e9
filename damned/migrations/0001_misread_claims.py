"""Corrects the claims that the first release read into typed lines.

It took "7 is not safe" for a card that had been seen, and read a clause without its neighbours,
as in "if 3 is lying, 9 is safe". Snapshots stay as they are, since each is stored against the last.
"""

import json
import re
import unicodedata
from typing import Any

from django.db import migrations

OVER = re.compile("(?<![a-z])over(?![a-z])")
CLAUSE_END = re.compile("[,.;!。、]| and ")
OPINION = re.compile("(not |n.t |un)safe|dangerous|cross off|rule out|不是?安全|危险|排除|划掉")


def correct(apps: Any, schema_editor: Any) -> None:
    journal = apps.get_model("lobby", "JournalEntry").objects
    lines = apps.get_model("lobby", "ChatLine").objects.filter(channel="table")
    typed = journal.filter(match__game="damned", command__has_key="heard")
    for pk in list(typed.values_list("pk", flat=True)):
        entry = journal.get(pk=pk)
        said = lines.filter(match=entry.match_id, version=entry.version)
        text = said.values_list("text", flat=True).first() or ""
        told = json.loads(bytes(entry.events))
        for event in (each["event"] for each in told):
            if event["type"] == "Claimed":
                correct_claim(event, entry.command["heard"], text)
        if told != json.loads(bytes(entry.events)):
            journal.filter(pk=pk).update(events=json.dumps(told, ensure_ascii=False).encode())


def correct_claim(event: dict[str, Any], heard: list[dict[str, Any]], text: str) -> None:
    claim, plain = event["claim"], OVER.sub(",", unicodedata.normalize("NFKC", text).lower())
    clauses = [clause for clause in CLAUSE_END.split(plain) if clause.strip()]
    readings = [(it["topic"], it.get("subject")) for it in heard]
    reading = claim["topic"], claim.get("subject")
    # Where every clause was a claim, none was quoted, supposed or asked.
    if len(clauses) == len(heard) and "?" not in plain and reading in readings:
        plain = clauses[readings.index(reading)]
    else:
        event["unsure"] = True
    if claim["topic"] == "seen" and (OPINION.search(plain) or not text):
        claim |= {"topic": "unsafe", "suspect": event["rules_out"]}
        event["rules_out"] = []


class Migration(migrations.Migration):
    dependencies = [("lobby", "0008_programs")]
    operations = [migrations.RunPython(correct, migrations.RunPython.noop)]
