"""What a hint means beyond its words. Giver and receiver both run this, which makes it a convention."""

from dataclasses import dataclass

from fireworks.bots.faces import BIT, EVERY, OF_RANK, Faces, needs_of, successors, touched_by
from fireworks.bots.knowledge import Belief, Cards, Knowledge, chop
from fireworks.engine import Discarded, Hinted, Played, Seat, Suit, Turn
from fireworks.engine.board import board_after


@dataclass(slots=True)
class Interpretation:
    hands: list[Cards]  # as they are believed to be after the hint
    focus: Belief | None = None
    finessed: Belief | None = None
    misleads: bool = False  # the reader can see that the focus is not what the hint says


def observe(knowledge: Knowledge, turn: Turn) -> None:
    """Bring the knowledge up to date with one turn."""
    _notice_what_was_passed_over(knowledge, turn)
    for card in knowledge.hands[turn.seat]:
        card.is_open = False
    if isinstance(turn, Hinted):
        meaning = interpret(knowledge, turn)
        knowledge.hands = meaning.hands
        knowledge.partners[turn.seat].misled += meaning.misleads
    else:
        _observe_card(knowledge, turn)
    knowledge.board = board_after(knowledge.board, turn)
    if not isinstance(turn, Hinted):
        knowledge.needs = needs_of(knowledge.board)
    knowledge.refresh()


def _notice_what_was_passed_over(knowledge: Knowledge, turn: Turn) -> None:
    """Whoever ignores a finesse, or discards with a card to play, doesn't read hints as I thought."""
    if turn.seat == knowledge.me or isinstance(turn, Played) or knowledge.partners[turn.seat].is_beginner:
        return
    plays = knowledge.plays(turn.seat)
    for card in plays:
        card.passed_over += isinstance(turn, Discarded) and bool(card.face & knowledge.needs.playable)
    # Once may be chance: they see my cards, and so may have a doubt that I can't.
    if any(card.called or card.passed_over > 1 for card in plays):
        knowledge.partners[turn.seat].is_beginner = True
        for card in plays:
            card.meant, card.called = EVERY, False
        knowledge.refresh()


def _observe_card(knowledge: Knowledge, turn: Played | Discarded) -> None:
    hand, face = knowledge.hands[turn.seat], BIT[turn.face]
    card = next(card for card in hand if card.id == turn.card)
    if isinstance(turn, Played):
        believed = card in knowledge.plays(turn.seat)
        if turn.fits and not believed:
            _infer_from_blind_play(knowledge, card, face)
        if believed and card.hinter is not None and card.possible & ~knowledge.needs.playable:
            knowledge.partners[card.hinter].confirmed += turn.fits
            knowledge.partners[card.hinter].misled += not turn.fits
    hand.remove(card)
    if turn.drawn:
        hand.append(knowledge.new_belief(turn.drawn))


def interpret(knowledge: Knowledge, hint: Hinted) -> Interpretation:
    before = knowledge.hands[hint.to]
    meaning = Interpretation(knowledge.hands.copy())
    hand = meaning.hands[hint.to] = _hand_after(knowledge, hint)
    _note_possible_doubles(knowledge, hint, meaning)
    if (place := _focus(knowledge, hint, hand)) is None:
        return meaning
    focus = hand[place]
    meant = _to_be_played(knowledge, hint) | (
        _to_be_saved(knowledge, hint) if before[place] is chop(before) else 0
    )
    if focus.face and not focus.face & meant and _interpret_as_finesse(knowledge, hint, focus, meaning):
        meant = focus.face
    if meant & focus.possible & ~knowledge.visible(hint.to).exhausted:
        focus.meant, focus.hinter, focus.is_open = meant, hint.seat, True
        meaning.focus = focus
        meaning.misleads = bool(focus.face & ~meant)
    return meaning


def _infer_from_blind_play(knowledge: Knowledge, played: Belief, face: Faces) -> None:
    """A teammate has played a card for no reason of their own, so a hint to me was for its successor."""
    for card in knowledge.hands[knowledge.me]:
        if card.is_open and card.possible & successors(face):
            card.meant = successors(face) | (card.meant if played.touched else 0)


def _hand_after(knowledge: Knowledge, hint: Hinted) -> Cards:
    named = touched_by(hint.about, knowledge.board.mode)
    hand = [card.copy() for card in knowledge.hands[hint.to]]
    for card in hand:
        card.possible &= named if card.id in hint.touched else ~named
        if card.id in hint.touched and not card.touched:
            card.touched, card.hinter = True, hint.seat
    return hand


