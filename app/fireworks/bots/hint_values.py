"""What a hint is worth, in points: what its receiver would make of it, and what loss it would prevent."""

from math import log2
from typing import NamedTuple

from msgspec import Struct

from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.conventions import Interpretation, interpret, tempting
from fireworks.bots.face_masks import RANK, Faces, successors
from fireworks.bots.knowledge import Belief, Cards, Knowledge, chop, playable_in_sequence
from fireworks.bots.partners import Convention, Reading
from fireworks.engine import MAX_BOMBS, Hinted, Seat

_SELDOM_MISSED = 0.03  # the first copy of a 1 or a 4
_LATE_DECK = 6
_LOW_PACE = 2


def danger(known: Knowledge, seat: Seat, hand: Cards, options: list[Faces], *, busy: bool = False) -> float:
    """What this seat's next move is likely to cost."""
    needs = known.needs
    weights = known.weights
    if wrong := about_to_bomb(known, hand, options):
        return weights.bomb * (1 + known.board.bombs) + loss(known, seat, wrong)
    busy = busy or any(not faces & ~needs.playable or not faces & needs.wanted for faces in options)
    at_risk = loss(known, seat, oldest) if (oldest := chop(hand)) else weights.locked_hand
    return at_risk * (weights.busy if busy else 1)


def loss(known: Knowledge, seat: Seat, card: Belief) -> float:
    needs = known.needs
    weights = known.weights
    face = card.face
    if not face & needs.wanted or not known.board.deck_size:
        return 0
    if face & needs.last_copies:
        return weights.last_copy + weights.cards_above * (needs.worth[face] - 1)
    if has_visible_duplicate(known, card) or face & known.visible(seat).claimed:
        return 0
    share = {2: weights.spare_two, 3: weights.spare_three}.get(RANK[face], _SELDOM_MISSED)
    return share * needs.worth[face] + weights.fitting_card * bool(face & needs.playable)


def about_to_bomb(known: Knowledge, hand: Cards, options: list[Faces]) -> Belief | None:
    pairs = zip(hand, options, strict=True)
    return next((card for card, faces in pairs if would_bomb(known, card, faces)), None)


def would_bomb(known: Knowledge, card: Belief, faces: Faces) -> bool:
    return not faces & ~known.needs.playable and not card.face & known.needs.playable


def has_visible_duplicate(known: Knowledge, card: Belief) -> bool:
    return any(other.face == card.face and other.id != card.id for hand in known.hands for other in hand)


class RatedHint(Struct, frozen=True):
    decision: Decision
    seat: Seat
    value: float
    plays: int  # that it adds
    averted: float  # the danger that it takes away
    hands: list[Cards]  # as they will be believed to be
    options: list[Faces]  # of its receiver's cards


class _Change(NamedTuple):
    """One card of the receiver's hand, across the hint."""

    card: Belief
    is_new: bool
    before: Faces
    after: Faces


def rate_hint(known: Knowledge, hint: Hinted) -> RatedHint | None:
    """None for a hint that would be misread."""
    meaning = interpret(known, hint)
    seat = hint.to
    weights = known.weights
    if meaning.misleads and known.readings[seat] is not Reading.LITERAL:
        return None
    was = known.hands[seat]
    hand = meaning.hands[seat]
    old = known.options(seat)
    new = known.options_if(seat, hand)
    changes = [
        _Change(card, card.touched and not earlier.is_kept, before, after)
        for earlier, card, before, after in zip(was, hand, old, new, strict=True)
    ]
    if any(_deceives(known, change) for change in changes):
        return None

    gained = _promised_after(known, meaning, seat, new) & ~known.promised()
    averted = danger(known, seat, was, old) - danger(known, seat, hand, new, busy=bool(meaning.finessed))
    value = _worth_of_touches(known, seat, changes) + _worth_of_information(known, changes)
    value += _worth_of_plays(known, seat, meaning, gained) + weights.averted_danger * averted
    if known.board.hints == 1:  # no token will be left to save it with
        value -= weights.last_token * (
            loss(known, seat, oldest) if (oldest := chop(hand)) else weights.locked_hand
        )
    if known.partners[seat].is_a_stranger:
        value += _worth_to_a_stranger(known, hint, meaning, changes, gained)
    decision = Decision(hint.move, _reason(known, hint, meaning, gained, averted))
    return RatedHint(decision, seat, value, gained.bit_count(), averted, meaning.hands, new)


