from datetime import timedelta

import pytest
import time_machine

from config.celery import app
from config.server.beat import Scheduler


@pytest.mark.parametrize("hours", [-1, 8])
def test_the_sweep_is_sent_each_second_after_a_step_of_the_clock(hours, monkeypatch):
    sent = []
    monkeypatch.setattr(Scheduler, "producer", None)
    monkeypatch.setattr(Scheduler, "apply_entry", lambda _, entry, **__: sent.append(entry.name))

    def run(seconds):
        sent.clear()
        for _ in range(seconds * 4):
            clock.shift(0.25)
            while not scheduler.tick():
                pass
        return sent.count("sweep")

    with time_machine.travel(app.now().timestamp(), tick=False) as clock:
        scheduler = Scheduler(app)
        assert run(5) in (4, 5)
        clock.shift(timedelta(hours=hours))
        assert run(5) in (4, 5, 6)
