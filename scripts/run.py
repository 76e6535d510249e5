#!/usr/bin/env python3
"""Run `fireworks` from the checkout, setting up whatever it needs first. Arguments pass through."""

import os
import sys

import bootstrap

WINDOW_COMMANDS = {"local", "host", "join"}
WINDOWLESS_OPTIONS = {"-h", "--help", "--version", "--bot"}


def opens_a_window(arguments: list[str]) -> bool:
    """In doubt, no: the app itself names any missing library, so only the offer to install it is lost."""
    if not arguments:
        return True
    if any(argument.partition("=")[0] in WINDOWLESS_OPTIONS for argument in arguments):
        return False
    first = arguments[0]
    return first in WINDOW_COMMANDS or ("." in first and os.access(first, os.F_OK))


def main(arguments: list[str]) -> None:
    # -P keeps the working directory's files from standing in for modules.
    command = ["-P", "-m", "fireworks", *arguments]
    bootstrap.run_in_venv(command, dev=False, needs="window" if opens_a_window(arguments) else "nothing")


if __name__ == "__main__":
    main(sys.argv[1:])
