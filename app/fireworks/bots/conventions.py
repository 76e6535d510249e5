"""What a hint means beyond its words. Giver and receiver both run this, which makes it a convention."""

from dataclasses import dataclass

from fireworks.bots.face_masks import BIT, EVERY, OF_RANK, Faces, needs_of, successors, touched_by
from fireworks.bots.knowledge import Belief, Cards, Knowledge, chop
from fireworks.engine import Discarded, Hinted, Played, Seat, Suit, Turn
from fireworks.engine.board import board_after


@dataclass(slots=True)
class Interpretation:
    hands: list[Cards]  # as they are believed to be after the hint
    focus: Belief | None = None
    finessed: Belief | None = None
    misleads: bool = False  # the reader can see that the focus is not what the hint says


def observe(known: Knowledge, turn: Turn) -> None:
    """Bring the knowledge up to date with one turn."""
    _notice_what_was_passed_over(known, turn)
    for card in known.hands[turn.seat]:
        card.is_open = False
    if isinstance(turn, Hinted):
        meaning = interpret(known, turn)
        known.hands = meaning.hands
        known.partners[turn.seat].misled += meaning.misleads
    else:
        _observe_card(known, turn)
    known.board = board_after(known.board, turn)
    if not isinstance(turn, Hinted):
        known.needs = needs_of(known.board)
    known.refresh()


def _notice_what_was_passed_over(known: Knowledge, turn: Turn) -> None:
    """Whoever ignores a finesse, or discards with a card to play, doesn't read hints as I thought."""
    if turn.seat == known.me or isinstance(turn, Played) or known.partners[turn.seat].is_beginner:
        return
    plays = known.plays(turn.seat)
    for card in plays:
        card.passed_over += isinstance(turn, Discarded) and bool(card.face & known.needs.playable)
    # Once may be chance: they see my cards, and so may have a doubt that I can't.
    if any(card.called or card.passed_over > 1 for card in plays):
        known.partners[turn.seat].is_beginner = True
        for card in plays:
            card.meant, card.called = EVERY, False
        known.refresh()


def _observe_card(known: Knowledge, turn: Played | Discarded) -> None:
    hand, face = known.hands[turn.seat], BIT[turn.face]
    card = next(card for card in hand if card.id == turn.card)
    if isinstance(turn, Played):
        believed = card in known.plays(turn.seat)
        if turn.fits and not believed:
            _infer_from_blind_play(known, card, face)
        if believed and card.hinter is not None and card.possible & ~known.needs.playable:
            known.partners[card.hinter].confirmed += turn.fits
            known.partners[card.hinter].misled += not turn.fits
    hand.remove(card)
    if turn.drawn:
        hand.append(known.new_belief(turn.drawn))


def interpret(known: Knowledge, hint: Hinted) -> Interpretation:
    before = known.hands[hint.to]
    meaning = Interpretation(known.hands.copy())
    hand = meaning.hands[hint.to] = _hand_after(known, hint)
    _note_possible_doubles(known, hint, meaning)
    if (place := _focus(known, hint, hand)) is None:
        return meaning
    focus = hand[place]
    is_chop = before[place] is chop(before)
    meant = _to_be_played(known, hint) | (_to_be_saved(known, hint) if is_chop else 0)
    if focus.face and not focus.face & meant and _interpret_as_finesse(known, hint, focus, meaning):
        meant = focus.face
    if meant & focus.possible & ~known.visible(hint.to).exhausted:
        focus.meant, focus.hinter, focus.is_open = meant, hint.seat, True
        meaning.focus = focus
        meaning.misleads = bool(focus.face & ~meant)
    return meaning


def _infer_from_blind_play(known: Knowledge, played: Belief, face: Faces) -> None:
    """A teammate has played a card for no reason of their own, so a hint to me was for its successor."""
    for card in known.hands[known.me]:
        if card.is_open and card.possible & successors(face):
            card.meant = successors(face) | (card.meant if played.touched else 0)


