"""A hint as the whole table sees it: which cards it touches for the first time, and which one it is about."""

from fireworks.bots.agreement import Conventions
from fireworks.bots.beliefs import Belief, Cards, Habit, chop
from fireworks.bots.face_masks import Faces, is_single, touched_by
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.meaning import Meaning
from fireworks.bots.partners import Reading
from fireworks.engine import MAX_HINTS, Hinted

_WAITING_DECK = 8  # cards, from which on a hint may be given only to put off a draw


class Cue:
    def __init__(self, known: Knowledge, hint: Hinted) -> None:
        self.known = known
        self.hint = hint
        self.before = known.hands[hint.to]
        self.hand: Cards = []  # the receiver's, after the hint
        self.touched: Cards = []
        self.new: Cards = []
        named = touched_by(hint.about, known.board.mode)
        for old in self.before:
            card = old.copy()
            self.hand.append(card)
            if card.id not in hint.touched:
                card.possible &= ~named
                continue
            card.possible &= named
            card.passed_over = False
            self.touched.append(card)
            if not card.touched:
                card.touched = True
                card.hinter = hint.seat
                self.new.append(card)
        oldest = chop(self.before)
        self.is_on_the_chop = oldest is not None and oldest.id in hint.touched
        self.conventions = self._agreed()
        is_alone = len(self.new or self.touched) == 1
        # A stranger who makes an old card certain may have touched the new ones by the way.
        is_by_the_way = self.conventions is Conventions.NONE and bool(self.new) and self.proves_an_old_card()
        for card in self.new if is_by_the_way else ():
            card.hinter = None
        self.habit = Habit.SINGLE if is_alone and not is_by_the_way else Habit.FOCUS
        self.is_a_correction = self._corrects()
        self.focus = None if is_by_the_way else self._focus(oldest)
        self.routes: list[Meaning] = []  # by which the focus could come to be played

    @property
    def is_repeated(self) -> bool:
        return not any(map(self.tells_of, self.touched))

    def tells_of(self, card: Belief) -> bool:
        """Its words rule out something new for this card."""
        return any(old.id == card.id and old.possible != card.possible for old in self.before)

    def _agreed(self) -> Conventions:
        """The set by which this hint is read."""
        known = self.known
        giver = known.sets[self.hint.seat]
        receiver = known.sets[self.hint.to]
        shared = receiver if giver.includes(receiver) else giver
        # People hint at 5s early, to have them safe, and would not expect a teammate to play for it.
        is_plain = known.partners[self.hint.seat].is_plain or self.hint.about == 5
        if shared is not Conventions.NONE and (is_plain or not known.has_a_bomb_to_spare):
            return Conventions.BASIC
        return shared

    def _focus(self, oldest: Belief | None) -> Belief | None:
        """The chop if it is touched, or else the newest card that is newly touched."""
        reads_no_focus = self.known.readings[self.hint.to] is not Reading.CONVENTIONS
        if self.is_a_correction or (self.habit is Habit.FOCUS and reads_no_focus):
            return None
        for card in self.new:
            if oldest and card.id == oldest.id:
                return card
        if self.new:
            return self.new[-1]
        return None if self._speaks_for_itself() else self.touched[-1]

    def proves_an_old_card(self) -> bool:
        """It touches a card again, and its words now show that this card fits."""
        needs = self.known.needs
        return any(
            old.touched
            and card.possible != old.possible
            and not card.possible & ~needs.gone & ~needs.playable
            for old, card in zip(self.before, self.hand, strict=True)
            if card in self.touched
        )

    def told_in_full(self) -> Faces:
        """The faces of the receiver's other cards, where the hints' words leave only one."""
        faces = 0
        for card in self.hand:
            if card is not self.focus and is_single(left := card.possible & ~self.known.needs.gone):
                faces |= left
        return faces

    def _corrects(self) -> bool:
        """It touches a card that its holder was about to play, and shows that it doesn't fit."""
        playable = self.known.needs.playable
        return any(
            old.touched and not self._hoped(old) & ~playable
            for old, card in zip(self.before, self.hand, strict=True)
            if card in self.touched and not card.possible & playable
        )

    def _speaks_for_itself(self) -> bool:
        """A hint about old cards does if it shows that one fits or is useless, or only passes the turn."""
        needs = self.known.needs
        for old, card in zip(self.before, self.hand, strict=True):
            was = self._hoped(old)
            now = self._hoped(card)
            fit_changed = (not was & ~needs.playable) != (not now & ~needs.playable)
            if fit_changed or (was & needs.wanted and not now & needs.wanted) or not was & now:
                return True
        return self.is_repeated and self.conventions is not Conventions.NONE and is_time_to_wait(self.known)

    def _hoped(self, card: Belief) -> Faces:
        return hoped_in_common(self.known, self.hint.to, card)


def hoped_in_common(known: Knowledge, seat: int, card: Belief) -> Faces:
    """What the whole table knows of a card, and hopes by good touch."""
    faces = known.in_common(seat, card)
    is_hoped = card.touched and known.readings[seat] is Reading.CONVENTIONS
    return faces & known.needs.wanted or faces if is_hoped else faces


def is_time_to_wait(known: Knowledge) -> bool:
    """Everyone can see that the mover should not discard."""
    board = known.board
    is_late = board.deck_size <= _WAITING_DECK or known.needs.pace <= 1
    is_locked = chop(known.hands[board.current]) is None
    return board.hints == MAX_HINTS or is_late or is_locked or known.is_chop_unchecked
