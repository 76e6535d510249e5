"""One turn, as the bot whose turn it is understands it."""

from functools import cached_property

from fireworks.bots.bot import Why
from fireworks.bots.face_masks import RANK, Faces, each, touched_by
from fireworks.bots.hint_values import RatedHint, danger, rate_hint
from fireworks.bots.knowledge import Belief, Knowledge, chop
from fireworks.bots.partners import Reading
from fireworks.engine import MAX_BOMBS, Discard, Hint, Hinted, Seat, View
from fireworks.engine.board import still_to_move


class Situation:
    def __init__(self, view: View, knowledge: Knowledge) -> None:
        self.view = view
        self.knowledge = knowledge
        self.weights = knowledge.weights
        self.board = view.board
        self.needs = knowledge.needs
        self.me = view.seat
        self.hand = list(zip(knowledge.hands[self.me], knowledge.options(self.me), strict=True))
        self.plays = knowledge.plays(self.me)
        self.teammates = still_to_move(self.board)[1:]
        self.may_discard = view.is_legal(Discard(view.hand[0].id))
        self.has_a_bomb_to_spare = self.board.bombs < MAX_BOMBS - 1
        self._hints: dict[Seat, list[RatedHint]] = {}

    def hints_to(self, seat: Seat) -> list[RatedHint]:
        """Those that would be read rightly."""
        if seat not in self._hints:
            hints = [move for move in self._moves if move.seat == seat]
            events = (Hinted(self.me, seat, hint.about, self.view.touched_by(hint)) for hint in hints)
            self._hints[seat] = [
                rated
                for hint in events
                if (rated := rate_hint(self.knowledge, hint)) and self._may_give(hint, rated)
            ]
        return self._hints[seat]

    @property
    def hints(self) -> list[RatedHint]:
        return [hint for seat in self.teammates for hint in self.hints_to(seat)]

    @property
    def is_for_two(self) -> bool:
        return self.board.setup.players == 2

    @property
    def oldest(self) -> Belief | None:
        return chop(self.knowledge.hands[self.me])

    @property
    def junk(self) -> Belief | None:
        return next((card for card, faces in self.hand if not faces & self.needs.wanted), None)

    def danger(self, seat: Seat) -> float:
        return danger(self.knowledge, seat, self.knowledge.hands[seat], self.knowledge.options(seat))

    def chance(self, faces: Faces, wanted: Faces) -> float:
        """That one of my cards, which is among `faces`, is among `wanted`."""
        return sum(self.unseen[face] for face in each(faces & wanted)) / (
            sum(self.unseen[face] for face in each(faces)) or 1
        )

    def _may_give(self, hint: Hinted, rated: RatedHint) -> bool:
        """Steady hints only as a newcomer expects: at cards that fit now, or to warn by number."""
        if self.knowledge.readings[self.me] is Reading.CONVENTIONS:
            return True
        why = rated.decision.reason.why
        touched = [card for card in self.knowledge.hands[hint.to] if card.id in hint.touched]
        faces = [card.face for card in [card for card in touched if not card.touched] or touched]
        all_fit = len(set(faces)) == len(faces) and all(face & self.needs.playable for face in faces)
        if self.knowledge.readings[hint.to] is Reading.LITERAL:  # who takes a hint for no more than it says
            all_fit = any(card.face & self.needs.playable for card in touched)
        is_plain = isinstance(hint.about, int) or not all(map(self._has_a_number, faces))
        return all_fit or why is Why.TO_CORRECT or (why is Why.TO_SAVE and is_plain)

    def _has_a_number(self, face: Faces) -> bool:
        """In some decks, no number hint touches a suit."""
        return bool(face & touched_by(RANK[face], self.board.mode))

    @cached_property
    def unseen(self) -> dict[Faces, int]:
        left = self.needs.left.copy()
        for hand in self.knowledge.hands:
            for card in hand:
                if card.face:
                    left[card.face] -= 1
        return left

    @cached_property
    def _moves(self) -> list[Hint]:
        return [move for move in self.view.legal_moves() if isinstance(move, Hint)]
