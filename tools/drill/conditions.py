"""The clock and the disk as a drill's hall finds them. Each of its processes watches one file."""

import time
from pathlib import Path
from threading import Thread

import time_machine
from msgspec import Struct, json

VARIABLE = "DRILL_CONDITIONS"
STEP = 3600  # seconds. The clock steps by whole hours, which lets the audit take the steps out
LOOK_EVERY = 0.05  # seconds


class Conditions(Struct):
    clock_ahead: int = 0  # seconds
    disk_is_full: bool = False

    def publish(self, file: Path) -> None:
        draft = file.with_suffix(".part")
        draft.write_bytes(json.encode(self))
        draft.replace(file)


class Follower:
    """Only this process is affected: the machine's own clock and disk stay as they are."""

    def __init__(self, file: Path) -> None:
        self.file, self.present = file, Conditions()
        self.clock: time_machine.Traveller | None = None

    def start(self) -> None:
        self._look()
        Thread(target=self._follow, name="conditions", daemon=True).start()

    def _follow(self) -> None:
        while True:
            time.sleep(LOOK_EVERY)
            self._look()

    def _look(self) -> None:
        try:
            wanted = json.decode(self.file.read_bytes(), type=Conditions)
        except FileNotFoundError:
            return
        if step := wanted.clock_ahead - self.present.clock_ahead:
            self.clock = self.clock or time_machine.travel(time.time()).start()
            self.clock.shift(step)
            time.time()  # it ticks from its first reading
        if wanted.disk_is_full != self.present.disk_is_full:
            _limit_files(wanted.disk_is_full)
        self.present = wanted


def _limit_files(to_nothing: bool) -> None:
    import resource  # not on Windows, where the drill says so before it gets here

    _soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0 if to_nothing else hard, hard))


def true_time(stored: float, near: float) -> float:
    """Of a moment by the hall's clock, given a true time within half an hour of it."""
    return stored - round((stored - near) / STEP) * STEP
