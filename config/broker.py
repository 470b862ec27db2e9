"""Celery's broker in embedded mode: kombu's queues in memory, without the polling."""

from queue import Empty
from threading import Event
from typing import Any
from weakref import WeakSet

from kombu.transport import memory

_bells: WeakSet[Event] = WeakSet()


class Channel(memory.Channel):
    def _put(self, queue: str, message: Any, **options: Any) -> None:
        super()._put(queue, message, **options)
        for bell in list(_bells):
            bell.set()


class Transport(memory.Transport):
    Channel = Channel

    def __init__(self, client: Any, **options: Any) -> None:
        super().__init__(client, **options)
        self.bell = Event()

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:
        _bells.add(self.bell)
        self.bell.clear()  # before looking, so that no ring is missed
        try:
            self.cycle.get(self._deliver)
        except Empty:
            self.bell.wait(timeout)
            raise TimeoutError from None  # upon which a worker asks again
