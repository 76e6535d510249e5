"""`fireworks history` and `fireworks export`: saved games from a terminal."""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from fireworks.cli.arguments import Commands, whole_number
from fireworks.cli.output import CommandError, print_line
from fireworks.games.errors import BadGameFile
from fireworks.games.history import Entry, Filter
from fireworks.games.writer import fitted_to_hanab_live, game_document, hanab_live_document, write_document
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.storage.repair import last_repair
from fireworks.system.folders import home
from fireworks.text import library as text


def add_to(commands: Commands) -> None:
    history = commands.add_parser(
        "history",
        help="list saved games",
        description="List saved games, newest first, one line each.",
        example="fireworks history --json",
    )
    history.add_argument("--json", action="store_true", help="print one JSON object a line")
    history.set_defaults(run=_list)

    export = commands.add_parser(
        "export",
        help="write a finished game as a game file",
        description="Write a finished game as a game file.",
        example="fireworks export 12 friday.json",
    )
    export.add_argument("id", type=whole_number(1, 1 << 62), metavar="ID", help="from `fireworks history`")
    export.add_argument("file", type=Path, metavar="FILE")
    export.add_argument(
        "--hanab-live", action="store_true", help="write it for hanab.live, if its rules allow the moves"
    )
    export.set_defaults(run=_export)


@contextmanager
def opened_library(*, report_old_repair: bool = False) -> Iterator[Library]:
    """A repair is reported by the command that made it, and by any later one with `report_old_repair`."""
    library = Library(home())
    try:
        yield library
    except StorageError as error:
        raise CommandError(text.storage_problem_sentence(error.problem)) from None
    finally:
        library.database.close()
        if (report_old_repair or library.database.met_damage) and (repair := last_repair(library.folder)):
            print_line(text.repair_sentence(repair, library.folder), stderr=True)


def _list(options: argparse.Namespace) -> int:
    with opened_library(report_old_repair=True) as library, library.database.patiently():
        entries = library.entries(Filter())
    for entry in entries:
        if options.json:
            print_line(json.dumps(_fields(entry)))
        else:
            print_line("  ".join([f"{entry.id:>4}", *text.entry_cells(entry)]))
    if not entries and not options.json:
        print_line("No game is saved yet.", stderr=True)
    return 0


def _fields(entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "date": datetime.fromtimestamp(entry.started, UTC).isoformat(),
        "names": entry.names,
        "players": len(entry.names),
        "mode": entry.mode,
        "turns": entry.turns,
        "score": entry.score,
        "ending": entry.ending,
        "mark": entry.mark,
    }


def _export(options: argparse.Namespace) -> int:
    with opened_library() as library, library.database.patiently():
        if (entry := library.entry(options.id)) is None:
            raise CommandError(f"there is no game {options.id} (see `fireworks history`)")
        if not entry.is_revealed:
            raise CommandError(f"game {options.id} is unfinished, and a file would show its hidden cards")
        record = library.record(entry.key)
    try:
        document = hanab_live_document(record) if options.hanab_live else game_document(record)
        write_document(document, options.file)
    except BadGameFile as error:
        raise CommandError(text.hanab_live_error_sentence(error)) from None
    except OSError as error:
        raise CommandError(text.write_error_sentence(options.file, error)) from None
    if options.hanab_live and fitted_to_hanab_live(record) != record:
        print_line(text.shortened_notes_sentence(), stderr=True)
    return 0
