"""Keeps the system from slowing the app down, or from going to sleep, while friends depend on it."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_USER_INITIATED = 0x00FFFFFF  # macOS's NSActivityOptions
_IDLE_SLEEP_DISABLED = 1 << 20
_CONTINUOUS, _SYSTEM_REQUIRED = 0x80000000, 1  # Windows' EXECUTION_STATE

_sleep_holds: list[object] = []  # Windows keeps one state for the thread, and does not count


@contextmanager
def no_app_nap() -> Iterator[None]:
    """macOS delays the timers of a hidden app, so its heartbeats would come too late."""
    with _mac_activity(_USER_INITIATED & ~_IDLE_SLEEP_DISABLED, "At a network table"):
        yield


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
    """The activity is retained here. appnope's is not, so Qt's event loop would free it."""
    if sys.platform == "darwin":
        objc = _ObjectiveC()
        process = objc.send(objc.class_named("NSProcessInfo"), "processInfo")
        text = objc.send(
            objc.class_named("NSString"), "stringWithUTF8String:", ctypes.c_char_p(reason.encode())
        )
        begun = objc.send(process, "beginActivityWithOptions:reason:", ctypes.c_uint64(options), text)
        activity = objc.send(begun, "retain")
        try:
            yield
        finally:
            objc.send(process, "endActivity:", activity)
            objc.send(activity, "release")
    else:
        yield


class _ObjectiveC:
    def __init__(self) -> None:
        ctypes.CDLL("/System/Library/Frameworks/Foundation.framework/Foundation")
        self._runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")

    def class_named(self, name: str) -> ctypes.c_void_p:
        return self._call("objc_getClass", ctypes.c_char_p(name.encode()))

    def send(self, receiver: ctypes.c_void_p, message: str, *arguments: object) -> ctypes.c_void_p:
        selector = self._call("sel_registerName", ctypes.c_char_p(message.encode()))
        return self._call("objc_msgSend", receiver, selector, *arguments)

    def _call(self, name: str, *arguments: object) -> ctypes.c_void_p:
        """On Apple silicon, `objc_msgSend` must be called with the exact types of its arguments."""
        function = self._runtime[name]
        function.restype, function.argtypes = ctypes.c_void_p, [type(each) for each in arguments]  # type: ignore[misc]
        return ctypes.c_void_p(function(*arguments))
