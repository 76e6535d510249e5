"""What a hint is worth, in points: what its receiver would make of it, and what loss it would prevent."""

from dataclasses import dataclass
from math import log2
from typing import NamedTuple

from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.conventions import Interpretation, interpret
from fireworks.bots.faces import RANK, Faces, successors
from fireworks.bots.knowledge import Belief, Cards, Knowledge, chop, playable_in_sequence
from fireworks.engine import Hinted, Seat

_SELDOM_MISSED = 0.03  # the first copy of a 1 or a 4
_LATE_DECK = 6
_LOW_PACE = 2


def danger(
    knowledge: Knowledge, seat: Seat, hand: Cards, options: list[Faces], *, busy: bool = False
) -> float:
    """What this seat's next move is likely to cost."""
    needs, weights = knowledge.needs, knowledge.weights
    if wrong := about_to_bomb(knowledge, hand, options):
        return weights.bomb * (1 + knowledge.board.bombs) + loss(knowledge, seat, wrong)
    busy = busy or any(not faces & ~needs.playable or not faces & needs.wanted for faces in options)
    next_to_go = [card for card in hand if not card.is_kept][:2]
    first, second, *_ = *(loss(knowledge, seat, card) for card in next_to_go), weights.locked_hand, 0
    # Two cards in a row can't both be saved at the last moment.
    return first * (weights.busy if busy else 1) + weights.two_in_a_row * min(first, second)


def loss(knowledge: Knowledge, seat: Seat, card: Belief) -> float:
    needs, weights, face = knowledge.needs, knowledge.weights, card.face
    if not face & needs.wanted or not knowledge.board.deck_size:
        return 0
    if face & needs.last_copies:
        return weights.last_copy + weights.cards_above * (needs.worth[face] - 1)
    if has_visible_duplicate(knowledge, card) or face & knowledge.visible(seat).claimed:
        return 0
    share = {2: weights.spare_two, 3: weights.spare_three}.get(RANK[face], _SELDOM_MISSED)
    return share * needs.worth[face] + weights.fitting_card * bool(face & needs.playable)


def about_to_bomb(knowledge: Knowledge, hand: Cards, options: list[Faces]) -> Belief | None:
    pairs = zip(hand, options, strict=True)
    return next((card for card, faces in pairs if would_bomb(knowledge, card, faces)), None)


def would_bomb(knowledge: Knowledge, card: Belief, faces: Faces) -> bool:
    return not faces & ~knowledge.needs.playable and not card.face & knowledge.needs.playable


def has_visible_duplicate(knowledge: Knowledge, card: Belief) -> bool:
    return any(other.face == card.face and other.id != card.id for hand in knowledge.hands for other in hand)


@dataclass(frozen=True, slots=True)
class RatedHint:
    decision: Decision
    seat: Seat
    value: float
    plays: int  # that it adds
    danger_removed: float  # the danger that it takes away


class _Change(NamedTuple):
    """One card of the receiver's hand, across the hint."""

    card: Belief
    is_new: bool
    before: Faces
    after: Faces


def rate_hint(knowledge: Knowledge, hint: Hinted) -> RatedHint | None:
    """None for a hint that would be misread."""
    meaning, seat, weights = interpret(knowledge, hint), hint.to, knowledge.weights
    if meaning.misleads:
        return None
    was, hand = knowledge.hands[seat], meaning.hands[seat]
    old, new = knowledge.options(seat), knowledge.options_if(seat, hand)
    changes = [
        _Change(card, card.touched and not earlier.is_kept, before, after)
        for earlier, card, before, after in zip(was, hand, old, new, strict=True)
    ]
    if any(_deceives(knowledge, change) for change in changes):
        return None

    gained = _promised_after(knowledge, meaning, seat, new) & ~knowledge.promised()
    danger_removed = danger(knowledge, seat, was, old) - danger(
        knowledge, seat, hand, new, busy=bool(meaning.finessed)
    )
    value = _worth_of_touches(knowledge, seat, changes) + _worth_of_information(knowledge, changes)
    value += _worth_of_plays(knowledge, seat, meaning, gained) + weights.danger_removed * danger_removed
    if knowledge.board.hints == 1 and (oldest := chop(hand)):  # no token will be left to save it with
        value -= weights.last_token * loss(knowledge, seat, oldest)
    decision = Decision(hint.move, _reason(knowledge, hint, meaning, gained, danger_removed))
    return RatedHint(decision, seat, value, gained.bit_count(), danger_removed)


