"""What a server's processes have used."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

import psutil

from tools.rig.programs import PostgreSQL, Program, Redis

DRAWING = "drawing"


class Meter:
    def __init__(self, programs: Sequence[Program], but_not: int | None = None) -> None:
        self.programs, self.but_not = programs, but_not

    def cpu(self) -> dict[str, float]:
        """User and system seconds, of every thread and child, by program."""
        used: dict[str, float] = defaultdict(float)
        for name, process in self._processes():
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                used[name] += times.user + times.system
                used[name] += times.children_user + times.children_system
        return used

    def memory(self) -> int:
        """Resident bytes of the web processes."""
        webs = (process for name, process in self._processes() if name in ("web", "floor"))
        return sum(process.memory_info().rss for process in webs)

    def _processes(self) -> Iterator[tuple[str, psutil.Process]]:
        for program in self.programs:
            assert program.process
            name = "web" if program.name.startswith("web") else program.name
            yield name, (parent := psutil.Process(program.process.pid))
            for child in parent.children(recursive=True):
                if child.pid != self.but_not:
                    yield name if isinstance(program, PostgreSQL | Redis) else DRAWING, child
