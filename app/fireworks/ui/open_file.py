"""Opening a game file: by dialog, drop, paste, link or the command line."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from fireworks.games.errors import BadGameFile
from fireworks.games.reader import GameFile, read_game_file, read_game_text
from fireworks.model.imported_game import imported_record
from fireworks.text.files import file_error_sentence
from fireworks.text.translation import tr
from fireworks.ui.export import file_dialog
from fireworks.ui.screen import AppContext
from fireworks.ui.widgets.overlay import show_message


def choose_and_open(context: AppContext) -> None:
    dialog = file_dialog(context.current, tr("Open a game file"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda path: open_path(context, path))
    dialog.open()


def open_path(context: AppContext, path: str) -> None:
    _open(context, lambda: read_game_file(path), Path(path).name)


def open_text(context: AppContext, text: str) -> None:
    """A game file's, or a share link."""
    _open(context, lambda: read_game_text(text), tr("that text"))


def show_file(context: AppContext, source: str, content: GameFile | BadGameFile) -> None:
    """Add a game to the library and replay it, or say what is wrong with its file."""
    if isinstance(content, BadGameFile):
        show_message(context.current, tr("Can’t open {source}", source=source), file_error_sentence(content))
        return
    record = imported_record(content)
    context.games.add_imported(record)
    context.current.ask_to_leave(
        lambda: context.navigator.replay(record, turn=max((content.turn or 1) - 1, 0))
    )


def _open(context: AppContext, read: Callable[[], GameFile], source: str) -> None:
    try:
        show_file(context, source, read())
    except BadGameFile as bad:
        show_file(context, source, bad)
