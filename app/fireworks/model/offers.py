"""The moves that start from one card."""

from dataclasses import dataclass

from fireworks.engine import CardId, Discard, Hint, Move, Play, Refusal, Seat, View


@dataclass(frozen=True, slots=True)
class Offer:
    move: Move
    touched: tuple[CardId, ...]  # by a hint
    refusal: Refusal | None


def holder_of(view: View, card: CardId) -> Seat | None:
    return next((seat for seat, hand in enumerate(view.hands) if any(held.id == card for held in hand)), None)


def offers_for(view: View, card: CardId) -> tuple[Offer, ...]:
    """Play and discard for the viewer's own card; for a teammate's, every hint that touches it."""
    holder = holder_of(view, card)
    if holder is None:
        return ()
    if holder == view.viewer:
        return tuple(Offer(move, (), view.refusal(move)) for move in (Play(card), Discard(card)))
    face, mode = next(held.face for held in view.hands[holder] if held.id == card), view.board.mode
    if face is None:
        return ()
    hints = [Hint(holder, colour) for colour in mode.colours if mode.touches(colour, face)]
    hints.append(Hint(holder, face.rank))
    return tuple(Offer(hint, view.touched_by(hint), view.refusal(hint)) for hint in hints)
