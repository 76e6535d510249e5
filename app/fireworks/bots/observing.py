"""What a bot learns from each turn: about the cards, and about the teammate who took it."""

from fireworks.bots.conventions import interpret, one_away, tempting
from fireworks.bots.face_masks import BIT, EVERY, Faces, needs_of, successors
from fireworks.bots.knowledge import Belief, Knowledge, chop
from fireworks.bots.partners import Convention, Reading
from fireworks.engine import MAX_BOMBS, CardId, Discarded, Hinted, Played, Seat, Turn
from fireworks.engine.board import board_after


def observe(known: Knowledge, turn: Turn) -> None:
    """Bring the knowledge up to date with one turn."""
    is_a_warning = isinstance(turn, Discarded) and is_warning(known, turn.seat, turn.card)
    has_news = turn.seat != known.me and not is_a_warning and _learn_how_they_read(known, turn)
    if has_news:
        known.judge_partners()
    if isinstance(turn, Played):
        known.partners[turn.seat].slips.add(not turn.fits and turn.card not in known.just_told[turn.seat])
    if isinstance(turn, Discarded) and turn.seat != known.me and not is_a_warning:
        _doubt_their_plays(known, turn.seat)
    for card in known.hands[turn.seat]:
        card.is_open = False
    known.just_told[turn.seat] = set()
    _end_waits(known, turn)
    if isinstance(turn, Hinted):
        meaning = interpret(known, turn)
        known.hands = meaning.hands
        known.last_focus = meaning.pointed
        known.just_told[turn.to] |= set(turn.touched)
        has_news = bool(
            sum(_settle_claims(known, card, card.face or card.possible) for card in known.hands[turn.to])
        )
    else:
        has_news = _observe_card(known, turn) or (isinstance(turn, Played) and not turn.fits)
        known.last_focus = None
    if is_a_warning and (saved := chop(known.hands[(turn.seat + 1) % len(known.hands)])):
        saved.moved = True
    known.board = board_after(known.board, turn)
    if isinstance(turn, Played) and not turn.fits and known.board.bombs == MAX_BOMBS - 1:
        _forget_what_hints_meant(known)
    if not isinstance(turn, Hinted):
        known.needs = needs_of(known.board)
    if has_news:
        known.judge_partners()
    else:
        known.refresh()


def is_warning(known: Knowledge, seat: Seat, discarded: CardId) -> bool:
    """With no token left, an unexpected discard tells the next player to keep their chop."""
    both = (known.partners[seat], known.partners[(seat + 1) % len(known.hands)])
    if known.board.hints or known.board.deck_size <= 3:
        return False
    if not all(each.agreed is Reading.CONVENTIONS and not each.is_a_stranger for each in both):
        return False
    hand = known.hands[seat]
    options = known.options_for_all_to_see(seat)
    needs = known.needs
    if any(not faces & ~needs.playable for faces in options):
        return True
    card, faces = next(pair for pair in zip(hand, options, strict=True) if pair[0].id == discarded)
    has_junk = any(not faces & needs.wanted for faces in options)
    return not card.is_kept and bool(faces & needs.wanted) and (has_junk or card is not chop(hand))


def _end_waits(known: Knowledge, turn: Turn) -> None:
    """A hinted card that may follow this player's newest does so if they play that now, and otherwise not."""
    follows = successors(BIT[turn.face]) if isinstance(turn, Played) else 0
    for hand in known.hands:
        for card in hand:
            for seat, face in card.waits_for:
                if seat == turn.seat and face == follows:
                    card.mean(face)
                    card.waits_for = ()
                elif seat == turn.seat:
                    card.meant &= ~face
                    card.to_play &= ~face
                    card.waits_for = tuple([each for each in card.waits_for if each[0] != seat])


