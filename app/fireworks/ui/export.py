"""Saving a game, or its picture, to a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QStandardPaths, Qt
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from fireworks.games.errors import BadGameFile
from fireworks.games.record import Record
from fireworks.games.writer import (
    fitted_to_hanab_live,
    game_document,
    hanab_live_document,
    hanab_live_link,
    write_document,
)
from fireworks.system.whole_files import ORDINARY, drafting
from fireworks.text.library import (
    date_text,
    hanab_live_error_sentence,
    shortened_notes_sentence,
    write_error_sentence,
)
from fireworks.text.translation import tr
from fireworks.ui.widgets.overlay import show_message


def export(parent: QWidget, record: Record, *, for_the_site: bool = False) -> None:
    try:
        document = hanab_live_document(record) if for_the_site else game_document(record)
    except BadGameFile as bad:
        show_message(parent, tr("Can’t export this game"), hanab_live_error_sentence(bad))
        return

    def write(path: Path) -> None:
        write_document(document, path)
        if for_the_site and fitted_to_hanab_live(record) != record:
            show_message(window, title, shortened_notes_sentence())

    window = parent.window()  # which outlasts the screen
    title = tr("Export this game")
    _save(file_dialog(parent, title), record, "json", write, tr("Can’t export this game"))


def save_picture(parent: QWidget, image: QImage, record: Record) -> None:
    def write(path: Path) -> None:
        png = QBuffer()
        QImageWriter(png, b"png").write(image)
        with drafting(path.resolve(), ORDINARY) as draft:
            draft.write_bytes(png.data().data())

    dialog = file_dialog(parent, tr("Save the picture"))
    dialog.setDirectory(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    dialog.setNameFilter("PNG (*.png)")
    _save(dialog, record, "png", write, tr("Can’t save the picture"))


def _save(
    dialog: QFileDialog, record: Record, suffix: str, write: Callable[[Path], object], failure: str
) -> None:
    window = dialog.parentWidget()  # which outlasts the screen
    assert window

    def write_or_explain(path: str) -> None:
        try:
            write(Path(path))
        except OSError as error:
            show_message(window, failure, write_error_sentence(Path(path), error))

    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(f"fireworks {date_text(record.started).replace(':', '')}.{suffix}")
    dialog.fileSelected.connect(write_or_explain)
    dialog.open()


def copy_link(parent: QWidget, record: Record) -> None:
    try:
        QApplication.clipboard().setText(hanab_live_link(record))
    except BadGameFile as bad:
        show_message(parent, tr("Can’t export this game"), hanab_live_error_sentence(bad))
    else:
        text = tr("The link holds the cards and the moves, but no names or notes. It opens in Fireworks too.")
        if record.options.day:
            text += f" {tr('It gives the day’s deal away, so send it only to those who have played.')}"
        show_message(parent, tr("Copied"), text)


def file_dialog(parent: QWidget, title: str) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(
        parent.window(), title, folder, f"{tr('Game files')} (*.json *.jsonc *.txt);;{tr('All files')} (*)"
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
