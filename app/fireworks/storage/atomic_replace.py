"""Puts a library's file in place, new or salvaged. It appears whole or not at all."""

import contextlib
import json
import os
import shutil
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fireworks.formats.codec import INT, TEXT, mapping
from fireworks.storage import schema
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.folders import backup_name, make_private_folder
from fireworks.storage.locks import Lock, holding
from fireworks.storage.raw_pages import PAGE_SIZE, Pages
from fireworks.storage.salvage import salvage

_REPORT = "salvage.json"


@dataclass(frozen=True, slots=True)
class Salvaged:
    saved: int
    lost: int  # at least: the damage may have taken every trace of a game
    original: str  # the damaged file's name, in the library's folder


_REPORT_FORMAT = mapping(Salvaged, saved=INT, lost=INT, original=TEXT)


def last_salvage(folder: Path) -> Salvaged | None:
    """By any run of the app, until it is dismissed or the damaged file is taken away."""
    try:
        report = _REPORT_FORMAT.load(json.loads((folder / _REPORT).read_bytes()))
        return report if (folder / report.original).exists() else None
    except (OSError, ValueError):
        return None


def dismiss_salvage(folder: Path) -> None:
    with contextlib.suppress(OSError):  # it is shown again, then
        (folder / _REPORT).unlink()


def identity(file: Path) -> int | None:
    """It changes when the file is replaced."""
    try:
        return file.stat().st_ino
    except FileNotFoundError:
        return None


def create(file: Path, timeout: float) -> None:
    make_private_folder(file.parent)
    with holding(Lock(file.parent, file.stem), timeout):
        if not file.exists():
            with _temporary_file(file) as draft:
                with _new_database(draft):
                    pass
                _swap_in(draft, file)


def replace_damaged(file: Path, damaged: int | None, timeout: float) -> None:
    """`damaged` is the identity of the damaged file, since another copy of the app may have come first."""
    with holding(Lock(file.parent, file.stem), timeout):
        if identity(file) != damaged:
            return
        if shutil.disk_usage(file.parent).free < file.stat().st_size:
            raise StorageError(StorageProblem.DISK_FULL)
        log = Path(f"{file}-wal")
        pages = Pages(file.read_bytes(), log.read_bytes() if log.exists() else b"")
        with _temporary_file(file) as draft:
            with _new_database(draft) as connection:
                saved, lost = salvage(pages, connection)
            backup = backup_name(file)
            try:
                _duplicate(file, backup)
                if log.exists():
                    _duplicate(log, Path(f"{backup}-wal"))
                (file.parent / _REPORT).write_text(
                    json.dumps(_REPORT_FORMAT.dump(Salvaged(saved, lost, backup.name)))
                )
                _swap_in(draft, file)
            except OSError:
                backup.unlink(missing_ok=True)
                if log.exists():
                    Path(f"{backup}-wal").unlink(missing_ok=True)
                raise


@contextlib.contextmanager
def _temporary_file(file: Path) -> Iterator[Path]:
    draft = file.with_name(f".{file.name}.draft")
    draft.unlink(missing_ok=True)
    try:
        draft.touch(0o600)  # it holds keys and tokens; SQLite gives its companions the same mode
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextlib.contextmanager
def _new_database(draft: Path) -> Iterator[sqlite3.Connection]:
    with contextlib.closing(sqlite3.connect(draft)) as connection:
        for pragma in (f"page_size = {PAGE_SIZE}", "journal_mode = MEMORY", "fullfsync = ON"):
            connection.execute(f"PRAGMA {pragma}")
        schema.migrate(connection)
        with connection:
            yield connection
        connection.execute("PRAGMA journal_mode = WAL")


def _duplicate(file: Path, copy: Path) -> None:
    """Not a rename: a crash just after one would leave no library, and an empty one would be started."""
    try:
        os.link(file, copy)
    except OSError:  # a file system without links
        copy.touch(0o600)
        shutil.copyfile(file, copy)


def _swap_in(draft: Path, file: Path) -> None:
    for suffix in ("-shm", "-wal"):  # SQLite would apply the old file's log to the new one
        Path(f"{file}{suffix}").unlink(missing_ok=True)
    draft.replace(file)