def _deceives(knowledge: Knowledge, change: _Change) -> bool:
    """Its holder would rule out what the card is, and that matters."""
    face = change.card.face
    if change.after & face or not change.before & face:
        return False
    return bool(face & knowledge.needs.wanted) or would_bomb(knowledge, change.card, change.after)


def _worth_of_touches(knowledge: Knowledge, seat: Seat, changes: list[_Change]) -> float:
    needs, weights, claimed, worth = knowledge.needs, knowledge.weights, knowledge.visible(seat).claimed, 0.0
    for card in knowledge.hands[seat]:
        claimed |= card.face if card.is_kept else 0
    for card, _, _, faces in (change for change in changes if change.is_new):
        if card.face & needs.wanted & ~claimed:
            worth += weights.touch + weights.touch_last_copy * bool(card.face & needs.last_copies)
            worth -= weights.far * _distance(knowledge, card.face) + weights.vague * log2(faces.bit_count())
            worth -= weights.double * _chance_that_i_hold(knowledge, card.face)
        else:
            worth += -weights.bad_touch if faces & needs.wanted else weights.touch_known_junk
        claimed |= card.face
    return worth * (1 - weights.late_touch * (knowledge.board.deck_size < _LATE_DECK))


def _worth_of_information(knowledge: Knowledge, changes: list[_Change]) -> float:
    weights, worth = knowledge.weights, 0.0
    for card, is_new, before, after in changes:
        if not is_new:
            worth += (weights.information if card.touched else weights.side_information) * log2(
                before.bit_count() / after.bit_count()
            )
        worth += weights.correction * bool(card.face & after & ~before)
    return worth


def _worth_of_plays(knowledge: Knowledge, seat: Seat, meaning: Interpretation, gained: Faces) -> float:
    weights, worth = knowledge.weights, 0.0
    if (
        (focus := meaning.focus)
        and focus.face & knowledge.needs.playable
        and has_visible_duplicate(knowledge, focus)
    ):
        worth -= weights.other_copy
    if meaning.finessed:
        worth += weights.finesse - weights.double * _chance_that_i_hold(knowledge, meaning.finessed.meant)
    if gained:
        following = successors(gained) & ~gained
        worth += gained.bit_count() + weights.low_card * (5 - RANK[gained & -gained])
        worth += weights.unlocks * sum(
            bool(card.face & following) for hand in knowledge.hands for card in hand
        )
        worth += weights.idle_player * (not knowledge.plays(seat))
        worth += weights.short_of_time * (knowledge.needs.pace <= _LOW_PACE)
        worth -= weights.later * ((seat - knowledge.me - 1) % len(knowledge.hands))
    return worth


def _distance(knowledge: Knowledge, face: Faces) -> int:
    return next(steps for steps in range(5) if face >> steps & knowledge.needs.playable)


def _chance_that_i_hold(knowledge: Knowledge, face: Faces) -> float:
    if face & knowledge.needs.last_copies:
        return 0
    return sum(1 / faces.bit_count() for _, faces in knowledge.kept(knowledge.me) if faces & face)


def _promised_after(knowledge: Knowledge, meaning: Interpretation, seat: Seat, options: list[Faces]) -> Faces:
    cards = [pair for other in range(len(knowledge.hands)) if other != seat for pair in knowledge.kept(other)]
    cards += [pair for pair in zip(meaning.hands[seat], options, strict=True) if pair[0].is_kept]
    if meaning.finessed:
        cards.append((meaning.finessed, meaning.finessed.meant))
    return playable_in_sequence(knowledge.needs, cards)


def _reason(
    knowledge: Knowledge, hint: Hinted, meaning: Interpretation, gained: Faces, danger_removed: float
) -> Reason:
    hand = knowledge.hands[hint.to]
    if meaning.finessed and meaning.focus:
        return Reason(Why.TO_FINESSE, meaning.focus.id)
    if danger_removed > 0 and (wrong := about_to_bomb(knowledge, hand, knowledge.options(hint.to))):
        return Reason(Why.TO_CORRECT, wrong.id)
    if gained:
        return Reason(Why.TO_PLAY, next((card.id for card in hand[::-1] if card.face & gained), None))
    if danger_removed > 0 and (oldest := chop(hand)) and oldest.id in hint.touched:
        return Reason(Why.TO_SAVE, oldest.id)
    return Reason(Why.TO_WAIT)
