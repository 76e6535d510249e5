"""A signal for the layers that have no Qt."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Signal:
    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []
        self._is_held = False

    def connect(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[[], object]) -> None:
        if listener in self._listeners:
            self._listeners.remove(listener)

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for a condition, which is asked now and after each emission."""
        emitted = asyncio.Event()
        self.connect(emitted.set)
        try:
            while not condition():
                await emitted.wait()
                emitted.clear()
        finally:
            self.disconnect(emitted.set)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Emit once at the end, however often it is emitted meanwhile."""
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False
        self.emit()

    def emit(self) -> None:
        if self._is_held:
            return
        for listener in tuple(self._listeners):
            listener()
