"""The user's choices, in one JSON file.

Settings are a convenience, so no fault here stops the app: a bad value gives way to its default, and a
choice that can't be written lasts until the app closes.
"""

import contextlib
import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Generic, TypeVar, cast

from fireworks.formats.codec import Malformed, mapping
from fireworks.formats.game_values import MODE, RULES, switches
from fireworks.games.options import GameOptions
from fireworks.storage.folders import set_aside, write_private_file

VERSION = 1
_OPTIONS = mapping(GameOptions, mode=MODE, **switches(""))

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


class Settings:
    names = Setting("names", ["", ""])
    seat_bots = Setting("seat_bots", [""])
    bot_level = Setting("bot_level", "steady")
    bot_count = Setting("bot_count", 2)
    bot_names = Setting("bot_names", list[str]())
    mode_with_bots = Setting("mode_with_bots", "standard")
    extra_cards_with_bots = Setting("extra_cards_with_bots", 0)
    conventions_with_bots = Setting("conventions_with_bots", False)
    bot_pace_ms = Setting("bot_pace_ms", 1500)
    own_name = Setting("own_name", "")
    computer_secret = Setting("computer_secret", "")

    friends_anywhere = Setting("friends_anywhere", True)
    relays = Setting("relays", "")  # URLs with spaces between; empty for the public ones
    public_relays_answer = Setting(
        "public_relays_answer", ""
    )  # yes or no; empty until the host has been asked
    known_tables = Setting("known_tables", list[str]())

    theme = Setting("theme", "")  # empty for the night sky, or high contrast if the system has that
    language = Setting("language", "")  # empty follows the system
    large_text = Setting("large_text", False)
    reduced_motion = Setting("reduced_motion", False)
    sound = Setting("sound", True)
    one_click_moves = Setting("one_click_moves", False)
    window_place = Setting("window_place", "")

    aid_warnings = Setting("aid_warnings", True)
    aid_counting = Setting("aid_counting", False)
    aid_marks = Setting("aid_marks", False)
    aid_chops = Setting("aid_chops", False)
    aid_history = Setting("aid_history", True)
    aid_their_view = Setting("aid_their_view", True)
    aid_notes = Setting("aid_notes", True)
    aid_dragging = Setting("aid_dragging", True)

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = folder / "settings.json"
        self.values = self._read() or {}

    @property
    def game_options(self) -> GameOptions:
        """Those of the last deal that was set up here."""
        sound = {key: self.values[key] for key in self.values if _is_sound_option(key, self.values[key])}
        return replace(_OPTIONS.load(sound), rules=RULES.load(sound))

    @game_options.setter
    def game_options(self, options: GameOptions) -> None:
        # A format may leave out a key that is at its default, and then its old value must not stay.
        keys = dict.fromkeys(key for key in (*_OPTIONS.keys, *RULES.keys) if key in self.values)
        for key, value in {**keys, **_OPTIONS.dump(options), **RULES.dump(options.rules)}.items():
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
        with contextlib.suppress(OSError):
            self._write(key, value)

    def _write(self, key: str, value: object) -> None:
        # Read again, so that what another copy of the app or a newer release has written stays.
        stored = self._read()
        if stored is None:
            set_aside(self._file)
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


def _is_sound_option(key: str, value: object) -> bool:
    try:
        for codec in (_OPTIONS, RULES):
            codec.load({key: value})
    except Malformed:
        return False
    return True