def _hand_after(known: Knowledge, hint: Hinted) -> Cards:
    named = touched_by(hint.about, known.board.mode)
    hand = [card.copy() for card in known.hands[hint.to]]
    for card in hand:
        card.possible &= named if card.id in hint.touched else ~named
        if card.id in hint.touched and not card.touched:
            card.touched, card.hinter = True, hint.seat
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


def _focus(known: Knowledge, hint: Hinted, hand: Cards) -> int | None:
    """The place of the card that a hint is about: the chop if it is touched, or else the newest new one."""
    before = known.hands[hint.to]
    touched = [place for place, card in enumerate(before) if card.id in hint.touched]
    new = [place for place in touched if not before[place].is_kept]
    if known.partners[hint.to].is_beginner and len(new or touched) > 1:
        return None
    if new:
        return new[0] if before[new[0]] is chop(before) else new[-1]
    return None if _is_only_literal(known, hint, hand) else touched[-1]


def _is_only_literal(known: Knowledge, hint: Hinted, hand: Cards) -> bool:
    """A hint about old cards is only literal if it shows that a card fits, is useless or must wait."""
    playable, wanted = known.needs.playable, known.needs.wanted
    for old, new in zip(known.options(hint.to), known.options_if(hint.to, hand), strict=True):
        fit_changed = (not old & ~playable) != (not new & ~playable)
        if fit_changed or (old & wanted and not new & wanted) or not old & new:
            return True
    return False


def _to_be_played(known: Knowledge, hint: Hinted) -> Faces:
    """It fits now, or will once the cards that are already promised have been played."""
    promised = known.promised()
    faces = (known.needs.playable | successors(promised)) & ~promised
    return faces & known.needs.wanted


def _to_be_saved(known: Knowledge, hint: Hinted) -> Faces:
    """On the chop a hint may only mean "keep it": a last copy, or by its number a 2."""
    needs, beginner = known.needs, known.partners[hint.to].is_beginner
    if isinstance(hint.about, Suit):
        return needs.last_copies & (EVERY if beginner else ~OF_RANK[5])
    return needs.last_copies | (0 if beginner else needs.wanted & OF_RANK[2])


def _interpret_as_finesse(known: Knowledge, hint: Hinted, focus: Belief, meaning: Interpretation) -> bool:
    """The focus is one away from fitting, so someone who moves before its holder has the missing card."""
    missing = focus.face >> 1 & known.needs.playable & ~known.promised() & ~OF_RANK[5]
    players = len(known.hands)
    between = [(hint.seat + step) % players for step in range(1, (hint.to - hint.seat) % players)]
    places = {
        seat: _called_on(known, seat, missing)
        for seat in between
        if missing and not known.partners[seat].is_beginner
    }
    cards = {seat: known.hands[seat][place] for seat, place in places.items() if place is not None}
    holders = [seat for seat, card in cards.items() if card.face == missing] or [
        seat for seat in cards if seat == known.me
    ]
    if len(holders) != 1 or known.partners[hint.to].is_beginner:
        return False
    seat = holders[0]
    called = meaning.finessed = cards[seat].copy()
    called.meant, called.called, called.hinter = missing, True, hint.seat
    meaning.hands[seat] = [called if card.id == called.id else card for card in known.hands[seat]]
    return True


def _called_on(known: Knowledge, seat: Seat, missing: Faces) -> int | None:
    """A prompt calls on the newest touched card that could be it; a finesse, on the newest other."""
    pairs = list(enumerate(zip(known.hands[seat], known.options(seat), strict=True)))[::-1]
    if any(card.called for _, (card, _) in pairs):
        return None
    for place, (card, faces) in pairs:
        if card.touched and faces & missing and faces & ~known.needs.playable:
            return place
    return next((place for place, (card, _) in pairs if not card.touched and card.possible & missing), None)
