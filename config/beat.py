"""Celery's scheduler, without its haste."""

from celery import beat


class Scheduler(beat.Scheduler):
    def adjust(self, n: float, drift: float = 0) -> float:
        """Celery wakes 10 ms before each task and spins until it is due, which stalls sockets."""
        return n
