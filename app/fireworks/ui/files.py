"""Game files in and out of the window: by dialog, drop, paste or the command line."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from fireworks.gamefile.errors import BadGameFile
from fireworks.gamefile.reader import GameFile, read_game_file, read_game_text
from fireworks.gamefile.record import Record
from fireworks.gamefile.writer import game_document, hanab_live_document, write_document
from fireworks.model.imports import imported
from fireworks.storage.errors import StorageError
from fireworks.text.files import file_error_sentence
from fireworks.text.library import date_text, hanab_live_error_sentence, write_error_sentence
from fireworks.text.translation import tr
from fireworks.ui import routes
from fireworks.ui.screen import Shell
from fireworks.ui.widgets.dialog import tell


def choose_and_open(shell: Shell) -> None:
    dialog = _file_dialog(shell.current, tr("Open a game file"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda path: open_path(shell, path))
    dialog.open()


def open_path(shell: Shell, path: str) -> None:
    _open(shell, lambda: read_game_file(path), Path(path).name)


def open_dropped(shell: Shell, data: QMimeData) -> None:
    """A file, the text of one, or an invite."""
    if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
        open_path(shell, paths[0])
    elif "fireworks://" in (text := data.text()).casefold() and "{" not in text:
        routes.invited(shell, text)
    else:
        _open(shell, lambda: read_game_text(text), tr("that text"))


def export(parent: QWidget, record: Record, *, for_the_site: bool = False) -> None:
    try:
        document = hanab_live_document(record) if for_the_site else game_document(record)
    except BadGameFile as bad:
        tell(parent, tr("Can’t export this game"), hanab_live_error_sentence(bad))
        return

    window = parent.window()  # which outlasts the screen

    def write(path: str) -> None:
        try:
            write_document(document, Path(path))
        except OSError as error:
            tell(window, tr("Can’t export this game"), write_error_sentence(Path(path), error))

    dialog = _file_dialog(parent, tr("Export this game"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("json")
    dialog.selectFile(f"fireworks {date_text(record.started).replace(':', '')}.json")
    dialog.fileSelected.connect(write)
    dialog.open()


def _open(shell: Shell, read: Callable[[], GameFile], source: str) -> None:
    try:
        record = imported(read())
    except BadGameFile as bad:
        tell(shell.current, tr("Can’t open {source}", source=source), file_error_sentence(bad))
        return
    with contextlib.suppress(StorageError):  # the file itself is still there
        shell.library.add(record)
    shell.current.ask_to_leave(lambda: routes.replay(shell, record))


def _file_dialog(parent: QWidget, title: str) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(
        parent.window(), title, folder, f"{tr('Game files')} (*.json *.jsonc *.txt);;{tr('All files')} (*)"
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
