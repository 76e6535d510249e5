"""One seat's running account of what every hint has meant."""

from dataclasses import dataclass

from fireworks.bots import conventions
from fireworks.bots.beliefs import Belief, Cards, Sight, outlook, sight_of
from fireworks.bots.faces import BIT, EVERY, Faces, Needs, is_single, needs_of, successors
from fireworks.bots.weights import weights_for
from fireworks.engine import MAX_BOMBS, Dealt, Discarded, Drawn, Hinted, Played, Seat, Turn
from fireworks.engine.board import board_after, opening_board


@dataclass(slots=True)
class Partner:
    is_plain: bool  # reads hints as a newcomer does
    misled: int = 0  # hints of theirs that proved wrong
    borne_out: int = 0


class Reading:
    def __init__(self, me: Seat, dealt: Dealt, *, plain: bool) -> None:
        self.me = me
        self.weights = weights_for(dealt.setup.players)
        self.board = opening_board(dealt.setup)
        self._untold = sum({BIT[face] for face in dealt.setup.mode.faces})
        self.hands = [[self._new(card) for card in hand] for hand in dealt.hands]
        self.partners = [Partner(plain) for _ in dealt.hands]
        self.needs = needs_of(self.board)
        self._promised: Faces | None = None
        self._refresh()

    def take(self, turn: Turn) -> None:
        self._notice_what_was_passed_over(turn)
        for card in self.hands[turn.seat]:
            card.is_open = False
        if isinstance(turn, Hinted):
            hearing = conventions.hear(self, turn)
            self.hands = hearing.hands
            self.partners[turn.seat].misled += hearing.misleads
        else:
            self._take_card(turn)
        self.board = board_after(self.board, turn)
        if not isinstance(turn, Hinted):
            self.needs = needs_of(self.board)
        self._refresh()

    def sight(self, seat: Seat) -> Sight:
        if seat not in self._sights:
            self._sights[seat] = sight_of(seat, self.hands, self.needs)
        return self._sights[seat]

    def options(self, seat: Seat) -> list[Faces]:
        if seat not in self._options:
            self._options[seat] = self.options_if(seat, self.hands[seat])
        return self._options[seat]

    def options_if(self, seat: Seat, hand: Cards) -> list[Faces]:
        # With one bomb left, nobody stakes the game on a card merely because it was touched.
        good_touch = not self.partners[seat].is_plain and self.board.bombs < MAX_BOMBS - 1
        return outlook(hand, self.sight(seat), self.needs, self.trusted, good_touch=good_touch)

    def plays(self, seat: Seat) -> Cards:
        """The cards that a seat believes it can play now."""
        pairs = zip(self.hands[seat], self.options(seat), strict=True)
        return [card for card, faces in pairs if not faces & ~self.needs.playable]

    def promised(self) -> Faces:
        """The faces that will be played with no further hint."""
        if self._promised is None:
            seats = range(len(self.hands))
            self._promised = chain(self.needs, [pair for seat in seats for pair in self.kept(seat)])
        return self._promised

    def kept(self, seat: Seat) -> list[tuple[Belief, Faces]]:
        return [pair for pair in zip(self.hands[seat], self.options(seat), strict=True) if pair[0].is_kept]

    def _refresh(self) -> None:
        self._sights: dict[Seat, Sight] = {}
        self._options: dict[Seat, list[Faces]] = {}
        self._promised = None
        self.trusted = frozenset(seat for seat, each in enumerate(self.partners) if self._is_trusted(each))

    def _is_trusted(self, partner: Partner) -> bool:
        """The fewer bombs are left, the better a partner's record must be."""
        if self.board.bombs == MAX_BOMBS - 1:
            return partner.borne_out >= 1 + 4 * partner.misled
        return partner.misled < 2 + partner.borne_out // 2

    def _new(self, card: Drawn) -> Belief:
        return Belief(card.id, BIT[card.face] if card.face else 0, self._untold)

    def _notice_what_was_passed_over(self, turn: Turn) -> None:
        """Whoever ignores a finesse, or discards with a card to play, doesn't read hints as I thought."""
        if turn.seat == self.me or isinstance(turn, Played) or self.partners[turn.seat].is_plain:
            return
        plays = self.plays(turn.seat)
        for card in plays:
            card.passed_over += isinstance(turn, Discarded) and bool(card.face & self.needs.playable)
        # Once may be chance: they see my cards, and so may have a doubt that I can't.
        if any(card.called or card.passed_over > 1 for card in plays):
            self.partners[turn.seat].is_plain = True
            for card in plays:
                card.meant, card.called = EVERY, False
            self._refresh()

    def _take_card(self, turn: Played | Discarded) -> None:
        hand, face = self.hands[turn.seat], BIT[turn.face]
        card = next(card for card in hand if card.id == turn.card)
        if isinstance(turn, Played):
            believed = card in self.plays(turn.seat)
            if turn.fits and not believed:
                conventions.hear_a_finesse_answered(self, card, face)
            if believed and card.teller is not None and card.possible & ~self.needs.playable:
                self.partners[card.teller].borne_out += turn.fits
                self.partners[card.teller].misled += not turn.fits
        hand.remove(card)
        if turn.drawn:
            hand.append(self._new(turn.drawn))


def chain(needs: Needs, cards: list[tuple[Belief, Faces]]) -> Faces:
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
