"""The stacks, tokens, deck and discards, which everyone may see."""

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtWidgets import QWidget

from fireworks.engine import MAX_BOMBS, MAX_HINTS, Board, Face, Suit
from fireworks.engine.deductions import highest_score, pace
from fireworks.model.aids import Aid, Aids
from fireworks.text import game as words
from fireworks.text.translation import tr
from fireworks.ui.art import board as art
from fireworks.ui.widgets.labels import ElidedText, set_tooltip
from fireworks.ui.widgets.layouts import column, row
from fireworks.ui.widgets.painted import Panel, Picture

_MARGIN = (12, 9)


class BoardView(QWidget):
    def __init__(self, board: Board, aids: Aids) -> None:
        super().__init__()
        self._aids, self._board = aids, board
        self.prospects = ElidedText(style="aside")
        suits = board.mode.suits
        self.stacks = {suit: Picture(art.draw_stack, Face(suit, 0)) for suit in suits}
        self.discards = {suit: Picture(art.draw_discards, art.DiscardRow.of(board, suit)) for suit in suits}
        self.hints = Picture(art.draw_hints, board.hints)
        self.bombs = Picture(art.draw_bombs, board.bombs)
        self.deck = Picture(art.draw_deck, board.deck_size)
        self._hints_caption, self._bombs_caption = (
            ElidedText(style="caption", centred=True) for _ in range(2)
        )

        stacks = row(*((stack, 1) for stack in self.stacks.values()), gap=0)
        self.stacks_panel = Panel(
            column(
                row((ElidedText(tr("STACKS"), "caption"), 1), self.prospects),
                (stacks, 1),
                gap=2,
                margin=_MARGIN,
            )
        )
        tokens = row(
            (column(self._hints_caption, (self.hints, 1), gap=4), 5),
            (column(self._bombs_caption, (self.bombs, 1), gap=4), 5),
            (column(ElidedText(tr("DECK"), "caption", centred=True), (self.deck, 1), gap=4), 3),
            margin=_MARGIN,
        )
        heading = row((ElidedText(tr("DISCARDS"), "caption"), 1), ElidedText(tr("● lost  ○ left"), "aside"))
        rows = ((picture, 1) for picture in self.discards.values())
        self.discards_panel = Panel(column(heading, *rows, gap=2, margin=_MARGIN))
        self.setLayout(column((self.stacks_panel, 24), (Panel(tokens), 22), (self.discards_panel, 48), gap=6))
        self.present(board)

    def refresh(self) -> None:
        self.present(self._board)

    def present(self, board: Board) -> None:
        self._board, marked = board, self._aids.has(Aid.MARKS)
        figures = {"most": highest_score(board), "pace": f"{pace(board):+}"}
        self.prospects.setText(tr("max {most} · pace {pace}", **figures) if marked else "")
        meaning = tr(
            "The discards still allow a score of {most}. Pace is how many more discards leave time to reach "
            "it.",
            **figures,
        )
        set_tooltip(self.prospects, meaning if marked else "")
        key = tr(
            "A filled dot is a copy that is lost. ! marks a last copy, and × a card that can never be played."
        )
        for suit in board.mode.suits:
            self.stacks[suit].present(Face(suit, board.top(suit)), words.stack_sentence(board, suit))
            self.discards[suit].present(
                art.DiscardRow.of(board, suit, marked=marked),
                words.discards_sentence(board, suit),
                key if marked else tr("A filled dot is a copy that is lost."),
            )
        self.hints.present(
            board.hints, words.hints_sentence(board), tr("A hint costs one, and a discard earns one back.")
        )
        self.bombs.present(
            board.bombs,
            words.bombs_sentence(board),
            tr("A card that doesn’t fit explodes one. The third ends the game."),
        )
        self.deck.present(
            board.deck_size, words.deck_sentence(board), tr("Once it is empty, everyone has one more turn.")
        )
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
