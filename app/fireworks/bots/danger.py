"""What a teammate stands to lose, in points."""

from fireworks.bots.beliefs import Belief, Cards
from fireworks.bots.faces import RANK, Faces
from fireworks.bots.reading import Reading
from fireworks.engine import Seat

_SELDOM_MISSED = 0.03  # the first copy of a 1 or a 4


def danger(reading: Reading, seat: Seat, hand: Cards, options: list[Faces], *, busy: bool = False) -> float:
    """What this seat's next move is likely to cost."""
    needs, weights = reading.needs, reading.weights
    if wrong := about_to_bomb(reading, hand, options):
        return weights.bomb * (1 + reading.board.bombs) + loss(reading, seat, wrong)
    busy = busy or any(not faces & ~needs.playable or not faces & needs.wanted for faces in options)
    next_to_go = [card for card in hand if not card.is_kept][:2]
    first, second, *_ = *(loss(reading, seat, card) for card in next_to_go), weights.locked_hand, 0
    # Two cards in a row can't both be saved at the last moment.
    return first * (weights.busy if busy else 1) + weights.two_in_a_row * min(first, second)


def loss(reading: Reading, seat: Seat, card: Belief) -> float:
    needs, weights, face = reading.needs, reading.weights, card.face
    if not face & needs.wanted or not reading.board.deck_size:
        return 0
    if face & needs.last_copies:
        return weights.last_copy + weights.cards_above * (needs.worth[face] - 1)
    if has_a_twin(reading, card) or face & reading.sight(seat).claimed:
        return 0
    share = {2: weights.spare_two, 3: weights.spare_three}.get(RANK[face], _SELDOM_MISSED)
    return share * needs.worth[face] + weights.fitting_card * bool(face & needs.playable)


def about_to_bomb(reading: Reading, hand: Cards, options: list[Faces]) -> Belief | None:
    pairs = zip(hand, options, strict=True)
    return next((card for card, faces in pairs if would_bomb(reading, card, faces)), None)


def would_bomb(reading: Reading, card: Belief, faces: Faces) -> bool:
    return not faces & ~reading.needs.playable and not card.face & reading.needs.playable


def has_a_twin(reading: Reading, card: Belief) -> bool:
    return any(other.face == card.face and other.id != card.id for hand in reading.hands for other in hand)
