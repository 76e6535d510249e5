"""What a hint means beyond its words. Giver and receiver both run this, which makes it a convention."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from fireworks.bots.beliefs import Belief, Cards, chop
from fireworks.bots.faces import EVERY, OF_RANK, Faces, successors, touched_by
from fireworks.engine import Hinted, Seat, Suit

if TYPE_CHECKING:
    from fireworks.bots.reading import Reading


@dataclass(slots=True)
class Hearing:
    hands: list[Cards]  # as they are believed to be after the hint
    focus: Belief | None = None
    finessed: Belief | None = None
    misleads: bool = False  # the reader can see that the focus is not what the hint says


def hear(reading: "Reading", hint: Hinted) -> Hearing:
    before = reading.hands[hint.to]
    hearing = Hearing(reading.hands.copy())
    hand = hearing.hands[hint.to] = _told(reading, hint)
    _note_possible_doubles(reading, hint, hearing)
    if (place := _focus(reading, hint, hand)) is None:
        return hearing
    focus = hand[place]
    meant = _to_be_played(reading, hint) | (
        _to_be_saved(reading, hint) if before[place] is chop(before) else 0
    )
    if focus.face and not focus.face & meant and _hear_a_finesse(reading, hint, focus, hearing):
        meant = focus.face
    if meant & focus.possible & ~reading.sight(hint.to).exhausted:
        focus.meant, focus.teller, focus.is_open = meant, hint.seat, True
        hearing.focus = focus
        hearing.misleads = bool(focus.face & ~meant)
    return hearing


def hear_a_finesse_answered(reading: "Reading", played: Belief, face: Faces) -> None:
    """A teammate has played a card for no reason of their own, so a hint to me was for its successor."""
    for card in reading.hands[reading.me]:
        if card.is_open and card.possible & successors(face):
            card.meant = successors(face) | (card.meant if played.touched else 0)


def _told(reading: "Reading", hint: Hinted) -> Cards:
    named = touched_by(hint.about, reading.board.mode)
    hand = [card.copy() for card in reading.hands[hint.to]]
    for card in hand:
        card.possible &= named if card.id in hint.touched else ~named
        if card.id in hint.touched and not card.touched:
            card.touched, card.teller = True, hint.seat
    return hand


def _note_possible_doubles(reading: "Reading", hint: Hinted, hearing: Hearing) -> None:
    """The giver can't see their own cards, so one of those may be the same as a card that they hinted."""
    hinted = 0
    for card in reading.hands[hint.to]:
        hinted |= card.face if card.id in hint.touched and not card.touched else 0
    if hinted:
        own = hearing.hands[hint.seat] = [card.copy() for card in reading.hands[hint.seat]]
        for card, faces in zip(own, reading.options(hint.seat), strict=True):
            card.may_double |= hinted & faces if card.touched else 0


def _focus(reading: "Reading", hint: Hinted, hand: Cards) -> int | None:
    """The place of the card that a hint is about: the chop if it is touched, or else the newest new one."""
    before = reading.hands[hint.to]
    touched = [place for place, card in enumerate(before) if card.id in hint.touched]
    new = [place for place in touched if not before[place].is_kept]
    if reading.partners[hint.to].is_plain and len(new or touched) > 1:
        return None
    if new:
        return new[0] if before[new[0]] is chop(before) else new[-1]
    return None if _speaks_for_itself(reading, hint, hand) else touched[-1]


def _speaks_for_itself(reading: "Reading", hint: Hinted, hand: Cards) -> bool:
    """A hint about old cards means no more than it says if that frees, condemns or stops a card."""
    playable, wanted = reading.needs.playable, reading.needs.wanted
    for old, new in zip(reading.options(hint.to), reading.options_if(hint.to, hand), strict=True):
        if (
            (not old & ~playable) != (not new & ~playable)
            or (old & wanted and not new & wanted)
            or not old & new
        ):
            return True
    return False


def _to_be_played(reading: "Reading", hint: Hinted) -> Faces:
    """It fits now, or will once the cards that are already promised have been played."""
    promised = reading.promised()
    faces = (reading.needs.playable | successors(promised)) & ~promised
    return faces & reading.needs.wanted


def _to_be_saved(reading: "Reading", hint: Hinted) -> Faces:
    """On the chop a hint may only mean "keep it": a last copy, or by its number a 2."""
    needs, plain = reading.needs, reading.partners[hint.to].is_plain
    if isinstance(hint.about, Suit):
        return needs.last_copies & (EVERY if plain else ~OF_RANK[5])
    return needs.last_copies | (0 if plain else needs.wanted & OF_RANK[2])


def _hear_a_finesse(reading: "Reading", hint: Hinted, focus: Belief, hearing: Hearing) -> bool:
    """The focus is one away from fitting, so someone who moves before its holder has the missing card."""
    missing = focus.face >> 1 & reading.needs.playable & ~reading.promised() & ~OF_RANK[5]
    players = len(reading.hands)
    between = [(hint.seat + step) % players for step in range(1, (hint.to - hint.seat) % players)]
    places = {
        seat: _called_on(reading, seat, missing)
        for seat in between
        if missing and not reading.partners[seat].is_plain
    }
    cards = {seat: reading.hands[seat][place] for seat, place in places.items() if place is not None}
    holders = [seat for seat, card in cards.items() if card.face == missing] or [
        seat for seat in cards if seat == reading.me
    ]
    if len(holders) != 1 or reading.partners[hint.to].is_plain:
        return False
    seat = holders[0]
    called = hearing.finessed = cards[seat].copy()
    called.meant, called.called, called.teller = missing, True, hint.seat
    hearing.hands[seat] = [called if card.id == called.id else card for card in reading.hands[seat]]
    return True


def _called_on(reading: "Reading", seat: Seat, missing: Faces) -> int | None:
    """A prompt calls on the newest touched card that could be it; a finesse, on the newest other."""
    pairs = list(enumerate(zip(reading.hands[seat], reading.options(seat), strict=True)))[::-1]
    if any(card.called for _, (card, _) in pairs):
        return None
    for place, (card, faces) in pairs:
        if card.touched and faces & missing and faces & ~reading.needs.playable:
            return place
    return next((place for place, (card, _) in pairs if not card.touched and card.possible & missing), None)
