"""Opens the window, which is all that `fireworks` does with no argument."""

import builtins
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from fireworks.cli.output import CommandError
from fireworks.model.launch_requests import Launch


def open_window(launch: Launch | None = None) -> int:
    """Run the app until its window closes."""
    with importing_qt():
        prepare_for_a_quick_start()
        from fireworks.ui import application  # noqa: PLC0415

    return application.run(launch)


def prepare_for_a_quick_start() -> None:
    gc.disable()  # until `application` has frozen the modules, which hold no garbage to look for
    # PySide wraps `import`, to search each later module's source for an option that Fireworks doesn't use.
    # That takes time, and keeps about 10 MB of source in memory.
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import


@contextmanager
def importing_qt() -> Iterator[None]:
    """Qt is imported late, because the other commands must work where it can't be loaded."""
    try:
        yield
    except ImportError as error:
        from fireworks.system import display_check, qt_libraries  # noqa: PLC0415 (most starts succeed)

        if sys.platform == "darwin" and "Symbol not found" in str(error):  # pip installs it from macOS 14 on
            raise CommandError("this Qt needs macOS 15.4 or later (see docs/install.md)") from error
        if not qt_libraries.missing_libraries("offscreen"):  # those that Qt needs on any display
            raise
        raise CommandError(display_check.why_no_window(str(error))) from error
