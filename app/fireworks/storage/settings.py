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


class OptionsSetting:
    """Each option and house rule has a key of its own, which ends in `suffix`."""

    def __init__(self, suffix: str = "") -> None:
        self._suffix = suffix

    def __get__(self, settings: "Settings", owner: type) -> GameOptions:
        # Until a set of conventions has been stored, a bool says whether there is one.
        usual = conventions_from_bool(self._stored(settings, "conventions") is True)
        named = (each for each in Conventions if each == self._stored(settings, "convention_set"))
        rules = self._sound_part(settings, HouseRules)
        return replace(self._sound_part(settings, GameOptions), rules=rules, conventions=next(named, usual))

    def __set__(self, settings: "Settings", options: GameOptions) -> None:
        keys = msgspec.to_builtins(options)
        rules = keys.pop("rules")
        for key, value in (keys | rules).items():
            settings.store(key + self._suffix, value)

    def _stored(self, settings: "Settings", key: str) -> object:
        return settings.values.get(key + self._suffix)

    def _sound_part(self, settings: "Settings", kind: type[S]) -> S:
        """Made of the settings that have its fields' names. A bad one gives way to its default."""
        sound = {}
        for key in kind.__struct_fields__:
            with contextlib.suppress(ValueError):
                sound[key] = getattr(msgspec.convert({key: self._stored(settings, key)}, kind), key)
        return kind(**sound)


class Settings:
    """Those that `play` needs. `model/preferences.py` adds the rest."""

    bot_pace_ms = Setting("bot_pace_ms", 1500)
    own_name = Setting("own_name", "")
    computer_secret = Setting("computer_secret", "")

    relays = Setting("relays", "")  # URLs with spaces between; empty for the public ones
    public_relays_answer = Setting("public_relays_answer", "")  # yes or no; empty until the host is asked
    known_rooms = Setting("known_tables", list[str]())

    game_options = OptionsSetting()  # of the last deal for people that was set up here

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
        # Read again, so that what another copy of the app or a newer release has written stays.
        stored = self._read()
        with contextlib.suppress(OSError):
            if stored is None:
                self._file.rename(name_for_damaged(self._file))
            text = json.dumps({"version": VERSION, **(stored or {}), key: value}, indent=1)
            write_private_file(self._file, text.encode("ascii"))

    def _read(self) -> dict[str, object] | None:
        """None if the file is there but can't be understood."""
        try:
            stored = json.loads(self._file.read_bytes())
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, RecursionError):
            return None
        return stored if isinstance(stored, dict) else None
