"""Why the library can't be used."""

import errno
import os
import sqlite3
import tempfile
from enum import StrEnum
from pathlib import Path

_PROBE = bytes(1 << 15)  # as much as SQLite's shared-memory file takes


class StorageProblem(StrEnum):
    NEWER = "newer"
    DISK_FULL = "disk-full"
    QUOTA = "quota"  # the disk has room, but this user or this file may take no more
    UNWRITABLE = "unwritable"  # the folder
    READ_ONLY = "read-only"  # the file
    UNREADABLE = "unreadable"
    FILE_FOR_FOLDER = "file-for-folder"
    FOLDER_FOR_FILE = "folder-for-file"
    IO_ERROR = "io-error"
    DAMAGED = "damaged"  # and it could not be repaired
    BUSY = "busy"
    BAD_GAME = "bad-game"  # one game can't be read; it is left as it is
    IN_USE = "in-use"  # another copy of the app is running that game
    GONE = "gone"


class StorageError(Exception):
    def __init__(self, problem: StorageProblem) -> None:
        super().__init__(problem)
        self.problem = problem


class Damage(Exception):
    """The library holds something that no release writes. `Database.run` answers it with a repair."""


_BY_ERRNO: dict[int | None, StorageProblem] = {
    errno.ENOSPC: StorageProblem.DISK_FULL,
    errno.EDQUOT: StorageProblem.QUOTA,
    errno.EFBIG: StorageProblem.QUOTA,
    errno.EIO: StorageProblem.IO_ERROR,
    errno.EROFS: StorageProblem.UNWRITABLE,
}
_BY_CODE = {
    sqlite3.SQLITE_FULL: StorageProblem.DISK_FULL,
    sqlite3.SQLITE_BUSY: StorageProblem.BUSY,
    sqlite3.SQLITE_LOCKED: StorageProblem.BUSY,
    sqlite3.SQLITE_PROTOCOL: StorageProblem.BUSY,
}


def sqlite_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def diagnose(error: Exception, file: Path) -> StorageProblem:
    """SQLite has the same few codes for many causes, so the file and its folder are looked at too."""
    return (
        _BY_CODE.get(sqlite_code(error))
        or _BY_ERRNO.get(getattr(error, "errno", None))
        or access_problem(file)
        or _write_problem(file)
        or StorageProblem.IO_ERROR
    )


def access_problem(file: Path) -> StorageProblem | None:
    """A wrong file type or permission, on the library's files or their folder."""
    folder = next((parent for parent in file.parents if os.access(parent, os.F_OK)), file.parent)
    files = _with_companions(file)
    problems = {
        StorageProblem.FILE_FOR_FOLDER: not folder.is_dir(),
        StorageProblem.FOLDER_FOR_FILE: any(path.is_dir() for path in files),
        StorageProblem.UNREADABLE: not os.access(folder, os.X_OK)
        or not all(os.access(path, os.R_OK) for path in files),
        StorageProblem.UNWRITABLE: not os.access(folder, os.W_OK),
        StorageProblem.READ_ONLY: not all(os.access(path, os.W_OK) for path in files),
    }
    return next((problem for problem, applies in problems.items() if applies), None)


def _with_companions(file: Path) -> list[Path]:
    """Those that exist, as far as this user can tell."""
    return [Path(path) for path in (file, f"{file}-wal", f"{file}-shm") if os.access(path, os.F_OK)]


def _write_problem(file: Path) -> StorageProblem | None:
    """SQLite calls a spent quota an I/O error, and hides the system's own answer."""
    try:
        with tempfile.TemporaryFile(dir=file.parent) as probe:
            probe.seek(max((path.stat().st_size for path in _with_companions(file)), default=0))
            probe.write(_PROBE)
    except OSError as error:
        return _BY_ERRNO.get(error.errno, StorageProblem.UNWRITABLE)
    return None
