"""How a bot tells that a stranger plays conventions. Those that weigh say whether they found a sign.

A sign's weight is about the logarithm of how much more often strong players show it than casual ones.
"""

from fireworks.bots.beliefs import Belief, Habit, Sign, chop
from fireworks.bots.conventions.cue import Cue
from fireworks.bots.face_masks import BIT, OF_RANK, Faces, successors
from fireworks.bots.knowledge import Knowledge
from fireworks.engine import Discarded, Played, Turn

_SAVE = 1.2
_FOCUS_IS_ONE_AWAY = 1.4
_FOCUS_OF_SEVERAL_FITS = 1.2
_ANOTHER_CARD_FITS = -1.2
_TOLD_TWICE = -1.5  # a card that fits
_PLAYED_THE_FOCUS = 1.6  # of several
_BLIND_PLAY = 2.0
_BOMB = -1.0
_DISCARD_OFF_THE_CHOP = -1.3
_A_GUESS = 0.6  # the chance of fitting, up to which a play needs a convention to explain it


def mark_a_hint(cue: Cue) -> None:
    """Attach to the touched cards what each face would say of the giver. My own are weighed once known."""
    needs = cue.known.needs
    giver = cue.hint.seat
    if not cue.new:
        cue.touched[-1].signs += (Sign(giver, needs.playable, _TOLD_TWICE),)
        return
    focus = cue.new[0] if cue.is_on_the_chop else cue.new[-1]
    if len(cue.new) > 1:
        focus.habit = Habit.FOCUS  # so that playing it counts as a sign, whoever holds it
    if cue.hint.about == 1:  # anyone gives that hint
        return
    saved = (needs.last_copies | needs.wanted & OF_RANK[2]) & ~needs.playable if cue.is_on_the_chop else 0
    one_away = successors(needs.playable) & needs.wanted & ~saved
    focus.signs += (Sign(giver, saved, _SAVE), Sign(giver, one_away, _FOCUS_IS_ONE_AWAY))
    if len(cue.new) > 1:
        focus.signs += (Sign(giver, needs.playable, _FOCUS_OF_SEVERAL_FITS),)
    for card in cue.touched:
        if card is not focus:
            card.signs += (Sign(giver, needs.playable, _ANOTHER_CARD_FITS),)


def weigh_a_card(known: Knowledge, card: Belief, faces: Faces) -> bool:
    """`faces` are those that the card is now known to be among."""
    shown = [sign for sign in card.signs if not faces & ~sign.faces]
    for sign in shown:
        known.partners[sign.hinter].signs += sign.weight
    card.signs = tuple([sign for sign in card.signs if faces & sign.faces and faces & ~sign.faces])
    return bool(shown)


def weigh_a_move(known: Knowledge, turn: Turn) -> bool:
    if not isinstance(turn, Played | Discarded):
        return False
    hand = known.hands[turn.seat]
    card = next(card for card in hand if card.id == turn.card)
    weight = 0.0
    if isinstance(turn, Discarded):
        is_odd = chop(hand) not in (card, None) and card.possible & known.needs.wanted
        weight = _DISCARD_OFF_THE_CHOP if is_odd else 0.0
    elif not turn.fits:
        weight = _BOMB
    elif card.touched and card.habit is Habit.FOCUS and known.tempting(turn.seat, card) <= _A_GUESS:
        weight = _PLAYED_THE_FOCUS
    elif not card.touched and known.tempting(turn.seat, card) <= _A_GUESS:
        weight = _BLIND_PLAY
        _note_a_finesse(known, turn)
    known.partners[turn.seat].signs += weight
    return bool(weight)


def _note_a_finesse(known: Knowledge, blind: Played) -> None:
    """The card that follows a blind play had just been hinted."""
    following = successors(BIT[blind.face])
    for seat, hand in enumerate(known.hands):
        for card in hand:
            is_fresh = seat != blind.seat and card.id in known.just_told[seat]
            if is_fresh and card.hinter is not None and (card.face or card.possible) & following:
                known.partners[blind.seat].knows_finesses = True
                known.partners[card.hinter].knows_finesses = True
