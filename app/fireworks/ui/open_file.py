"""Opening a game file or an invite: by dialog, drop, paste, link or the command line."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QFileDialog

from fireworks.games.errors import BadGameFile
from fireworks.games.reader import GameFile, read_game_file, read_game_text
from fireworks.model.imported_game import imported_record
from fireworks.model.launch_requests import JoinGame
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


def can_open(text: str) -> bool:
    """Whether it looks like an invite, a game file or a link."""
    return _is_an_invite(text) or "{" in text or "://" in text


def open_pasted(context: AppContext, data: QMimeData) -> None:
    if context.current.joins_what_is_pasted and _is_an_invite(data.text()):
        context.navigator.join(JoinGame(data.text(), at_once=True))
    else:
        open_dropped(context, data)


def open_dropped(context: AppContext, data: QMimeData) -> None:
    """A file, the text of one, a share link, or an invite."""
    if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
        open_path(context, paths[0])
    elif _is_an_invite(text := data.text()):
        open_invite(context, text)
    else:
        _open(context, lambda: read_game_text(text), tr("that text"))


def open_invite(context: AppContext, link: str) -> None:
    """A link can come from any web page, so it only fills the form in."""
    context.current.ask_to_leave(lambda: context.navigator.join(JoinGame(link)))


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


def _is_an_invite(text: str) -> bool:
    from fireworks.model.joining import is_an_invite  # noqa: PLC0415 (most starts need no network code)

    return is_an_invite(text)
