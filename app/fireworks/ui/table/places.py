"""Where each part of the table lies.

It follows from the room, the size of the text and the number of cards alone, so nothing that appears during
a game can move a card.
"""

from msgspec import Struct
from PySide6.QtCore import QPoint, QRect

from fireworks.engine import Setup
from fireworks.ui.art.hand_card import SLOT_ASPECT

# Shares of the height between the header and the bar.
_TEAMMATES = 0.31
_TEAMMATES_AT_MOST = 0.33  # where the sky can spare it
_OWN = 0.31

_REVIEW = 0.25  # of the width
_SKY = 11  # in lines, for the stacks and what is said above them
_MOST_CARDS_BESIDE_THE_LOG = 12
_NARROWEST_HAND = 3.5  # in cards, to leave room for a name


class Measures(Struct, frozen=True):
    zoom: float
    line: int  # the height of a line of text
    caption: int  # the width of the word beside the discards

    @property
    def gap(self) -> int:
        return round(10 * self.zoom)

    @property
    def padding(self) -> int:
        return round(6 * self.zoom)

    @property
    def face(self) -> int:
        return round(36 * self.zoom)

    @property
    def speech(self) -> int:
        """The height of a bubble with two lines, and its tail."""
        return 2 * self.line + 3 * self.padding


class SeatPlace(Struct, frozen=True):
    """The face is on the side of the cards that is free, so that its bubble covers none of them."""

    panel: QRect
    first_card: QRect
    face: QRect
    name: QRect  # with the clock and the status
    speech: QRect
    is_own: bool = False


class Places(Struct, frozen=True):
    seats: tuple[SeatPlace, ...]  # the teammates from the left, and then the one at the bottom
    body: QRect  # all between the header and the bar
    field: QRect  # the body without the side
    sky: QRect  # with the stacks
    lost: QRect
    lost_caption: QRect
    tray: QRect  # behind those two
    bottom: QRect  # between the tokens and the deck
    tokens: QRect
    deck: QRect
    side: QRect
    bar: QRect


def places_in(
    room: QRect, setup: Setup, measures: Measures, side_share: float, *, is_a_replay: bool = False
) -> Places:
    """The replay of a game that is over has a taller bar for the curve, and a whole side for the review."""
    gap = measures.gap
    bar = _foot(room, max(round(44 * measures.zoom), 2 * measures.line))
    if is_a_replay:
        bar = _foot(room, max(round(76 * measures.zoom), 2 * measures.line + 5 * measures.padding))
        side_share = max(side_share, _REVIEW)
    body = room.adjusted(0, 0, 0, -bar.height())
    side_width = max(round(body.width() * side_share), 14 * measures.line)
    field = body.adjusted(0, 0, -side_width - gap, 0)
    side = body.adjusted(body.width() - side_width, 0, 0, 0)

    is_crowded = not is_a_replay and (setup.players - 1) * setup.hand_size > _MOST_CARDS_BESIDE_THE_LOG
    above = QRect(body if is_crowded else field)
    spare = 1 - _OWN - _SKY * measures.line / max(1, body.height())
    above.setHeight(round(body.height() * min(max(spare, _TEAMMATES), _TEAMMATES_AT_MOST)))
    teammates = _teammates(above, setup, measures)
    if is_crowded:
        side.setTop(teammates[0].speech.bottom() - measures.line + measures.padding // 2)

    bottom = _foot(field, round(body.height() * _OWN))
    tokens = QRect(bottom)
    tokens.setWidth(round(field.width() * 0.21))
    deck = bottom.adjusted(round(field.width() * 0.89), 0, 0, 0)
    bottom.adjust(tokens.width() + gap, 0, -deck.width(), 0)
    own = _own(bottom, setup.hand_size, measures)

    middle = QRect(field)
    middle.setTop(teammates[0].panel.bottom() + gap)
    middle.setBottom(bottom.top() - measures.padding)
    tray = _foot(middle, round(32 * measures.zoom))
    caption = tray.adjusted(round(4 * measures.zoom), 0, 0, 0)
    caption.setWidth(measures.caption)
    middle.setLeft(caption.right() + 1)
    lost = _foot(middle, caption.height())
    sky = middle.adjusted(0, 0, 0, -lost.height() - measures.padding // 2)
    seats = (*teammates, own)
    return Places(seats, body, field, sky, lost, caption, tray, bottom, tokens, deck, side, bar)


def _teammates(band: QRect, setup: Setup, measures: Measures) -> list[SeatPlace]:
    """The cards are above the face, which speaks towards the middle of the table."""
    count = setup.players - 1
    padding = measures.padding
    step = (band.width() + measures.gap) // count
    widest = step - measures.gap
    around = measures.face + padding + padding // 2
    card = int(min((widest - 2 * padding) / setup.hand_size, (band.height() - around) / SLOT_ASPECT))
    width = min(widest, int(card * max(setup.hand_size, _NARROWEST_HAND)) + 2 * padding)
    seats = []
    for place in range(count):
        left = band.left() + place * step
        panel = QRect(left + (widest - width) // 2, band.top(), width, int(card * SLOT_ASPECT) + around)
        cards_left = panel.left() + (width - card * setup.hand_size) // 2
        first_card = QRect(cards_left, panel.top() + padding // 2, card, int(card * SLOT_ASPECT))
        face = QRect(panel.left() + padding, first_card.bottom() + 1, measures.face, measures.face)
        name = QRect(face.right() + padding, face.top(), width - face.width() - 3 * padding, face.height())
        speech = QRect(panel.left(), face.bottom(), left + widest - panel.left(), measures.speech + padding)
        seats.append(SeatPlace(panel, first_card, face, name, speech))
    return seats


def _own(band: QRect, hand_size: int, measures: Measures) -> SeatPlace:
    """The face is beside the cards, and speaks upwards. A word stands beside the oldest card."""
    padding = measures.padding
    column = max(round(124 * measures.zoom), 5 * measures.line)
    margin = measures.line
    card = int(min((band.width() - column - margin) / hand_size, (band.height() - 2 * padding) / SLOT_ASPECT))
    column = max(column, min(band.width() - card * hand_size - margin, 8 * measures.line))
    width = column + card * hand_size + margin
    panel = QRect(band.left() + (band.width() - width) // 2, band.top(), width, band.height())
    height = int(card * SLOT_ASPECT)
    top = panel.top() + (panel.height() - height) // 2
    first_card = QRect(panel.left() + column, top, card, height)
    inside = QRect(panel.left() + padding, panel.top(), column - 2 * padding, panel.height() - padding)
    name = _foot(inside, 2 * measures.line + padding // 2)
    size = min(round(measures.face * 1.5), (name.top() - panel.top()) // 2)
    face = QRect(inside.center().x() - size // 2, name.top() - size, size, size)
    speech = QRect(inside.topLeft() + QPoint(0, padding // 2), QPoint(first_card.left(), face.top()))
    return SeatPlace(panel, first_card, face, name, speech, is_own=True)


def _foot(rect: QRect, height: int) -> QRect:
    return rect.adjusted(0, rect.height() - height, 0, 0)
