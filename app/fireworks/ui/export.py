"""Saving a game to a file."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from fireworks.games.errors import BadGameFile
from fireworks.games.record import Record
from fireworks.games.writer import game_document, hanab_live_document, hanab_live_link, write_document
from fireworks.text.library import date_text, hanab_live_error_sentence, write_error_sentence
from fireworks.text.translation import tr
from fireworks.ui.widgets.overlay import show_message


def export(parent: QWidget, record: Record, *, for_the_site: bool = False) -> None:
    try:
        document = hanab_live_document(record) if for_the_site else game_document(record)
    except BadGameFile as bad:
        show_message(parent, tr("Can’t export this game"), hanab_live_error_sentence(bad))
        return

    window = parent.window()  # which outlasts the screen

    def write(path: str) -> None:
        try:
            write_document(document, Path(path))
        except OSError as error:
            show_message(window, tr("Can’t export this game"), write_error_sentence(Path(path), error))

    dialog = file_dialog(parent, tr("Export this game"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("json")
    dialog.selectFile(f"fireworks {date_text(record.started).replace(':', '')}.json")
    dialog.fileSelected.connect(write)
    dialog.open()


def copy_link(parent: QWidget, record: Record) -> None:
    try:
        QApplication.clipboard().setText(hanab_live_link(record))
    except BadGameFile as bad:
        show_message(parent, tr("Can’t export this game"), hanab_live_error_sentence(bad))
    else:
        text = tr("The link holds the cards and the moves, but no names or notes. It opens in Fireworks too.")
        show_message(parent, tr("Copied"), text)


def file_dialog(parent: QWidget, title: str) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(
        parent.window(), title, folder, f"{tr('Game files')} (*.json *.jsonc *.txt);;{tr('All files')} (*)"
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
