"""The `fireworks` command. docs/commands.md is the guide."""

import sys
from collections.abc import Sequence

from fireworks.cli.output import CommandError, OutputFailed, print_line
from fireworks.cli.window import open_window
from fireworks.model.launch_requests import SelfTest

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        return _run(arguments)
    except CommandError as mistake:
        print_line(f"fireworks: {mistake}", stderr=True)
        return mistake.status
    except OutputFailed as failure:
        return failure.status
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: list[str]) -> int:
    if not arguments:
        return open_window()
    if arguments[0] == "--self-test":  # internal: scripts/building/smoke.py runs a bundle with it
        return open_window(SelfTest(*arguments[1:]))
    # The plain app needs no other command.
    from fireworks.cli.open_argument import is_something_to_open, open_in_the_app  # noqa: PLC0415
    from fireworks.cli.parser import build_parser  # noqa: PLC0415

    parser, commands = build_parser()
    if len(arguments) == 1 and is_something_to_open(arguments[0], commands.choices):
        return open_in_the_app(arguments[0])
    options = parser.parse_args(arguments)
    status: int = options.run(options)
    return status
