"""`fireworks FILE`, and the invite links that the system hands over."""

import os
import sys
from collections.abc import Container
from urllib.parse import unquote, urlsplit

from fireworks.cli.output import CommandError
from fireworks.cli.window import open_window


def is_something_to_open(argument: str, commands: Container[str]) -> bool:
    """Any other first argument is a command, or a slip in typing one."""
    if argument.startswith("-"):
        return False
    return any(sign in argument for sign in "./\\") or (
        argument not in commands and os.access(argument, os.F_OK)
    )


def open_in_the_app(argument: str) -> int:
    if argument.casefold().startswith("fireworks:"):
        return open_window("invited", argument)
    from fireworks.gamefile.errors import BadGameFile
    from fireworks.gamefile.reader import read_game_file
    from fireworks.text.files import file_error_sentence, printable

    if argument.startswith("file://"):  # as a Linux desktop passes it
        argument = unquote(urlsplit(argument).path)
    try:
        read_game_file(argument)
    except BadGameFile as bad:
        if sys.stderr:  # otherwise only the window can say so
            raise CommandError(f"{printable(argument)}: {file_error_sentence(bad)}") from None
    return open_window("open_file", argument)
