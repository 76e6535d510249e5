"""Opens the window: for a command, for `fireworks FILE`, or for an invite link."""

import builtins
import gc
import os
import sys
from collections.abc import Container, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from urllib.parse import unquote, urlsplit

from fireworks.cli.output import CommandError
from fireworks.games.errors import BadGameFile
from fireworks.games.reader import GameFile, read_game_argument
from fireworks.model.launch_requests import JoinGame, Launch, ShowFile
from fireworks.system.display_check import why_no_window
from fireworks.system.folders import home
from fireworks.system.qt_libraries import missing_libraries
from fireworks.text.files import file_error_sentence, printable


def open_window(launch: Launch | None = None) -> int:
    """Run the app until its window closes."""
    with _importing_qt():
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


def is_something_to_open(argument: str, commands: Container[str]) -> bool:
    """Any other first argument is a command, or a slip in typing one."""
    if argument.startswith("-"):
        return False
    looks_like_a_path = any(sign in argument for sign in "./\\,")
    return looks_like_a_path or (argument not in commands and os.access(argument, os.F_OK))


def open_in_the_app(argument: str) -> int:
    if argument.casefold().startswith("fireworks:"):
        # A link can come from any web page, so it only fills the form in.
        return 0 if _pass_to_an_open_window(argument) else open_window(JoinGame(argument))
    if argument.startswith("file://"):  # as a Linux desktop passes it
        argument = unquote(urlsplit(argument).path)
    content: GameFile | BadGameFile
    try:
        content = read_game_argument(argument)
    except BadGameFile as bad:
        if sys.stderr:  # otherwise only the window can say so
            raise CommandError(f"{printable(argument)}: {file_error_sentence(bad)}") from None
        content = bad
    return open_window(ShowFile(Path(argument).name[:60], content))


def _pass_to_an_open_window(link: str) -> bool:
    with _importing_qt():
        from fireworks.model import link_inbox  # noqa: PLC0415

    return link_inbox.send(home(), link)


@contextmanager
def _importing_qt() -> Iterator[None]:
    """Qt is imported late, because the other commands must work where it can't be loaded."""
    try:
        yield
    except ImportError as error:
        if not missing_libraries("offscreen"):  # those that Qt needs on any display
            raise
        raise CommandError(why_no_window(str(error))) from error
