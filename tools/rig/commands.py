"""What the commands that start throwaway halls share."""

import asyncio
import signal
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

from config.bootstrap.terminal import gettext
from tools.rig.programs import WillNotStart

_ = partial(gettext, catalogue="tools.rig")
T = TypeVar("T")

COULD_NOT_RUN, INTERRUPTED = 2, 130


def number_up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and 0 < int(text) <= most):
            raise ArgumentTypeError(_("give a number from 1 to %(most)s") % {"most": most})
        return int(text)

    return read


def run(work: Coroutine[Any, Any, T]) -> T:
    """Exits, once the work has tidied up, if it is interrupted or a program will not start."""
    try:
        return asyncio.run(_until_interrupted(work))
    except asyncio.CancelledError:
        print(_("Stopped. Nothing is left running."), file=sys.stderr)
        sys.exit(INTERRUPTED)
    except (WillNotStart, ExceptionGroup) as errors:
        error = errors.subgroup(WillNotStart) if isinstance(errors, ExceptionGroup) else errors
        if error is None:
            raise
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        print(error, file=sys.stderr)
        sys.exit(COULD_NOT_RUN)


async def _until_interrupted(work: Coroutine[Any, Any, T]) -> T:
    loop, whole = asyncio.get_running_loop(), asyncio.current_task()
    assert whole
    for stop in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:  # a second must not stop the tidying
        loop.add_signal_handler(stop, lambda: whole.cancelling() or whole.cancel())
    return await work
