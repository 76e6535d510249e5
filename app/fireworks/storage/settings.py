"""The user's choices, in one JSON file.

Settings are a convenience, so no fault here stops the app: a bad value gives way to its default, and a
choice that can't be written lasts until the app closes.
"""

import contextlib
import json
import os
from pathlib import Path
from typing import Generic, TypeVar, cast

import msgspec
from msgspec.structs import replace

from fireworks.bots import Conventions
from fireworks.engine import HouseRules
from fireworks.games.options import GameOptions, conventions_from_bool
from fireworks.system.folders import name_for_damaged, write_private_file

VERSION = 1

S = TypeVar("S", bound=msgspec.Struct)
T = TypeVar("T", str, bool, int, list[str])


class Setting(Generic[T]):
    def __init__(self, key: str, default: T) -> None:
        self._key = key
        self._default: T = default

    def __get__(self, settings: "Settings", owner: type) -> T:
        value = settings.values.get(self._key)
        sound = type(value) is type(self._default)
        if isinstance(value, list):
            sound &= all(isinstance(item, str) for item in value)
        return cast(T, value) if sound else self._default

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.store(self._key, value)


class ConventionsSetting:
    """Until a set has been stored under `key`, it follows the bool under `bool_key`."""

    def __init__(self, key: str, bool_key: str) -> None:
        self._key = key
        self._bool_key = bool_key

    def __get__(self, settings: "Settings", owner: type) -> Conventions:
        usual = conventions_from_bool(settings.values.get(self._bool_key) is True)
        return next((each for each in Conventions if each == settings.values.get(self._key)), usual)

    def __set__(self, settings: "Settings", value: Conventions) -> None:
        settings.store(self._key, value)


class Settings:
    """Those that `play` needs. `model/preferences.py` adds the rest."""

    bot_pace_ms = Setting("bot_pace_ms", 1500)
    own_name = Setting("own_name", "")
    computer_secret = Setting("computer_secret", "")

    relays = Setting("relays", "")  # URLs with spaces between; empty for the public ones
    public_relays_answer = Setting("public_relays_answer", "")  # yes or no; empty until the host is asked
    known_rooms = Setting("known_tables", list[str]())

    _conventions = ConventionsSetting("convention_set", "conventions")

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = folder / "settings.json"
        self.values = self._read() or {}

    @property
    def game_options(self) -> GameOptions:
        """Those of the last deal that was set up here."""
        rules = self._sound_part(HouseRules)
        return replace(self._sound_part(GameOptions), rules=rules, conventions=self._conventions)

    @game_options.setter
    def game_options(self, options: GameOptions) -> None:
        keys = msgspec.to_builtins(options)
        rules = keys.pop("rules")
        for key, value in (keys | rules).items():
            self.store(key, value)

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
        # Read again, so that what another copy of the app or a newer release has written stays.
        stored = self._read()
        with contextlib.suppress(OSError):
            if stored is None:
                self._file.rename(name_for_damaged(self._file))
            text = json.dumps({"version": VERSION, **(stored or {}), key: value}, indent=1)
            write_private_file(self._file, text.encode("ascii"))

    def _sound_part(self, kind: type[S]) -> S:
        """Made of the settings that have its fields' names. A bad one gives way to its default."""
        sound = {}
        for key in self.values.keys() & kind.__struct_fields__:
            with contextlib.suppress(ValueError):
                sound[key] = getattr(msgspec.convert({key: self.values[key]}, kind), key)
        return kind(**sound)

    def _read(self) -> dict[str, object] | None:
        """None if the file is there but can't be understood."""
        try:
            stored = json.loads(self._file.read_bytes())
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, RecursionError):
            return None
        return stored if isinstance(stored, dict) else None
