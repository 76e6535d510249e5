"""Runs a networked command with no window, until it ends or is told to stop."""

import asyncio
import contextlib
import logging
import signal
import sys
from collections.abc import Callable, Coroutine

from fireworks.system import background_tasks


def run_until_stopped(main: Callable[[], Coroutine[object, object, None]]) -> int:
    """Ctrl-C and SIGTERM cancel `main`, which then says its goodbyes."""

    async def live() -> None:
        loop = asyncio.get_running_loop()
        task = loop.create_task(main())
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(task.cancel))
        try:
            with contextlib.suppress(asyncio.CancelledError):
                await task
        finally:
            await background_tasks.finish()

    if sys.stderr:
        logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
        logging.getLogger("fireworks").setLevel(logging.INFO)
    asyncio.run(live())
    return 0
