"""What a hint means beyond its words. Giver and receiver both run this, which makes it a convention."""

from msgspec import Struct

from fireworks.bots.face_masks import EVERY, OF_RANK, Faces, successors, touched_by
from fireworks.bots.knowledge import Belief, Cards, Claim, Knowledge, chop
from fireworks.bots.partners import Convention, Reading
from fireworks.engine import MAX_BOMBS, CardId, Hinted, Seat, Suit


class Interpretation(Struct):
    hands: list[Cards]  # as they are believed to be after the hint
    pointed: CardId | None = None
    focus: Belief | None = None  # that card, if the hint says anything of it beyond its words
    finessed: Belief | None = None  # to be played blind, or by a prompt
    is_bluff: bool = False  # that card fits, but is not the one that the focus needs
    misleads: bool = False  # the reader can see that the focus is not what the hint says


def interpret(known: Knowledge, hint: Hinted) -> Interpretation:
    before = known.hands[hint.to]
    meaning = Interpretation(known.hands.copy())
    hand = meaning.hands[hint.to] = _hand_after(known, hint)
    _note_possible_doubles(known, hint, meaning)
    if (found := _focus(known, hint, hand)) is None:
        return meaning
    place, convention = found
    focus = hand[place]
    to_play = _to_be_played(known, hint)
    meant = to_play | (_to_be_saved(known, hint) if before[place] is chop(before) else 0)
    if focus.face and not focus.face & meant:
        _look_for_a_finesse(known, hint, focus, meaning)
    focus.waits_for = _reverse_finesses(known, hint, focus.possible & ~meant)
    if meaning.finessed and not any(face == focus.face for _, face in focus.waits_for):
        meant = to_play = one_away(known) if meaning.is_bluff else focus.face
        convention = Convention.FINESSE
        focus.waits_for = ()
    for _, face in focus.waits_for:
        meant |= face
        to_play |= face
    focus.is_open = True  # even with no meaning yet: a blind play may give it one
    meaning.pointed = focus.id
    if meant & focus.possible & ~known.visible(hint.to).exhausted:
        focus.meant = meant
        focus.to_play = to_play
        focus.convention = convention
        focus.hinter = hint.seat
        meaning.focus = focus
        meaning.misleads = bool(focus.face & ~meant)
        if hint.seat != known.me and convention is not Convention.FINESSE and focus.possible & ~to_play:
            if focus.possible & ~meant:
                focus.claims += (Claim(hint.seat, convention, meant),)
            if focus.possible & meant & ~to_play and focus.possible & to_play:
                focus.claims += (Claim(hint.seat, Convention.NO_SAVES, to_play),)
    return meaning


def one_away(known: Knowledge) -> Faces:
    return successors(known.needs.playable) & known.needs.wanted


def tempting(known: Knowledge, seat: Seat, card: Belief) -> float:
    """How likely the hints' words alone make it that a card fits."""
    faces = card.possible & ~known.visible(seat).exhausted
    return known.needs.copies(faces & known.needs.playable) / (known.needs.copies(faces) or 1)


def _hand_after(known: Knowledge, hint: Hinted) -> Cards:
    named = touched_by(hint.about, known.board.mode)
    wanted = known.needs.wanted
    hand = [card.copy() for card in known.hands[hint.to]]
    for card in hand:
        card.possible &= named if card.id in hint.touched else ~named
        if card.id in hint.touched and not card.touched:
            card.touched = True
            card.hinter = hint.seat
            if (
                known.partners[hint.seat].agreed is None
                and card.possible & ~wanted
                and card.possible & wanted
            ):
                card.claims += (Claim(hint.seat, Convention.GOOD_TOUCH, wanted),)
    return hand


def _note_possible_doubles(known: Knowledge, hint: Hinted, meaning: Interpretation) -> None:
    """The giver can't see their own cards, so one of those may be the same as a card that they hinted."""
    hinted = 0
    for card in known.hands[hint.to]:
        hinted |= card.face if card.id in hint.touched and not card.touched else 0
    if hinted:
        own = meaning.hands[hint.seat] = [card.copy() for card in known.hands[hint.seat]]
        for card, faces in zip(own, known.options(hint.seat), strict=True):
            card.may_double |= hinted & faces if card.touched else 0


def _focus(known: Knowledge, hint: Hinted, hand: Cards) -> tuple[int, Convention] | None:
    """The place of the card that a hint is about: the chop if it is touched, or else the newest new one."""
    before = known.hands[hint.to]
    touched = [place for place, card in enumerate(before) if card.id in hint.touched]
    new = [place for place in touched if not (before[place].touched or before[place].called)]
    convention = Convention.SINGLE if len(new or touched) == 1 else Convention.FOCUS
    if convention is Convention.FOCUS and known.readings[hint.to] is not Reading.CONVENTIONS:
        return None
    if _is_a_correction(known, hint, hand):
        return None
    if new:
        return next((place for place in new if before[place] is chop(before)), new[-1]), convention
    return None if _is_only_literal(known, hint, hand) else (touched[-1], convention)


def _is_a_correction(known: Knowledge, hint: Hinted, hand: Cards) -> bool:
    """It touches a card that its holder was about to play, and shows that it doesn't fit."""
    playable = known.needs.playable
    return any(
        card.id in hint.touched and not old & ~playable and not old & card.possible
        for card, old in zip(hand, known.options(hint.to), strict=True)
    )