def _learn_how_they_read(known: Knowledge, turn: Turn) -> bool:
    """From what they do, and leave undone, with the cards that they have been told about."""
    partner = known.partners[turn.seat]
    hand = known.hands[turn.seat]
    playable = known.needs.playable
    played = turn.card if isinstance(turn, Played) else None
    if known.readings[turn.seat] is Reading.CONVENTIONS and played is None and known.board.deck_size > 5:
        # Once may be chance: they see my cards, and so may have a doubt that I can't.
        due = [card for card in known.plays(turn.seat) if card.face & playable]
        if ignored := [
            card
            for card in due
            if card.called
            or (
                isinstance(turn, Discarded)
                and any(not faces & ~playable for faces in known.options_for_all_to_see(turn.seat))
            )
        ]:
            partner.ignored.add(ignored[0].id)
            for card in ignored:
                card.called = False
            return True
    if not partner.is_a_stranger:
        return False
    literal = [card.possible & ~known.visible(turn.seat).exhausted for card in hand]
    if any(not faces & ~playable for faces in literal):
        return False  # a card that is certain to fit explains any delay
    doubtful = [
        card for card in hand if card.id in known.just_told[turn.seat] and tempting(known, turn.seat, card)
    ]
    weight = 0.6 if isinstance(turn, Hinted) else 1.0  # a hint may just be more urgent
    pointed = [
        card
        for card in hand
        if card.convention is Convention.SINGLE
        and card.possible & card.meant
        and not card.possible & card.meant & ~playable
    ]
    if pointed:
        partner.follows.add(any(card.id == played for card in pointed), 1.0 if played is not None else weight)
        for card in pointed:
            if card.id != played and (isinstance(turn, Discarded) or partner.guesses.rate > 0.5):
                card.mean(EVERY)  # it will take another hint
    elif doubtful:
        has_guessed = any(card.id == played for card in doubtful)
        partner.guesses.add(has_guessed, 1.0 if has_guessed else weight)
        partner.follows.add(has_guessed, 1.0 if has_guessed else 0.0)
    if pointed and played is None:
        partner.guesses.add(False, weight)
    return bool(pointed or doubtful)


def _forget_what_hints_meant(known: Knowledge) -> None:
    """A bomb shows that players have read something differently, and the next one would end the game."""
    for hand in known.hands:
        for card in hand:
            card.mean(EVERY)
            card.called = False
            card.waits_for = ()


def _doubt_their_plays(known: Knowledge, seat: Seat) -> None:
    """They see my cards, and so may have a doubt that I can't. Only another hint will end it."""
    if known.board.deck_size > 3 and not known.partners[seat].is_a_stranger:
        for card in known.plays(seat):
            card.passed_over = True
            card.mean(EVERY)


def _settle_claims(known: Knowledge, card: Belief, faces: Faces) -> bool:
    """`faces` are those that the card is now known to be among."""
    settled = [claim for claim in card.claims if not faces & claim.faces or not faces & ~claim.faces]
    for claim in settled:
        partner = known.partners[claim.hinter]
        held = bool(faces & claim.faces)
        partner.hints[claim.convention].add(held)
        partner.saves += claim.convention is Convention.NO_SAVES and not held and bool(faces & card.meant)
    card.claims = tuple([claim for claim in card.claims if claim not in settled])
    return bool(settled)


def _observe_card(known: Knowledge, turn: Played | Discarded) -> bool:
    hand = known.hands[turn.seat]
    face = BIT[turn.face]
    card = next(card for card in hand if card.id == turn.card)
    if isinstance(turn, Played) and turn.fits:
        _infer_from_blind_play(known, turn.seat, card, face)
    hand.remove(card)
    if turn.drawn:
        hand.append(known.new_belief(turn.drawn))
    return _settle_claims(known, card, face)


def _infer_from_blind_play(known: Knowledge, seat: int, played: Belief, face: Faces) -> None:
    """A card was played for no reason of its holder's own, so a hint was for a card that is one away."""
    if known.readings[known.me] is not Reading.CONVENTIONS or not played.possible & ~known.needs.playable:
        return
    is_unexplained = played not in known.plays(seat)
    for card in known.hands[known.me] if is_unexplained else ():
        if card.is_open and not card.called and card.possible & successors(face):
            card.mean(successors(face) | (card.meant if played.touched else 0))
            card.claims = ()
            return
    if played.touched or known.readings[seat] is not Reading.CONVENTIONS:
        return
    for holder, hand in enumerate(known.hands):
        for card in hand:
            is_bluffed = card.convention is Convention.FINESSE or (holder == known.me and is_unexplained)
            if (
                card.id == known.last_focus
                and is_bluffed
                and card.face != successors(face)
                and holder != seat
            ):
                card.mean(one_away(known) & ~successors(face))
                card.claims = ()
                for mine in [each for each in known.hands[known.me] if each.called and each.is_open]:
                    mine.called = False
                    mine.claims = ()
                    mine.mean(EVERY)
