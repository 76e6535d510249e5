"""The public middle of the table."""

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtWidgets import QWidget

from fireworks.engine import MAX_BOMBS, MAX_HINTS, Board, Face, Suit
from fireworks.ui.art import board as art
from fireworks.ui.widgets.labels import Line
from fireworks.ui.widgets.layouts import column, row
from fireworks.ui.widgets.panel import Panel
from fireworks.ui.widgets.picture import Picture
from fireworks.words import board as words
from fireworks.words.translation import tr

_MARGIN = (12, 9)


class BoardView(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        suits = board.mode.suits
        self.stacks = {suit: Picture(art.draw_stack, Face(suit, 0)) for suit in suits}
        self.discards = {suit: Picture(art.draw_discards, art.DiscardRow.of(board, suit)) for suit in suits}
        self.hints = Picture(art.draw_hints, board.hints)
        self.bombs = Picture(art.draw_bombs, board.bombs)
        self.deck = Picture(art.draw_deck, board.deck_size)
        self._hints_caption, self._bombs_caption = (Line(style="caption", centred=True) for _ in range(2))

        stacks = row(*((stack, 1) for stack in self.stacks.values()), gap=0)
        self.stacks_panel = Panel(column(Line(tr("STACKS"), "caption"), (stacks, 1), gap=2, margin=_MARGIN))
        tokens = row(
            (column(self._hints_caption, (self.hints, 1), gap=4), 5),
            (column(self._bombs_caption, (self.bombs, 1), gap=4), 5),
            (column(Line(tr("DECK"), "caption", centred=True), (self.deck, 1), gap=4), 3),
            margin=_MARGIN,
        )
        heading = row((Line(tr("DISCARDS"), "caption"), 1), Line(tr("a filled pip is a lost copy"), "aside"))
        rows = ((picture, 1) for picture in self.discards.values())
        self.discards_panel = Panel(column(heading, *rows, gap=2, margin=_MARGIN))
        self.setLayout(column((self.stacks_panel, 24), (Panel(tokens), 22), (self.discards_panel, 48), gap=6))
        self.present(board)

    def present(self, board: Board) -> None:
        for suit in board.mode.suits:
            self.stacks[suit].present(Face(suit, board.top(suit)), words.stack_sentence(board, suit))
            self.discards[suit].present(art.DiscardRow.of(board, suit), words.discards_sentence(board, suit))
        self.hints.present(board.hints, words.hints_sentence(board))
        self.bombs.present(board.bombs, words.bombs_sentence(board))
        self.deck.present(board.deck_size, words.deck_sentence(board))
        self._hints_caption.setText(tr("HINTS {count}/{most}", count=board.hints, most=MAX_HINTS))
        self._bombs_caption.setText(tr("BOMBS {count}/{most}", count=board.bombs, most=MAX_BOMBS))

    def stack_rect(self, suit: Suit, within: QWidget) -> QRectF:
        return art.stack_rect(rect_of(self.stacks[suit], within))

    def discard_rect(self, face: Face, within: QWidget) -> QRectF:
        return art.discard_rect(rect_of(self.discards[face.suit], within), face.rank)

    def deck_rect(self, within: QWidget) -> QRectF:
        return art.deck_rect(rect_of(self.deck, within))


def rect_of(widget: QWidget, within: QWidget) -> QRectF:
    return QRectF(widget.rect()).translated(widget.mapTo(within, QPoint()))
