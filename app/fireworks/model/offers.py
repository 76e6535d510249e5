"""The moves that picking a card offers."""

from msgspec import Struct

from fireworks.engine import CardId, Discard, Hint, Move, Play, Refusal, Seat, Suit, View


class Offer(Struct, frozen=True):
    move: Move
    touched: tuple[CardId, ...]  # by a hint
    refusal: Refusal | None

    @property
    def is_second_choice(self) -> bool:
        """What a right click means, where one click makes a move."""
        return isinstance(self.move, Discard) or is_number_hint(self.move)


def holder_of(view: View, card: CardId) -> Seat | None:
    return next((seat for seat, hand in enumerate(view.hands) if any(held.id == card for held in hand)), None)


def offers_for(view: View, card: CardId) -> tuple[Offer, ...]:
    """Play and discard for the viewer's own card; for a teammate's, every hint that touches it."""
    holder = holder_of(view, card)
    if holder is None:
        return ()
    if holder == view.viewer:
        return tuple(Offer(move, (), view.refusal(move)) for move in (Play(card), Discard(card)))
    face = next(held.face for held in view.hands[holder] if held.id == card)
    mode = view.board.mode
    if face is None:
        return ()
    hints = [Hint(holder, about) for about, faces in mode.touched.items() if face in faces]
    return tuple(Offer(hint, view.touched_by(hint), view.refusal(hint)) for hint in hints)


def is_colour_hint(move: Move) -> bool:
    return isinstance(move, Hint) and isinstance(move.about, Suit)


def is_number_hint(move: Move) -> bool:
    return isinstance(move, Hint) and not isinstance(move.about, Suit)
