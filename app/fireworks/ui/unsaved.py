"""The warning before a game that could not be saved is left behind."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fireworks.games.record import Record
from fireworks.text.library import date_text
from fireworks.text.rules import mode_name, score_text
from fireworks.text.translation import tr
from fireworks.ui.export import export
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import ElidedText
from fireworks.ui.widgets.layouts import column, row
from fireworks.ui.widgets.overlay import Overlay


def warn_of_unsaved(
    screen: QWidget, cause: str, games: list[Record], also: str, go_on: Callable[[], object]
) -> None:
    """Only a finished game can be exported, since a file shows every card."""
    finished = [game for game in games if game.is_revealed]
    sentences = [cause]
    if finished:
        sentences.append(tr("Export a finished game to keep it."))
    if len(finished) < len(games):
        sentences.append(tr("It could not be saved, so the latest moves will be lost."))
    if not games:
        sentences.append(tr("You may not be able to come back to this table."))
    overlay = Overlay(screen, tr("Not everything is saved"))
    exports = [row((ElidedText(_title(game)), 1), _export_button(overlay, game)) for game in finished]
    overlay.ask(
        " ".join([*sentences, also]).strip(),
        column(*exports),
        answers=[overlay.accepting(tr("Go on without saving"), go_on, "danger")],
    )


def _title(game: Record) -> str:
    board = game.game.board
    return " · ".join([date_text(game.started), mode_name(board.mode), score_text(board)])


def _export_button(overlay: Overlay, game: Record) -> Button:
    button = Button(tr("Export…"), partial(export, overlay, game))
    button.setAccessibleDescription(_title(game))
    return button
