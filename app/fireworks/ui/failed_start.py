"""Ends the program with an explanation when Qt can't open a window, where Qt itself would abort."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler


@contextmanager
def explaining_a_failed_start() -> Iterator[None]:
    """Qt's messages are held back meanwhile, since they blame a missing library for any failure."""
    said: list[str] = []

    def hear(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:
            from fireworks.system.display_check import why_no_window  # noqa: PLC0415 (most starts succeed)

            reason = why_no_window("\n".join(said))
            print(f"fireworks: {reason}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts if this returns, or raises

    qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)
