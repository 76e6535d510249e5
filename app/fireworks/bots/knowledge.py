"""What each player takes their own cards to be, as far as one seat can tell."""

from dataclasses import dataclass
from typing import TypeAlias

from fireworks.bots.face_masks import BIT, EVERY, Faces, Needs, is_single, needs_of, successors
from fireworks.bots.weights import weights_for
from fireworks.engine import MAX_BOMBS, CardId, Dealt, Drawn, Seat
from fireworks.engine.board import opening_board


@dataclass(slots=True, eq=False)
class Belief:
    id: CardId
    face: Faces  # 0 in the reader's own hand
    possible: Faces  # by the hints' words alone
    meant: Faces = EVERY  # by the conventions
    hinter: Seat | None = None  # whose hint gave it that meaning, or first touched it
    touched: bool = False
    called: bool = False  # to be played at once, by a finesse or a prompt
    may_double: Faces = 0  # faces that its holder has hinted elsewhere, unable to know that this is one too

    passed_over: int = 0  # times that its holder discarded instead of playing it
    is_open: bool = False  # it is the focus of a hint given this round, which a finesse may yet explain

    @property
    def is_kept(self) -> bool:
        return self.touched or self.called

    def copy(self) -> "Belief":
        return Belief(
            self.id,
            self.face,
            self.possible,
            self.meant,
            self.hinter,
            self.touched,
            self.called,
            self.may_double,
            self.passed_over,
            self.is_open,
        )


Cards: TypeAlias = list[Belief]
"""A hand, oldest card first."""


@dataclass(frozen=True, slots=True)
class VisibleCards:
    """What a seat learns from the hands that it sees."""

    exhausted: Faces  # every copy is in sight or gone
    claimed: Faces  # a touched copy is in sight


def chop(hand: Cards) -> Belief | None:
    """The card that its holder would discard: the oldest that no hint has touched."""
    return next((card for card in hand if not card.is_kept), None)


def visible_to(seat: Seat, hands: list[Cards], needs: Needs) -> VisibleCards:
    left, exhausted, claimed = needs.left.copy(), needs.gone, 0
    for holder, hand in enumerate(hands):
        if holder == seat:
            continue
        for card in hand:
            if face := card.face or (card.possible if is_single(card.possible) else 0):
                left[face] -= 1
                exhausted |= 0 if left[face] > 0 else face
            elif is_single(hoped := card.meant & card.possible & needs.wanted):
                face = hoped
            claimed |= face if card.is_kept else 0
    return VisibleCards(exhausted, claimed)


def believed_faces(
    hand: Cards, visible: VisibleCards, needs: Needs, trusted: frozenset[Seat], *, good_touch: bool
) -> list[Faces]:
    """The faces that each card may be, in its holder's mind."""
    options = []
    for card in hand:
        faces = card.possible & ~visible.exhausted or card.possible
        if card.hinter in trusted:
            faces = faces & card.meant or faces
            if good_touch:  # nobody points at a useless card, or at a second copy
                useful = faces & (needs.wanted | card.may_double)
                faces = useful & (~visible.claimed | card.may_double) or useful or faces
        options.append(faces)
    if good_touch:
        for known in [faces for faces in options if is_single(faces)]:
            for place, card in enumerate(hand):
                if card.hinter in trusted and not known & card.may_double:
                    options[place] = options[place] & ~known or options[place]
    return options


@dataclass(slots=True)
class Partner:
    is_beginner: bool  # reads hints as a newcomer does
    misled: int = 0  # hints of theirs that proved wrong
    confirmed: int = 0


class Knowledge:
    """One seat's account of what every player believes. `conventions.observe` keeps it up to date."""

    def __init__(self, me: Seat, dealt: Dealt, *, beginner: bool) -> None:
        self.me = me
        self.weights = weights_for(dealt.setup.players)
        self.board = opening_board(dealt.setup)
        self._untold = sum({BIT[face] for face in dealt.setup.mode.faces})
        self.hands = [[self.new_belief(card) for card in hand] for hand in dealt.hands]
        self.partners = [Partner(beginner) for _ in dealt.hands]
        self.needs = needs_of(self.board)
        self._promised: Faces | None = None
        self.refresh()

    def visible(self, seat: Seat) -> VisibleCards:
        if seat not in self._visible:
            self._visible[seat] = visible_to(seat, self.hands, self.needs)
        return self._visible[seat]

    def options(self, seat: Seat) -> list[Faces]:
        if seat not in self._options:
            self._options[seat] = self.options_if(seat, self.hands[seat])
        return self._options[seat]

    def options_if(self, seat: Seat, hand: Cards) -> list[Faces]:
        # With one bomb left, nobody stakes the game on a card merely because it was touched.
        good_touch = not self.partners[seat].is_beginner and self.board.bombs < MAX_BOMBS - 1
        return believed_faces(hand, self.visible(seat), self.needs, self.trusted, good_touch=good_touch)

    def plays(self, seat: Seat) -> Cards:
        """The cards that a seat believes it can play now."""
        pairs = zip(self.hands[seat], self.options(seat), strict=True)
        return [card for card, faces in pairs if not faces & ~self.needs.playable]

    def promised(self) -> Faces:
        """The faces that will be played with no further hint."""
        if self._promised is None:
            seats = range(len(self.hands))
            self._promised = playable_in_sequence(
                self.needs, [pair for seat in seats for pair in self.kept(seat)]
            )
        return self._promised

    def kept(self, seat: Seat) -> list[tuple[Belief, Faces]]:
        return [pair for pair in zip(self.hands[seat], self.options(seat), strict=True) if pair[0].is_kept]

    def refresh(self) -> None:
        """Forget what was worked out from the hands, once they or the board have changed."""
        self._visible: dict[Seat, VisibleCards] = {}
        self._options: dict[Seat, list[Faces]] = {}
        self._promised = None
        self.trusted = frozenset(seat for seat, each in enumerate(self.partners) if self._is_trusted(each))

    def _is_trusted(self, partner: Partner) -> bool:
        """The fewer bombs are left, the better a partner's record must be."""
        if self.board.bombs == MAX_BOMBS - 1:
            return partner.confirmed >= 1 + 4 * partner.misled
        return partner.misled < 2 + partner.confirmed // 2

    def new_belief(self, card: Drawn) -> Belief:
        return Belief(card.id, BIT[card.face] if card.face else 0, self._untold)


def playable_in_sequence(needs: Needs, cards: list[tuple[Belief, Faces]]) -> Faces:
    """The faces that get played if each card is played once its holder believes that it fits."""
    played, playable, grew = 0, needs.playable, True
    while grew:
        grew = False
        for card, faces in cards:
            faces = faces & ~played or faces
            face = card.face or (faces if is_single(faces) else 0)
            if face & playable and not faces & ~playable:
                played |= face
                playable = (playable | successors(face)) & ~face
                grew = True
    return played
