"""What a hint is worth, found by hearing it as its receiver would and comparing that with the cards."""

from dataclasses import dataclass
from math import log2

from fireworks.bots import conventions
from fireworks.bots.beliefs import Belief, Cards, chop
from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.faces import RANK, Faces, successors
from fireworks.bots.reading import Reading, chain
from fireworks.bots.weights import W
from fireworks.engine import Hinted, Seat


@dataclass(frozen=True, slots=True)
class Appraisal:
    decision: Decision
    seat: Seat
    value: float
    plays: int  # that it adds
    relief: float  # the loss that it averts


def appraise(reading: Reading, hint: Hinted) -> Appraisal | None:
    """None for a hint that would be misread."""
    hearing, seat, needs = conventions.hear(reading, hint), hint.to, reading.needs
    before, hand = reading.hands[seat], hearing.hands[seat]
    old, new = reading.options(seat), reading.options_if(seat, hand)
    if hearing.misleads:
        return None

    value, claimed = 0.0, reading.sight(seat).claimed
    for card in before:
        claimed |= card.face if card.is_kept else 0
    for was, card, old_faces, faces in zip(before, hand, old, new, strict=True):
        if (
            not faces & card.face
            and old_faces & card.face
            and (card.face & needs.wanted or _would_bomb(reading, card, faces))
        ):
            return None
        if card.touched and not was.is_kept:
            value += _worth_touching(reading, card, faces, claimed) * (
                1 - W.late_touch * (reading.board.deck_size < 6)
            )
            claimed |= card.face
        elif card.touched:
            value += W.news * log2(old_faces.bit_count() / faces.bit_count())
        else:
            value += W.side_news * log2(old_faces.bit_count() / faces.bit_count())
        if old_faces & card.face == 0 and faces & card.face:
            value += W.put_right

    if (focus := hearing.focus) and focus.face & needs.playable:
        value -= W.other_copy * any(
            card.face == focus.face and card.id != focus.id for cards in reading.hands for card in cards
        )
    gained = _promised_after(reading, hearing, seat, new) & ~reading.promised()
    plays = gained.bit_count()
    if hearing.finessed:
        value += W.finesse - W.double * _chance_that_i_hold(reading, hearing.finessed.meant)
    if plays:
        value += (
            W.play * plays
            + W.low * (5 - RANK[gained & -gained])
            + W.idle * (not reading.plays(seat))
            + W.late_play * (needs.pace <= 2)
        )
        value += W.unlocks * _unlocks(reading, gained) - W.later * (
            (seat - reading.me - 1) % len(reading.hands)
        )
    relief = danger(reading, seat, before, old) - danger(
        reading, seat, hand, new, busy=bool(hearing.finessed)
    )
    value += W.relief * relief
    if reading.board.hints == 1 and (oldest := chop(hand)):  # no token will be left to save it with
        value -= W.dry * loss(reading, seat, oldest)
    return Appraisal(
        Decision(hint.move, _reason(reading, hearing, seat, plays, relief)), seat, value, plays, relief
    )


def danger(reading: Reading, seat: Seat, hand: Cards, options: list[Faces], *, busy: bool = False) -> float:
    """The points that this seat's next move is likely to cost."""
    needs = reading.needs
    for card, faces in zip(hand, options, strict=True):
        if _would_bomb(reading, card, faces):
            return W.bomb * (1 + reading.board.bombs) + loss(reading, seat, card)
    busy = busy or any(not faces & ~needs.playable or not faces & needs.wanted for faces in options)
    first, second, *_ = *(loss(reading, seat, card) for card in [card for card in hand if not card.is_kept][:2]), W.locked, 0
    # Two cards in a row can't both be saved at the last moment.
    return first * (W.busy if busy else 1) + W.deep * min(first, second)


def loss(reading: Reading, seat: Seat, card: Belief) -> float:
    """The points that go with a card, if it is lost."""
    needs, face = reading.needs, card.face
    if not face & needs.wanted or not reading.board.deck_size:
        return 0
    if face & needs.last_copies:
        return W.last + W.last_worth * (needs.worth[face] - 1)
    if (
        any(other.face == face and other.id != card.id for hand in reading.hands for other in hand)
        or face & reading.sight(seat).claimed
    ):
        return W.twin * bool(face & needs.playable & ~reading.promised())
    return W.spare[RANK[face]] * needs.worth[face] + W.spare_playable * bool(face & needs.playable)


def _would_bomb(reading: Reading, card: Belief, faces: Faces) -> bool:
    return not faces & ~reading.needs.playable and not card.face & reading.needs.playable


def _worth_touching(reading: Reading, card: Belief, faces: Faces, claimed: Faces) -> float:
    needs = reading.needs
    if not card.face & needs.wanted or card.face & claimed:
        return -W.bad_touch if faces & needs.wanted else W.trash
    worth = (
        W.touch + W.touch_last * bool(card.face & needs.last_copies) - W.far * _distance(reading, card.face)
    )
    return worth - W.vague * log2(faces.bit_count()) - W.double * _chance_that_i_hold(reading, card.face)


def _distance(reading: Reading, face: Faces) -> int:
    steps = 0
    while not face & reading.needs.playable:
        face, steps = face >> 1, steps + 1
    return steps


def _chance_that_i_hold(reading: Reading, face: Faces) -> float:
    if face & reading.needs.last_copies:
        return 0
    return sum(1 / faces.bit_count() for _, faces in reading.kept(reading.me) if faces & face)


def _promised_after(
    reading: Reading, hearing: conventions.Hearing, seat: Seat, options: list[Faces]
) -> Faces:
    cards = [pair for other in range(len(reading.hands)) if other != seat for pair in reading.kept(other)]
    cards += [pair for pair in zip(hearing.hands[seat], options, strict=True) if pair[0].is_kept]
    if hearing.finessed:
        cards.append((hearing.finessed, hearing.finessed.meant))
    return chain(reading.needs, cards)


def _unlocks(reading: Reading, gained: Faces) -> int:
    following = successors(gained) & ~gained
    return sum(bool(card.face & following) for hand in reading.hands for card in hand)


def _reason(reading: Reading, hearing: conventions.Hearing, seat: Seat, plays: int, relief: float) -> Reason:
    pairs = zip(reading.hands[seat], reading.options(seat), strict=True)
    wrong = next((card for card, faces in pairs if _would_bomb(reading, card, faces)), None)
    if hearing.finessed and hearing.focus:
        return Reason(Why.TO_FINESSE, hearing.focus.id)
    if wrong and relief > 0:
        return Reason(Why.TO_CORRECT, wrong.id)
    if plays:
        return Reason(Why.TO_PLAY, hearing.focus.id if hearing.focus else None)
    oldest = chop(reading.hands[seat])
    if oldest and relief > 0 and hearing.focus and hearing.focus.id == oldest.id:
        return Reason(Why.TO_SAVE, oldest.id)
    return Reason(Why.TO_WAIT)
