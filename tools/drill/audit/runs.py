"""The Tower's steps."""

from msgspec import json

from tools.drill.audit.games import paired
from tools.drill.audit.tally import Tally
from tools.drill.record import Record, Verdict
from tower.models import Run, Step
from tower.rules import read_intent


def check(record: Record, verdict: Verdict) -> None:
    steps = Tally("steps")
    for sent in record.sent.values():
        if sent.place == "tower":
            request = sent.request
            steps.add((request["run"], request["number"], _short(request["intent"])), sent)
    stored = Step.objects.exclude(number=0).values_list("run", "number", "intent")
    steps.compare(
        ((str(run), number, _short(json.decode(bytes(it)))) for run, number, it in stored), verdict
    )

    seen = (played for played in record.games if played.game == "tower")
    for played, run in paired(seen, Run.objects.all(), verdict):
        verdict.expect("steps", played.id, run.number, run.steps.exclude(number=0).count())


def _short(intent: object) -> str:
    return json.encode(read_intent(intent)).decode()
