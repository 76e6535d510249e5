"""Keeps the system from slowing the app down, or from going to sleep, while friends depend on it."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_USER_INITIATED = 0x00FFFFFF  # macOS's NSActivityOptions
_IDLE_SLEEP_DISABLED = 1 << 20
_CONTINUOUS = 0x80000000  # Windows' EXECUTION_STATE
_SYSTEM_REQUIRED = 1

_sleep_holds: list[object] = []  # Windows keeps one state for the thread, and does not count


@contextmanager
def no_app_nap() -> Iterator[None]:
    """macOS delays the timers of a hidden app, so its heartbeats would come too late."""
    with _mac_activity(_USER_INITIATED & ~_IDLE_SLEEP_DISABLED, "At a network table"):
        yield


# Not wakepy: it knows no App Nap, and raises when another task ends a hold, as a game's last move does.
@contextmanager
def no_idle_sleep() -> Iterator[None]:
    """The display may still go dark, and closing the lid still works."""
    _sleep_holds.append(hold := object())
    _tell_windows()
    try:
        with _mac_activity(_USER_INITIATED, "Hosting a game"):
            yield
    finally:
        _sleep_holds.remove(hold)
        _tell_windows()


def _tell_windows() -> None:
    if sys.platform == "win32":
        state = _CONTINUOUS | (_SYSTEM_REQUIRED if _sleep_holds else 0)
        ctypes.WinDLL("kernel32").SetThreadExecutionState(ctypes.c_uint(state))


@contextmanager
def _mac_activity(options: int, reason: str) -> Iterator[None]:
    if sys.platform == "darwin":
        import objc  # noqa: PLC0415 (only a Mac has it)

        process = objc.lookUpClass("NSProcessInfo").processInfo()
        activity = process.beginActivityWithOptions_reason_(options, reason)
        try:
            yield
        finally:
            process.endActivity_(activity)
    else:
        yield
