"""The user's choices, in one JSON file.

Settings are a convenience, so no fault here stops the app: a bad value gives way to its default, and a
choice that can't be written lasts until the app closes.
"""

import contextlib
import json
import os
from pathlib import Path
from typing import Generic, TypeVar, cast

from fireworks.storage.folders import make_private_folder, move_to_backup

VERSION = 1

T = TypeVar("T", str, bool, int, list[str])


class Setting(Generic[T]):
    def __init__(self, default: T) -> None:
        self._default: T = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        value = settings.values.get(self._key)
        sound = type(value) is type(self._default)
        if isinstance(value, list):
            sound &= all(isinstance(item, str) for item in value)
        return cast(T, value) if sound else self._default

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.store(self._key, value)


class Settings:
    names = Setting(["", ""])
    mode = Setting("standard")
    five_returns_hint = Setting(False)
    discard_at_max_hints = Setting(True)
    bombs_zero_score = Setting(False)
    seat_bots = Setting([""])
    bot_level = Setting("steady")
    bot_pace_ms = Setting(1500)
    own_name = Setting("")
    computer_secret = Setting("")
    memory = Setting(False)
    winnable = Setting(False)

    theme = Setting("")  # empty follows the system, as does the language
    language = Setting("")
    system_theme = Setting("dark")
    system_language = Setting("en")
    large_text = Setting(False)
    reduced_motion = Setting(False)
    sound = Setting(True)
    window_place = Setting("")

    aid_warnings = Setting(True)
    aid_counting = Setting(False)
    aid_marks = Setting(False)
    aid_history = Setting(True)
    aid_their_view = Setting(True)
    aid_notes = Setting(True)
    aid_dragging = Setting(True)

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = folder / "settings.json"
        self.values = self._read() or {}

    def bot_pace(self) -> float:
        return min(max(self.bot_pace_ms, 0), 60_000) / 1000

    def computer(self) -> bytes:
        """A secret of this installation, made when it is first needed."""
        self.computer_secret = self.computer_secret or os.urandom(16).hex()
        return self.computer_secret.encode(errors="replace")

    def store(self, key: str, value: object) -> None:
        if self.values.get(key) == value:
            return
        self.values[key] = value
        with contextlib.suppress(OSError):
            self._write(key, value)

    def _write(self, key: str, value: object) -> None:
        # Read again, so that what another copy of the app or a newer release has written stays.
        stored = self._read()
        if stored is None:
            move_to_backup(self._file)
        make_private_folder(self._file.parent)
        draft = self._file.with_suffix(f".{os.getpid()}.tmp")
        try:
            draft.touch(0o600)
            draft.write_text(
                json.dumps({"version": VERSION, **(stored or {}), key: value}, indent=1), "ascii"
            )
            draft.replace(self._file)
        finally:
            draft.unlink(missing_ok=True)

    def _read(self) -> dict[str, object] | None:
        """None if the file is there but can't be understood."""
        try:
            stored = json.loads(self._file.read_bytes())
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, RecursionError):
            return None
        return stored if isinstance(stored, dict) else None
