"""Reading a game file. docs/files.md describes the format. Every refusal is a BadGameFile."""

import errno
import os
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from fireworks.engine import Game
from fireworks.gamefile.decoding import decode
from fireworks.gamefile.errors import MAX_BYTES, BadGameFile, Flaw, Unreadable
from fireworks.gamefile.replay import replay
from fireworks.gamefile.syntax import parse
from fireworks.gamefile.transcript import Notes, read_transcript


@dataclass(frozen=True, slots=True)
class GameFile:
    names: tuple[str, ...]  # as the file has them: they may be blank or alike, and hold control characters
    game: Game  # after the file's last action
    notes: Notes  # `notes[seat][card]`, which is "" where there is none


def read_game_file(path: str | PathLike[str]) -> GameFile:
    file = Path(path)
    try:
        # Windows reports a folder as a matter of permissions.
        if file.is_dir():
            raise BadGameFile(Flaw.FOLDER)
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise BadGameFile(Flaw.NO_SUCH_FILE) from None
    except OSError as error:
        if error.errno == errno.EINVAL and not os.path.lexists(file):  # on Windows, a name with * or ? in it
            raise BadGameFile(Flaw.NO_SUCH_FILE) from None
        raise BadGameFile(Unreadable(error.strerror or str(error))) from None
    except ValueError:  # the system has no way to spell this path
        raise BadGameFile(Flaw.NO_SUCH_FILE) from None
    return read_game_bytes(content)


def read_game_bytes(content: bytes) -> GameFile:
    if len(content) > MAX_BYTES:
        raise BadGameFile(Flaw.TOO_BIG)
    return read_game_text(decode(content))


def read_game_text(text: str) -> GameFile:
    if len(text) > MAX_BYTES:
        raise BadGameFile(Flaw.TOO_BIG)
    transcript = read_transcript(parse(text))
    return GameFile(transcript.names, replay(transcript), transcript.notes)
