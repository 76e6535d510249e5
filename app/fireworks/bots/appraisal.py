"""What a hint is worth, found by hearing it as its receiver would and comparing that with the cards."""

from dataclasses import dataclass
from math import log2
from typing import NamedTuple

from fireworks.bots.beliefs import Belief, chop
from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.conventions import Hearing, hear
from fireworks.bots.danger import about_to_bomb, danger, has_a_twin, loss, would_bomb
from fireworks.bots.faces import RANK, Faces, successors
from fireworks.bots.reading import Reading, chain
from fireworks.engine import Hinted, Seat

_LATE_DECK = 6
_LOW_PACE = 2


@dataclass(frozen=True, slots=True)
class Appraisal:
    decision: Decision
    seat: Seat
    value: float
    plays: int  # that it adds
    relief: float  # the danger that it takes away


class _Change(NamedTuple):
    """One card of the receiver's hand, across the hint."""

    card: Belief
    is_new: bool
    before: Faces
    after: Faces


def appraise(reading: Reading, hint: Hinted) -> Appraisal | None:
    """None for a hint that would be misread."""
    hearing, seat, weights = hear(reading, hint), hint.to, reading.weights
    if hearing.misleads:
        return None
    was, hand = reading.hands[seat], hearing.hands[seat]
    old, new = reading.options(seat), reading.options_if(seat, hand)
    changes = [
        _Change(card, card.touched and not earlier.is_kept, before, after)
        for earlier, card, before, after in zip(was, hand, old, new, strict=True)
    ]
    if any(_deceives(reading, change) for change in changes):
        return None

    gained = _promised_after(reading, hearing, seat, new) & ~reading.promised()
    relief = danger(reading, seat, was, old) - danger(reading, seat, hand, new, busy=bool(hearing.finessed))
    value = _worth_of_touches(reading, seat, changes) + _worth_of_news(reading, changes)
    value += _worth_of_plays(reading, seat, hearing, gained) + weights.relief * relief
    if reading.board.hints == 1 and (oldest := chop(hand)):  # no token will be left to save it with
        value -= weights.last_token * loss(reading, seat, oldest)
    decision = Decision(hint.move, _reason(reading, hint, hearing, gained, relief))
    return Appraisal(decision, seat, value, gained.bit_count(), relief)


def _deceives(reading: Reading, change: _Change) -> bool:
    """Its holder would rule out what the card is, and that matters."""
    face = change.card.face
    if change.after & face or not change.before & face:
        return False
    return bool(face & reading.needs.wanted) or would_bomb(reading, change.card, change.after)


def _worth_of_touches(reading: Reading, seat: Seat, changes: list[_Change]) -> float:
    needs, weights, claimed, worth = reading.needs, reading.weights, reading.sight(seat).claimed, 0.0
    for card in reading.hands[seat]:
        claimed |= card.face if card.is_kept else 0
    for card, _, _, faces in (change for change in changes if change.is_new):
        if card.face & needs.wanted & ~claimed:
            worth += weights.touch + weights.touch_last_copy * bool(card.face & needs.last_copies)
            worth -= weights.far * _distance(reading, card.face) + weights.vague * log2(faces.bit_count())
            worth -= weights.double * _chance_that_i_hold(reading, card.face)
        else:
            worth += -weights.bad_touch if faces & needs.wanted else weights.touch_known_junk
        claimed |= card.face
    return worth * (1 - weights.late_touch * (reading.board.deck_size < _LATE_DECK))


def _worth_of_news(reading: Reading, changes: list[_Change]) -> float:
    weights, worth = reading.weights, 0.0
    for card, is_new, before, after in changes:
        if not is_new:
            worth += (weights.news if card.touched else weights.side_news) * log2(
                before.bit_count() / after.bit_count()
            )
        worth += weights.put_right * bool(card.face & after & ~before)
    return worth


def _worth_of_plays(reading: Reading, seat: Seat, hearing: Hearing, gained: Faces) -> float:
    weights, worth = reading.weights, 0.0
    if (focus := hearing.focus) and focus.face & reading.needs.playable and has_a_twin(reading, focus):
        worth -= weights.other_copy
    if hearing.finessed:
        worth += weights.finesse - weights.double * _chance_that_i_hold(reading, hearing.finessed.meant)
    if gained:
        following = successors(gained) & ~gained
        worth += gained.bit_count() + weights.low_card * (5 - RANK[gained & -gained])
        worth += weights.unlocks * sum(bool(card.face & following) for hand in reading.hands for card in hand)
        worth += weights.idle_player * (not reading.plays(seat))
        worth += weights.short_of_time * (reading.needs.pace <= _LOW_PACE)
        worth -= weights.later * ((seat - reading.me - 1) % len(reading.hands))
    return worth


def _distance(reading: Reading, face: Faces) -> int:
    return next(steps for steps in range(5) if face >> steps & reading.needs.playable)


def _chance_that_i_hold(reading: Reading, face: Faces) -> float:
    if face & reading.needs.last_copies:
        return 0
    return sum(1 / faces.bit_count() for _, faces in reading.kept(reading.me) if faces & face)


def _promised_after(reading: Reading, hearing: Hearing, seat: Seat, options: list[Faces]) -> Faces:
    cards = [pair for other in range(len(reading.hands)) if other != seat for pair in reading.kept(other)]
    cards += [pair for pair in zip(hearing.hands[seat], options, strict=True) if pair[0].is_kept]
    if hearing.finessed:
        cards.append((hearing.finessed, hearing.finessed.meant))
    return chain(reading.needs, cards)


def _reason(reading: Reading, hint: Hinted, hearing: Hearing, gained: Faces, relief: float) -> Reason:
    hand = reading.hands[hint.to]
    if hearing.finessed and hearing.focus:
        return Reason(Why.TO_FINESSE, hearing.focus.id)
    if relief > 0 and (wrong := about_to_bomb(reading, hand, reading.options(hint.to))):
        return Reason(Why.TO_CORRECT, wrong.id)
    if gained:
        return Reason(Why.TO_PLAY, next((card.id for card in hand[::-1] if card.face & gained), None))
    if relief > 0 and (oldest := chop(hand)) and oldest.id in hint.touched:
        return Reason(Why.TO_SAVE, oldest.id)
    return Reason(Why.TO_WAIT)
