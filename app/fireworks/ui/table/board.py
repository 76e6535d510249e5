"""The stacks, the lost cards, the tokens and the deck, which everyone may see."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from fireworks.engine import RANKS, Board, Face, Suit
from fireworks.engine.deductions import copies_in_play
from fireworks.text import game as words
from fireworks.text.decks import odd_suits_line
from fireworks.text.translation import tr
from fireworks.ui.art import board as art
from fireworks.ui.art.primitives import render_pixmap
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.labels import ElidedText, Text, set_tooltip, show_tooltip, tooltip_markup
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.painted import Picture

_CARD = QSize(36, 54)
_FACTS = {art.Loss.ONE_LEFT: words.one_left_sentence, art.Loss.FOR_GOOD: words.loss_sentence}


class _Discards(Picture[art.LostCards]):
    """Its tooltip shows a suit's lost cards and those that are left, and is drawn only when it is wanted."""

    def __init__(self, board: Board, suit: Suit) -> None:
        super().__init__(art.draw_lost_cards, art.LostCards(suit, ()))
        self._board = board
        self._suit = suit

    def follow(self, board: Board, what_is_left: str) -> None:
        self._board = board
        lost = art.LostCards.of(board, self._suit)
        meaning = "\n".join([*self._facts(lost), what_is_left])
        self.present(lost, words.discards_sentence(board, self._suit), meaning)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ToolTip, QEvent.Type.FocusIn):
            copies = copies_in_play(self._board)
            left = [rank for rank in RANKS for _ in range(copies[Face(self._suit, rank)])]
            lost = self._row(tr("Discarded"), [rank for rank, _ in self.state.cards])
            rows = *lost, *self._row(tr("Still in the hands or the deck"), left)
            self.setToolTip(tooltip_markup(*rows, *self._facts(self.state)))
        if event.type() == QEvent.Type.ToolTip:
            show_tooltip(self)
            return True
        return super().event(event)

    def _row(self, caption: str, ranks: list[int]) -> tuple[str | QPixmap, ...]:
        if not ranks:
            return ()
        size = QSize(_CARD.width() * len(ranks), _CARD.height()) * zoom_for(self.window().size())
        draw = partial(art.draw_faces, faces=[Face(self.state.suit, rank) for rank in ranks])
        return caption, render_pixmap(size, self.devicePixelRatioF(), draw)

    def _facts(self, lost: art.LostCards) -> list[str]:
        losses = dict(lost.cards).items()
        mode = self._board.mode
        return [_FACTS[loss](Face(self._suit, rank), mode) for rank, loss in losses if loss in _FACTS]


class BoardView:
    """The table lays out its `parts`."""

    def __init__(self, board: Board) -> None:
        suits = board.mode.suits
        self.stacks = {suit: Picture(art.draw_stack, art.Stack(suit, 0, 0)) for suit in suits}
        self.discards = {suit: _Discards(board, suit) for suit in suits}
        self.hints = Picture(art.draw_hints, board.hints)
        self.bombs = Picture(art.draw_bombs, board.bombs)
        self.deck = Picture(art.draw_deck, board.deck_size)
        self.discards_caption = Text(tr("Discarded"), "discarded")
        key = tr("A bright card has one copy left. A struck one has none, so its stack stops there.")
        set_tooltip(self.discards_caption, key)
        self.discard_tray = Picture(art.draw_discard_tray, None)
        self._hints_caption = ElidedText(style="count")
        self.stacks_panel = container(row(*((stack, 1) for stack in self.stacks.values()), gap=0))
        self.discards_panel = container(row(*((lost, 1) for lost in self.discards.values()), gap=0))
        self.hints_corner = container(column(self._hints_caption, (self.hints, 1), gap=2))
        self.bombs_corner = container(column(Text(tr("Bombs"), "count"), (self.bombs, 1), gap=2))
        parts = (STRETCH, (self.hints_corner, 4), (self.bombs_corner, 4), STRETCH)
        self.tokens = container(column(*parts, gap=6, margin=(4, 0)))
        discards = (self.discard_tray, self.discards_caption, self.discards_panel)
        self.parts = (self.stacks_panel, *discards, self.tokens, self.deck)
        self._is_sky_clear = False
        self.present(board)

    def clear_the_sky(self, is_clear: bool) -> None:
        """For words that would cut through the fireworks."""
        if is_clear != self._is_sky_clear:
            self._is_sky_clear = is_clear
            self.present(*self._shown)

    def present(self, board: Board, rising: Suit | None = None) -> None:
        """The firework of the `rising` suit waits for its rocket."""
        self._shown = board, rising
        for suit in board.mode.suits:
            top = board.top(suit)
            left = words.copies_sentence(board, suit)
            odd = odd_suits_line({suit: board.mode.kinds[suit]})
            self.stacks[suit].present(
                art.Stack(board.mode.shown(suit), top, 0 if self._is_sky_clear else top - (suit is rising)),
                words.stack_sentence(board, suit),
                f"{left}\n{odd}".strip(),
            )
            self.discards[suit].follow(board, left)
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
        self._hints_caption.setText(tr("Hints: {count}", count=board.hints))

    def stack_rect(self, suit: Suit, within: QWidget) -> QRectF:
        return art.stack_rect(rect_of(self.stacks[suit], within))

    def firework_rect(self, suit: Suit, rings: int, within: QWidget) -> QRectF:
        return art.firework_rect(rect_of(self.stacks[suit], within), rings)

    def discard_rect(self, suit: Suit, within: QWidget) -> QRectF:
        return rect_of(self.discards[suit], within)

    def deck_rect(self, within: QWidget) -> QRectF:
        return art.deck_rect(rect_of(self.deck, within))


def rect_of(widget: QWidget, within: QWidget) -> QRectF:
    return QRectF(widget.rect()).translated(widget.mapTo(within, QPoint()))