def _is_only_literal(known: Knowledge, hint: Hinted, hand: Cards) -> bool:
    """A hint about old cards is only literal if it shows that a card fits, is useless or must wait."""
    playable = known.needs.playable
    wanted = known.needs.wanted
    for old, new in zip(known.options(hint.to), known.options_if(hint.to, hand), strict=True):
        fit_changed = (not old & ~playable) != (not new & ~playable)
        if fit_changed or (old & wanted and not new & wanted) or not old & new:
            return True
    return False


def _to_be_played(known: Knowledge, hint: Hinted) -> Faces:
    """It fits now, or will once the cards that are already promised have been played."""
    if known.board.bombs == MAX_BOMBS - 1:  # players may differ on what is promised
        return known.needs.playable
    promised = known.promised()
    coming = promised
    for hand in known.hands if len(known.hands) > 2 else ():  # with two, this misleads more than it helps
        for card in [card for card in hand if card.to_play != EVERY]:
            coming |= card.face & card.to_play  # its holder sees my cards, and so may know more
    faces = (known.needs.playable | successors(coming)) & ~promised
    return faces & known.needs.wanted


def _to_be_saved(known: Knowledge, hint: Hinted) -> Faces:
    """On the chop a hint may only mean "keep it": a last copy, or by its number a 2."""
    needs = known.needs
    beginner = known.readings[hint.to] is not Reading.CONVENTIONS
    if isinstance(hint.about, Suit):
        saved_by_number = OF_RANK[5] & touched_by(5, known.board.mode)
        return needs.last_copies & (EVERY if beginner else ~saved_by_number)
    return needs.last_copies | (0 if beginner else needs.wanted & OF_RANK[2])


def _look_for_a_finesse(known: Knowledge, hint: Hinted, focus: Belief, meaning: Interpretation) -> None:
    """The focus is one away from fitting, so someone who moves before its holder must play.

    That is whoever is seen to have the missing card, or else the next player, who is bluffed.
    """
    missing = focus.face >> 1 & known.needs.playable & ~known.promised() & ~OF_RANK[5]
    if not missing or not _may_be_a_finesse(known, hint):
        return
    players = len(known.hands)
    between = [(hint.seat + step) % players for step in range(1, (hint.to - hint.seat) % players)]
    cards = {
        seat: known.hands[seat][place]
        for seat in between + _later(known, hint)
        if known.readings[seat] is Reading.CONVENTIONS
        and (place := _called_on(known, seat, missing)) is not None
    }
    holders = [seat for seat, card in cards.items() if card.face == missing]
    if not (holders and cards[holders[0]].touched) and missing & known.visible(known.me).claimed:
        return  # the missing card has been hinted already, so nobody will look for it in their own hand
    holders = holders or [seat for seat in cards if seat == known.me]
    if not holders and between and (card := cards.get(between[0])) and _can_be_bluffed(known, card, focus):
        holders = between[:1]
        meaning.is_bluff = True
    if len(holders) != 1:
        meaning.misleads = bool(cards)  # one of them would play blind
        return
    seat = holders[0]
    called = meaning.finessed = cards[seat].copy()
    called.mean(known.needs.playable if missing & known.visible(seat).exhausted else missing)
    called.called = True
    called.convention = Convention.FINESSE
    called.hinter = hint.seat
    called.is_open = seat == known.me
    if known.partners[hint.seat].agreed is None:
        called.claims += (Claim(hint.seat, Convention.FINESSE, known.needs.playable),)
    meaning.hands[seat] = [called if card.id == called.id else card for card in known.hands[seat]]


def _may_be_a_finesse(known: Knowledge, hint: Hinted) -> bool:
    return known.readings[hint.to] is Reading.CONVENTIONS and known.board.bombs < MAX_BOMBS - 1


def _later(known: Knowledge, hint: Hinted) -> list[Seat]:
    """Those who move after the hint's receiver, and before its giver."""
    players = len(known.hands)
    seats = [(hint.to + step) % players for step in range(1, (hint.seat - hint.to) % players)]
    return [seat for seat in seats if known.readings[seat] is Reading.CONVENTIONS]


def _reverse_finesses(known: Knowledge, hint: Hinted, faces: Faces) -> tuple[tuple[Seat, Faces], ...]:
    """Those of these faces that would follow a card which a later player could be called on to play."""
    if not _may_be_a_finesse(known, hint):
        return ()
    waits = []
    fitting = faces >> 1 & known.needs.playable & ~known.promised() & ~OF_RANK[5]
    for seat in _later(known, hint):
        for card in known.hands[seat]:
            place = _called_on(known, seat, card.face) if card.face & fitting else None
            is_free = card.touched or not card.face & known.visible(hint.to).claimed
            if place is not None and known.hands[seat][place] is card and is_free:
                waits.append((seat, successors(card.face)))
    return tuple(waits)


def _can_be_bluffed(known: Knowledge, card: Belief, focus: Belief) -> bool:
    """The hint's receiver must be able to tell that the focus doesn't follow the card that is played."""
    fits = card.face & known.needs.playable & ~known.visible(known.me).claimed
    return bool(fits) and not card.touched and not focus.possible & successors(card.face)


def _called_on(known: Knowledge, seat: Seat, missing: Faces) -> int | None:
    """A prompt calls on the newest touched card that could be it; a finesse, on the newest other."""
    pairs = list(enumerate(zip(known.hands[seat], known.options(seat), strict=True)))[::-1]
    if any(card.called for _, (card, _) in pairs):
        return None
    for place, (card, faces) in pairs:
        if card.touched and faces & missing:
            return place
    return next((place for place, (card, _) in pairs if not card.touched and card.possible & missing), None)
