"""Made-up teammates, whose habits are not the bots' own."""

from random import Random

from fireworks.bots import Decision
from fireworks.engine import MAX_BOMBS, Card, Discard, Face, Hint, Hinted, Move, Play, View
from fireworks.engine.deductions import copies_in_play, needed_faces


class Babbler:
    """It plays only what hints prove to fit, and hints at random."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def decide(self, view: View) -> Decision:
        for card in view.hand:
            if all(map(view.board.fits, card.told.candidates)):
                return Decision(Play(card.id))
        hints = [move for move in view.legal_moves() if isinstance(move, Hint)]
        if hints:
            return Decision(hints[int(self._random.random() * len(hints))])
        return Decision(Discard(min(view.hand, key=lambda card: card.told.touched).id))


class CasualPlayer:
    """A player who has agreed on nothing. The seed picks their habits, each of which some people have."""

    def __init__(self, seed: int) -> None:
        self._random = pick = Random(seed)
        self._reads = pick.choice(["certain", "certain", "single", "newest", "likeliest", "likeliest"])
        self._is_tidy = self._reads != "certain" and pick.random() < 0.7  # touches no tempting wrong card
        self._saves = pick.random() < (0.2 if self._reads == "likeliest" else 0.5)
        self._slips = pick.choice([0, 0, 0.03, 0.06, 0.12])

    def decide(self, view: View) -> Decision:
        board, players = view.board, view.board.setup.players
        needed = [needed_faces(board, suit) for suit in board.mode.suits]
        self._view, self._left = view, +copies_in_play(board)
        self._fits, self._wanted = (
            {each[0] for each in needed if each},
            {face for each in needed for face in each},
        )
        self._others = [(view.seat + step) % players for step in range(1, players)]
        self._unseen = self._left.copy()
        self._unseen.subtract(card.face for hand in view.hands for card in hand if card.face)
        move = self._save() or self._play() or self._point() or self._discard()
        if self._random.random() < self._slips:
            move = self._random.choice([each for each in view.legal_moves() if type(each) is type(move)])
        return Decision(move)

    def _chance(self, card: Card, among: set[Face]) -> float:
        faces = card.told.candidates
        return sum(self._unseen[face] for face in faces & among) / (
            sum(self._unseen[face] for face in faces) or 1
        )

    def _knows(self, card: Card) -> bool:
        return card.told.candidates & self._left.keys() <= self._fits

    def _play(self) -> Move | None:
        view = self._view
        if sure := [card for card in view.hand if self._chance(card, self._fits) == 1]:
            return Play(sure[0].id)
        recent = [
            each
            for each in view.events[-len(self._others) :]
            if isinstance(each, Hinted) and each.to == view.seat
        ]
        cards = [card for card in view.hand[::-1] if recent and card.id in recent[-1].touched]
        if self._reads == "certain" or (self._reads == "single" and len(cards) > 1):
            return None
        if self._reads == "likeliest":
            cards.sort(key=lambda card: -self._chance(card, self._fits))
        enough = 0.55 if view.board.bombs == MAX_BOMBS - 1 else 0.21 * self._saves
        return Play(cards[0].id) if cards and self._chance(cards[0], self._fits) > enough else None

    def _save(self) -> Move | None:
        hand = self._view.hands[self._others[0]]
        oldest = next((card.face for card in hand if not card.told.touched), None)
        is_precious = oldest in self._wanted and self._left[oldest] == 1 and not any(map(self._knows, hand))
        return (
            Hint(self._others[0], oldest.rank)
            if self._saves and self._view.board.hints and oldest and is_precious
            else None
        )

    def _point(self) -> Move | None:
        for seat in self._others if self._view.board.hints else ():
            hand = self._view.hands[seat]
            for card in sorted(hand, key=lambda card: not card.told.touched):
                if card.face not in self._fits or self._knows(card):
                    continue
                topics = [card.face.rank] * (len(card.told.ranks) > 1) + [card.face.suit] * (
                    len(card.told.suits) > 1
                )
                for hint in (Hint(seat, about) for about in topics):
                    touched = [each for each in hand if each.id in self._view.touched_by(hint)]
                    is_tidy = all(
                        each.face in self._fits or not each.told.candidates & self._fits for each in touched
                    )
                    if self._view.is_legal(hint) and (is_tidy or not self._is_tidy):
                        return hint
        return None

    def _discard(self) -> Move:
        hand = self._view.hand
        useless = [card for card in hand if not self._chance(card, self._wanted)]
        return Discard((useless or [card for card in hand if not card.told.touched] or hand)[0].id)