def _worth_to_a_stranger(
    known: Knowledge, hint: Hinted, meaning: Interpretation, changes: list[_Change], gained: Faces
) -> float:
    """They may need to be told a card in full, or may play whichever touched card is likeliest to fit."""
    partner = known.partners[hint.to]
    weights = known.weights
    playable = known.needs.playable
    half_told = [each for each in changes if each.card.face & playable & ~gained & ~known.promised()]
    worth = weights.half_told * any(each.is_new for each in half_told)
    touched = [each.card for each in changes if each.card.id in hint.touched]
    chances = [tempting(known, hint.to, card) for card in touched]
    if known.board.bombs == MAX_BOMBS - 1 and max(chances):  # any play that they make may end the game
        worth -= weights.last_bomb * partner.slips.rate * known.board.score
    if not 0 < max(chances) < 1:
        return worth + weights.certain * (max(chances) == 1 and bool(gained))
    likeliest = [card for card, chance in zip(touched, chances, strict=True) if chance >= 0.8 * max(chances)]
    focus = meaning.focus
    is_pointed = (
        focus and focus.convention is Convention.SINGLE and not focus.possible & focus.meant & ~focus.to_play
    )
    for card in likeliest:
        is_it = is_pointed and card is focus
        chance = (partner.follows if is_it else partner.guesses).rate / len(likeliest)
        if not card.face & playable:
            cost = weights.guessed_bomb + weights.later_bombs * known.board.bombs + loss(known, hint.to, card)
            worth -= chance * cost
        elif not card.face & (gained | known.promised()):
            worth += chance * weights.guessed_play
    return worth


def _deceives(known: Knowledge, change: _Change) -> bool:
    """Its holder would rule out what the card is, and that matters."""
    face = change.card.face
    if change.after & face or not change.before & face:
        return False
    return bool(face & known.needs.wanted) or would_bomb(known, change.card, change.after)


def _worth_of_touches(known: Knowledge, seat: Seat, changes: list[_Change]) -> float:
    needs = known.needs
    weights = known.weights
    claimed = known.visible(seat).claimed
    worth = 0.0
    for card in known.hands[seat]:
        claimed |= card.face if card.is_kept else 0
    for card, _, _, faces in (change for change in changes if change.is_new):
        if card.face & needs.wanted & ~claimed:
            worth += weights.touch + weights.touch_last_copy * bool(card.face & needs.last_copies)
            worth -= weights.far * _distance(known, card.face) + weights.vague * log2(faces.bit_count())
            worth -= weights.double * _chance_that_i_hold(known, card.face)
        else:
            worth += -weights.bad_touch if faces & needs.wanted else weights.touch_known_junk
        claimed |= card.face
    return worth * (1 - weights.late_touch * (known.board.deck_size < _LATE_DECK))


def _worth_of_information(known: Knowledge, changes: list[_Change]) -> float:
    weights = known.weights
    worth = 0.0
    for card, is_new, before, after in changes:
        if not is_new:
            per_bit = weights.information if card.touched else weights.side_information
            worth += per_bit * log2(before.bit_count() / after.bit_count())
        worth += weights.correction * bool(card.face & after & ~before)
    return worth


def _worth_of_plays(known: Knowledge, seat: Seat, meaning: Interpretation, gained: Faces) -> float:
    weights = known.weights
    worth = 0.0
    if (focus := meaning.focus) and focus.face & known.needs.playable and has_visible_duplicate(known, focus):
        worth -= weights.other_copy
    if meaning.finessed:
        worth += weights.bluff if meaning.is_bluff else weights.finesse
        worth -= weights.double * _chance_that_i_hold(known, meaning.finessed.face)
    if gained:
        following = successors(gained) & ~gained
        worth += gained.bit_count() + weights.low_card * (5 - RANK[gained & -gained])
        worth += weights.unlocks * sum(bool(card.face & following) for hand in known.hands for card in hand)
        worth += weights.idle_player * (not known.plays(seat))
        worth += weights.short_of_time * (known.needs.pace <= _LOW_PACE)
        worth -= weights.later * ((seat - known.me - 1) % len(known.hands))
    return worth


def _distance(known: Knowledge, face: Faces) -> int:
    return next(steps for steps in range(5) if face >> steps & known.needs.playable)


def _chance_that_i_hold(known: Knowledge, face: Faces) -> float:
    if face & known.needs.last_copies:
        return 0
    return sum(1 / faces.bit_count() for _, faces in known.kept(known.me) if faces & face)


def _promised_after(known: Knowledge, meaning: Interpretation, seat: Seat, options: list[Faces]) -> Faces:
    cards = [pair for other in range(len(known.hands)) if other != seat for pair in known.kept(other)]
    cards += [pair for pair in zip(meaning.hands[seat], options, strict=True) if pair[0].is_kept]
    if meaning.finessed:
        cards.append((meaning.finessed, meaning.finessed.meant))
    return playable_in_sequence(known.needs, cards)


def _reason(known: Knowledge, hint: Hinted, meaning: Interpretation, gained: Faces, averted: float) -> Reason:
    hand = known.hands[hint.to]
    if meaning.finessed and meaning.focus:
        return Reason(Why.TO_BLUFF if meaning.is_bluff else Why.TO_FINESSE, meaning.focus.id)
    if averted > 0 and (wrong := about_to_bomb(known, hand, known.options(hint.to))):
        return Reason(Why.TO_CORRECT, wrong.id)
    if gained:
        return Reason(Why.TO_PLAY, next((card.id for card in hand[::-1] if card.face & gained), None))
    if averted > 0 and (oldest := chop(hand)) and oldest.id in hint.touched:
        return Reason(Why.TO_SAVE, oldest.id)
    return Reason(Why.TO_WAIT)
