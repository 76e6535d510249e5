"""Runs a bot's thinking on another thread, so that the window and the network never wait for it."""

import asyncio
import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

# Only one, so that a bot whose answer is no longer wanted has finished before it is asked again.
_THREAD = ThreadPoolExecutor(1, "thinking")


def _without_collecting(work: Callable[[], T]) -> T:
    """The collector runs on whichever thread sets it off, and Qt's objects must die on their own."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return work()
    finally:
        if was_enabled:
            gc.enable()


class Worker:
    """It has one job at a time. A job may read only values that never change, or that it alone uses."""

    def __init__(self) -> None:
        self._job: asyncio.Future[Any] | None = None

    def run(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """`then` is given the result on the event loop, unless `cancel` or another `run` comes first."""

        def deliver(job: asyncio.Future[T]) -> None:
            if job is self._job:
                self._job = None
                then(job.result())

        self.cancel()
        self._job = asyncio.get_running_loop().run_in_executor(_THREAD, _without_collecting, work)
        self._job.add_done_callback(deliver)

    def cancel(self) -> None:
        """A job that has begun runs to its end, and its result is dropped."""
        if self._job:
            self._job.cancel()
        self._job = None
