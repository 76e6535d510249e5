"""Everything is in sight, and can be told apart."""

from itertools import combinations

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from fireworks.engine import RANKS, Game, Mode, Suit, Told
from fireworks.ui.art.hand_card import HandCard, draw_hand_card
from fireworks.ui.art.primitives import render_pixmap
from fireworks.ui.table.card import CardWidget
from fireworks.ui.theme import DARK, SMALLEST_WINDOW
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import Choice, field
from fireworks.ui.widgets.labels import Text
from staging.games import largest
from tests.ui.hands_on import clipped, lift, settle, shown, sit


@pytest.mark.parametrize(
    "size", [QSize(960, 520), QSize(1100, 660), QSize(1920, 1080), QSize(3840, 2160), QSize(1100, 1400)]
)
def test_the_largest_table_fits(window, size):
    window.resize(size)
    table = sit(window, largest().game)
    assert not clipped(window)
    lift(table)
    wildcard = next(
        card for card, each in table.hands.cards.items() if Suit.RAINBOW in (each.state.face or ())
    )
    table.model.select(wildcard)
    assert not clipped(window)
    assert len(shown(window, CardWidget)) == 20
    assert window.size() == size


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_teammates_cards_are_of_one_size_and_choices_cover_no_hand_and_no_stack(window, players):
    table = sit(window, Game.deal(players, mode=Mode.WILDCARDS, seed=1))
    lift(table)
    assert (
        len({card.size().toTuple() for each in table.hands.panels[:-1] for card in each.cards.values()}) == 1
    )
    in_play = [card.card_rect(table) for card in table.hands.cards.values()]
    in_play += [table.board.stack_rect(suit, table) for suit in Suit]
    for card in table.hands.cards:
        table.model.select(card)
        assert not clipped(window)
        assert not [rect for rect in in_play if rect.intersects(table.choices.geometry())]


@pytest.mark.parametrize(
    "make",
    [
        lambda text: Button(text, print),
        lambda text: Text(text, wrap=True),
        lambda text: Choice("", {0: text}),
        field,
    ],
)
def test_the_check_finds_a_last_letter_that_is_cut_off(window, make):
    widget = make("Spielen")
    widget.setParent(window)
    widget.show()
    widget.resize(200, 100)
    assert not clipped(window)
    widget.setFixedWidth(widget.fontMetrics().horizontalAdvance("Spielen") - 3)
    assert clipped(window) == ["Spielen"]


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_pictures_have_a_pixel_for_each_of_the_screens(qapp, ratio):
    assert render_pixmap(QSize(100, 60), ratio, lambda painter, rect: None).size() == QSize(100, 60) * ratio


def test_a_suit_or_wildcard_is_told_apart_by_shape_alone_at_the_smallest_size(window):
    table = sit(window, largest().game)
    lift(table)
    settle()
    card = next(iter(table.hands.cards.values()))

    def bright_pixels(suit):
        """On a teammate's card, where only the badge shows it, and with all greys made alike."""
        state = HandCard(
            card.state.face, Told(frozenset({suit, Suit.RAINBOW}), frozenset(RANKS), True), Mode.WILDCARDS
        )
        image = render_pixmap(
            card.size(), 1, lambda painter, rect: draw_hand_card(painter, rect, state, DARK)
        ).toImage()
        greys = bytes(image.convertToFormat(QImage.Format.Format_Grayscale8).constBits())
        width = image.width()
        stride = len(greys) // image.height()
        return {place for place, grey in enumerate(greys) if grey > 110 and place % stride < width}

    for one, other in combinations(map(bright_pixels, Mode.WILDCARDS.colours), 2):
        assert len(one ^ other) >= 12


def test_the_window_can_always_be_as_small_as_its_screen_with_room_for_a_frame(window):
    room, least = window.screen().availableSize(), window.minimumSize()
    assert least.width() < room.width() < SMALLEST_WINDOW.width()
    assert least.height() + 30 < room.height()
