"""Background tasks that the program finishes before it exits."""

import asyncio
from collections.abc import Coroutine

_running: set[asyncio.Task[object]] = set()


def start(chore: Coroutine[object, object, object]) -> asyncio.Task[object]:
    task = asyncio.get_running_loop().create_task(chore)
    _running.add(task)
    task.add_done_callback(_ended)
    return task


async def finish(seconds: float = 5) -> None:
    loop = asyncio.get_running_loop()
    deadline = loop.time() + seconds
    while (mine := [task for task in _running if task.get_loop() is loop]) and loop.time() < deadline:
        await asyncio.wait(mine, timeout=deadline - loop.time())


def _ended(task: asyncio.Task[object]) -> None:
    _running.discard(task)
    if not task.cancelled() and (fault := task.exception()):
        task.get_loop().call_exception_handler({"message": "a background task failed", "exception": fault})
