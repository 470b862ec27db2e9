"""A beat scheduler that never spins, and that goes on when the system clock steps back."""

from typing import Any

from celery import beat


class Scheduler(beat.Scheduler):
    def adjust(self, n: float, drift: float = 0) -> float:
        """Celery wakes 10 ms before each task and spins until it is due, which stalls sockets."""
        return n

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        """Celery would send nothing until the clock had caught up with each task's last run."""
        now = self.app.now()
        if ahead := [entry for entry in self.schedule.values() if entry.last_run_at > now]:
            for entry in ahead:
                entry.last_run_at = now
            self.populate_heap()
        return super().tick(*args, **kwargs)
