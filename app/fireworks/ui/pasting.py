"""What is pasted or dropped on the window: an invite, or else a game."""

from PySide6.QtCore import QMimeData

from fireworks.model.launch_requests import JoinGame
from fireworks.ui.screen import AppContext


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
        context.navigator.game_file(paths[0])
    elif _is_an_invite(text := data.text()):
        open_invite(context, text)
    else:
        context.navigator.game_text(text)


def open_invite(context: AppContext, link: str) -> None:
    """A link can come from any web page, so it only fills the form in."""
    context.current.ask_to_leave(lambda: context.navigator.join(JoinGame(link)))


def _is_an_invite(text: str) -> bool:
    from fireworks.model.joining import is_an_invite  # noqa: PLC0415 (most starts need no network code)

    return is_an_invite(text)
