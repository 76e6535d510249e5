"""What a bot learns about a teammate from each turn. Each function says whether it learnt anything."""

from fireworks.bots import evidence
from fireworks.bots.beliefs import Belief, Claim, Habit, chop
from fireworks.bots.conventions.cue import Cue
from fireworks.bots.face_masks import BIT, Faces
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.partners import Reading
from fireworks.engine import Discarded, Hinted, Played, Turn

_EXCUSED_DECK = 5  # from here on, a player may have good reason to leave a play


def from_a_hint(cue: Cue) -> bool:
    """Note what the giver's habits would make of the cards, and settle it for those that are known."""
    known = cue.known
    giver = cue.hint.seat
    known.just_told[cue.hint.to] |= set(cue.hint.touched)
    if giver != known.me:
        _claim_for_the_focus(cue)
    if known.partners[giver].agreed is None:
        wanted = known.needs.wanted
        for card in cue.new:
            if card.possible & ~wanted and card.possible & wanted:
                card.claims += (Claim(giver, Habit.GOOD_TOUCH, wanted),)
        evidence.mark_a_hint(cue)
        _claim_that_one_fits(cue)
    return bool(sum([from_a_card(known, card, card.face or card.possible) for card in cue.hand]))


def from_a_card(known: Knowledge, card: Belief, faces: Faces) -> bool:
    """`faces` are those that the card is now known to be among."""
    if not (card.claims or card.signs):
        return False
    settled = [claim for claim in card.claims if not faces & claim.faces or not faces & ~claim.faces]
    for claim in settled:
        known.partners[claim.hinter].hints[claim.habit].add(bool(faces & claim.faces))
    card.claims = tuple([claim for claim in card.claims if claim not in settled])
    return evidence.weigh_a_card(known, card, faces) or bool(settled)


def from_a_move(known: Knowledge, turn: Turn, is_excused: bool) -> bool:
    """From what they do, and leave undone, with the cards that they have been told about."""
    partner = known.partners[turn.seat]
    if isinstance(turn, Played):
        partner.slips.add(not turn.fits and turn.card not in known.just_told[turn.seat])
    has_news = _note_a_missed_save(known, turn)
    if turn.seat == known.me:
        return has_news
    has_news |= not is_excused and _note_what_is_ignored(known, turn)
    if partner.is_a_stranger:
        _claim_that_none_fits(known, turn)
        has_news |= evidence.weigh_a_move(known, turn) | _note_how_they_read(known, turn)
    elif isinstance(turn, Discarded) and known.board.deck_size > 3:
        for card in known.plays(turn.seat):  # they see my cards, and so may have a doubt that I can't
            card.passed_over = True
    return has_news


def _claim_for_the_focus(cue: Cue) -> None:
    focus = cue.focus
    if not focus or focus.meant_on != cue.known.board.turn or not focus.possible & ~focus.to_play:
        return
    if not focus.possible & focus.meant & ~cue.known.visible(cue.hint.to).exhausted:
        return
    if focus.possible & ~focus.meant:
        focus.claims += (Claim(cue.hint.seat, cue.habit, focus.meant),)
    if focus.possible & focus.meant & ~focus.to_play and focus.possible & focus.to_play:
        focus.claims += (Claim(cue.hint.seat, Habit.NO_SAVES, focus.to_play),)


def _claim_that_one_fits(cue: Cue) -> None:
    """If the giver is thorough, a touched card fits, and what they have left unsaid may show which."""
    known = cue.known
    giver = cue.hint.seat
    playable = known.needs.playable
    if giver == known.me or not known.partners[giver].may_be_thorough:
        return
    cards = [
        card
        for card in cue.touched
        if (card.face or known.literally(known.me, card)) & card.claimed(Habit.THOROUGH, [giver]) & playable
    ]
    if not cards:
        known.partners[giver].hints[Habit.THOROUGH].add(False)
    elif len(cards) == 1 and not (cue.hint.about == 5 and cue.is_on_the_chop):  # anyone may save a 5
        cards[0].claims += (Claim(giver, Habit.THOROUGH, playable),)


def _claim_that_none_fits(known: Knowledge, turn: Turn) -> None:
    """Of my doubtful cards, or a thorough teammate with a token would have hinted instead."""
    needs = known.needs
    if isinstance(turn, Discarded) and known.board.hints and known.partners[turn.seat].may_be_thorough:
        for card in known.hands[known.me]:
            if card.possible & needs.playable and card.possible & ~needs.gone & ~needs.playable:
                card.claims += (Claim(turn.seat, Habit.THOROUGH, ~needs.playable),)


def _note_a_missed_save(known: Knowledge, turn: Turn) -> bool:
    if known.could_have_saved is None or not isinstance(turn, Discarded):
        return False
    oldest = chop(known.hands[turn.seat])
    is_lost = oldest is not None and oldest.id == turn.card and BIT[turn.face] & known.needs.last_copies != 0
    known.partners[known.could_have_saved].has_let_one_go |= is_lost
    return is_lost


def _note_what_is_ignored(known: Knowledge, turn: Turn) -> bool:
    seat = turn.seat
    if known.readings[seat] is not Reading.CONVENTIONS or isinstance(turn, Played):
        return False
    if known.board.deck_size <= _EXCUSED_DECK:
        return False
    playable = known.needs.playable
    for card in known.plays(seat):
        is_plain = isinstance(turn, Discarded) and not known.in_common(seat, card) & ~playable
        if card.face & playable and (is_plain or card.id in known.mind(seat).called):
            known.partners[seat].ignored.add(card.id)
            return True
    return False


def _note_how_they_read(known: Knowledge, turn: Turn) -> bool:
    partner = known.partners[turn.seat]
    hand = known.hands[turn.seat]
    playable = known.needs.playable
    played = turn.card if isinstance(turn, Played) else None
    if any(known.is_proved(turn.seat, card) for card in hand):
        return False  # a card that is certain to fit explains any delay
    doubtful = [
        card for card in hand if card.id in known.just_told[turn.seat] and known.tempting(turn.seat, card)
    ]
    weight = 0.6 if isinstance(turn, Hinted) else 1.0  # a hint may just be more urgent
    pointed = [
        card
        for card in hand
        if card.habit is Habit.SINGLE
        and card.possible & card.meant
        and not card.possible & card.meant & ~playable
    ]
    if pointed:
        partner.follows.add(any(card.id == played for card in pointed), 1.0 if played is not None else weight)
        for card in pointed:
            if card.id != played and (isinstance(turn, Discarded) or partner.guesses.rate > 0.5):
                card.forget_meaning()  # it will take another hint
    elif doubtful:
        has_guessed = any(card.id == played for card in doubtful)
        partner.guesses.add(has_guessed, 1.0 if has_guessed else weight)
        partner.follows.add(has_guessed, 1.0 if has_guessed else 0.0)
    if pointed and played is None:
        partner.guesses.add(False, weight)
    return bool(pointed or doubtful)
