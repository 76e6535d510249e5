"""What a teammate is about to lose, in points, by a discard or by a play that doesn't fit."""

from fireworks.bots.beliefs import Belief, Cards, chop
from fireworks.bots.face_masks import RANK, Faces
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.partners import Reading
from fireworks.engine import Seat

_SELDOM_MISSED = 0.03  # the first copy of a 1 or a 4
_SURE_TO_FOLLOW = 0.85  # the rate from which a stranger is counted on to play a card that was pointed at


def danger(known: Knowledge, seat: Seat, hand: Cards, options: list[Faces], is_busy: bool = False) -> float:
    """What this seat's next move is likely to cost."""
    weights = known.weights
    if wrong := about_to_bomb(known, hand, options):
        return weights.bomb * (1 + known.board.bombs) + loss(known, seat, wrong)
    is_busy = is_busy or has_a_safe_move(known, options)
    return chop_loss(known, seat, hand) * (weights.busy if is_busy else 1)


def has_a_safe_move(known: Knowledge, options: list[Faces]) -> bool:
    """A card to play, or a useless one to discard."""
    needs = known.needs
    return any(not faces & ~needs.playable or not faces & needs.wanted for faces in options)


def chop_loss(known: Knowledge, seat: Seat, hand: Cards) -> float:
    """With every card kept, a stranger may give up the one that looks least like a last copy to them."""
    if oldest := chop(hand):
        return loss(known, seat, oldest)
    if not known.partners[seat].is_a_stranger:
        return known.weights.locked_hand
    given_up = min(hand, key=lambda card: known.seems(seat, card, known.needs.last_copies))
    return known.weights.locked_hand + loss(known, seat, given_up)


def loss(known: Knowledge, seat: Seat, card: Belief) -> float:
    needs = known.needs
    weights = known.weights
    face = card.face
    if not face & needs.wanted or not known.board.deck_size:
        return 0.0
    if face & needs.last_copies:
        return weights.last_copy + weights.cards_above * (needs.worth[face] - 1)
    if has_visible_duplicate(known, card) or face & known.visible(seat).claimed:
        return 0.0
    rank = RANK[face]
    share = weights.spare_two if rank == 2 else weights.spare_three if rank == 3 else _SELDOM_MISSED
    return share * needs.worth[face] + weights.fitting_card * bool(face & needs.playable)


def about_to_bomb(known: Knowledge, hand: Cards, options: list[Faces]) -> Belief | None:
    for card, faces in zip(hand, options, strict=True):
        if would_bomb(known, card, faces):
            return card
    return None


def about_to_lose(known: Knowledge, seat: Seat, hand: Cards, options: list[Faces]) -> bool:
    """Their chop is a last copy, and they have nothing better to do than to discard it."""
    oldest = chop(hand)
    is_a_last_copy = oldest is not None and oldest.face & known.needs.last_copies != 0
    return is_a_last_copy and not has_a_safe_move(known, counted_on(known, seat, hand, options))


def counted_on(known: Knowledge, seat: Seat, hand: Cards, options: list[Faces]) -> list[Faces]:
    """What they are sure to act on. Of a stranger, that is the hints' words and at most a fresh meaning."""
    partner = known.partners[seat]
    follows = partner.follows.rate >= _SURE_TO_FOLLOW
    if not partner.is_a_stranger or (follows and partner.reading is Reading.CONVENTIONS):
        return options
    fresh = [card.id in known.just_told[seat] or card.meant_on == known.board.turn for card in hand]
    return [
        faces if follows and is_fresh else known.literally(seat, card)
        for card, faces, is_fresh in zip(hand, options, fresh, strict=True)
    ]


def would_bomb(known: Knowledge, card: Belief, faces: Faces) -> bool:
    return not faces & ~known.needs.playable and not card.face & known.needs.playable


def has_visible_duplicate(known: Knowledge, card: Belief) -> bool:
    for hand in known.hands:
        for other in hand:
            if other.face == card.face and other.id != card.id:
                return True
    return False
