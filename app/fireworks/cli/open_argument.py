"""`fireworks FILE` and `fireworks LINK`: a game file or an invite, opened in the app."""

import os
import sys
from collections.abc import Container
from pathlib import Path
from urllib.parse import unquote, urlsplit

from fireworks.cli.output import CommandError
from fireworks.cli.window import importing_qt, open_window
from fireworks.games.errors import BadGameFile
from fireworks.games.reader import GameFile, read_game_argument
from fireworks.model.launch_requests import JoinGame, ShowFile
from fireworks.system.folders import home
from fireworks.text.files import file_error_sentence, printable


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
    with importing_qt():
        from fireworks.model import link_inbox  # noqa: PLC0415

    return link_inbox.send(home(), link)