def _note_possible_doubles(knowledge: Knowledge, hint: Hinted, meaning: Interpretation) -> None:
    """The giver can't see their own cards, so one of those may be the same as a card that they hinted."""
    hinted = 0
    for card in knowledge.hands[hint.to]:
        hinted |= card.face if card.id in hint.touched and not card.touched else 0
    if hinted:
        own = meaning.hands[hint.seat] = [card.copy() for card in knowledge.hands[hint.seat]]
        for card, faces in zip(own, knowledge.options(hint.seat), strict=True):
            card.may_double |= hinted & faces if card.touched else 0


def _focus(knowledge: Knowledge, hint: Hinted, hand: Cards) -> int | None:
    """The place of the card that a hint is about: the chop if it is touched, or else the newest new one."""
    before = knowledge.hands[hint.to]
    touched = [place for place, card in enumerate(before) if card.id in hint.touched]
    new = [place for place in touched if not before[place].is_kept]
    if knowledge.partners[hint.to].is_beginner and len(new or touched) > 1:
        return None
    if new:
        return new[0] if before[new[0]] is chop(before) else new[-1]
    return None if _is_only_literal(knowledge, hint, hand) else touched[-1]


def _is_only_literal(knowledge: Knowledge, hint: Hinted, hand: Cards) -> bool:
    """A hint about old cards is only literal if it shows that a card fits, is useless or must wait."""
    playable, wanted = knowledge.needs.playable, knowledge.needs.wanted
    for old, new in zip(knowledge.options(hint.to), knowledge.options_if(hint.to, hand), strict=True):
        if (
            (not old & ~playable) != (not new & ~playable)
            or (old & wanted and not new & wanted)
            or not old & new
        ):
            return True
    return False


def _to_be_played(knowledge: Knowledge, hint: Hinted) -> Faces:
    """It fits now, or will once the cards that are already promised have been played."""
    promised = knowledge.promised()
    faces = (knowledge.needs.playable | successors(promised)) & ~promised
    return faces & knowledge.needs.wanted


def _to_be_saved(knowledge: Knowledge, hint: Hinted) -> Faces:
    """On the chop a hint may only mean "keep it": a last copy, or by its number a 2."""
    needs, beginner = knowledge.needs, knowledge.partners[hint.to].is_beginner
    if isinstance(hint.about, Suit):
        return needs.last_copies & (EVERY if beginner else ~OF_RANK[5])
    return needs.last_copies | (0 if beginner else needs.wanted & OF_RANK[2])


def _interpret_as_finesse(knowledge: Knowledge, hint: Hinted, focus: Belief, meaning: Interpretation) -> bool:
    """The focus is one away from fitting, so someone who moves before its holder has the missing card."""
    missing = focus.face >> 1 & knowledge.needs.playable & ~knowledge.promised() & ~OF_RANK[5]
    players = len(knowledge.hands)
    between = [(hint.seat + step) % players for step in range(1, (hint.to - hint.seat) % players)]
    places = {
        seat: _called_on(knowledge, seat, missing)
        for seat in between
        if missing and not knowledge.partners[seat].is_beginner
    }
    cards = {seat: knowledge.hands[seat][place] for seat, place in places.items() if place is not None}
    holders = [seat for seat, card in cards.items() if card.face == missing] or [
        seat for seat in cards if seat == knowledge.me
    ]
    if len(holders) != 1 or knowledge.partners[hint.to].is_beginner:
        return False
    seat = holders[0]
    called = meaning.finessed = cards[seat].copy()
    called.meant, called.called, called.hinter = missing, True, hint.seat
    meaning.hands[seat] = [called if card.id == called.id else card for card in knowledge.hands[seat]]
    return True


def _called_on(knowledge: Knowledge, seat: Seat, missing: Faces) -> int | None:
    """A prompt calls on the newest touched card that could be it; a finesse, on the newest other."""
    pairs = list(enumerate(zip(knowledge.hands[seat], knowledge.options(seat), strict=True)))[::-1]
    if any(card.called for _, (card, _) in pairs):
        return None
    for place, (card, faces) in pairs:
        if card.touched and faces & missing and faces & ~knowledge.needs.playable:
            return place
    return next((place for place, (card, _) in pairs if not card.touched and card.possible & missing), None)
