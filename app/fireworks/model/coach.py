"""What the coach has to say of the position that is shown. Until the game is over, it has only that View."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from fireworks.bots.coach import Explanation, explain, preview
from fireworks.bots.conclusions import Conclusion, Sense
from fireworks.bots.hindsight import Thoughts, thoughts
from fireworks.engine import CardId, Game, Hint, Hinted, View
from fireworks.engine.deductions import copies_in_play, count_hand
from fireworks.model.hint_history import turns_since_moved
from fireworks.model.position import ShownPosition
from fireworks.text import coach as words
from fireworks.text.game import Narrator
from fireworks.text.suggestions import why_it_fits


class Callout(Struct, frozen=True):
    """Words that are shown over the sky, with the cards that they are about."""

    headline: str
    details: str = ""
    cards: frozenset[CardId] = frozenset()
    turn: int | None = None  # that it explains, counted from 0
    spoken_headline: str = ""  # where a screen reader needs other words


class Coach:
    def __init__(self, position: ShownPosition) -> None:
        self._position = position
        self._session = position.session
        # Each takes a pass through the game, so they are kept for as long as one position is shown.
        self._answers: dict[int, Explanation | None] = {}
        self._previews: dict[Hint, Explanation] = {}
        self._answered: object = None
        self._thoughts: tuple[Game | None, list[Thoughts]] = None, []

    @property
    def is_available(self) -> bool:
        session = self._session
        is_allowed = session.room_options.coach and not session.is_from_memory
        is_seated = isinstance(self._position.view.viewer, int)
        return (is_allowed or session.finished_record is not None) and is_seated

    def can_explain(self, turn: int) -> bool:
        """Any line of the log may be asked about, whichever turn is shown."""
        if not self.is_available:
            return False
        game = self._position.finished_game
        view = game.view(self._position.view.viewer) if game else self._session.view
        return 0 <= turn < view.board.turn and explain(view, self._session.agreement, turn) is not None

    def news(self) -> list[int]:
        """The turn that is looked back at, or else those since the viewer's last, if they say something."""
        view = self._position.view
        if not self.is_available:
            return []
        if self._position.cursor is not None:
            fresh = view.turns[-1:]
        else:
            fresh = () if view.board.ending else turns_since_moved(view, view.seat)
        numbered = enumerate(fresh, view.board.turn - len(fresh))
        return [number for number, turn in numbered if isinstance(turn, Hinted) or self._of_turn(number)]

    def news_by_interest(self) -> list[int]:
        """Those that concern the viewer come first, and of those the newest."""

        def interest(turn: int) -> tuple[bool, int]:
            explanation = self._of_turn(turn)
            assert explanation
            return explanation.concerns(self._position.view.viewer), turn

        return sorted(self.news(), key=interest, reverse=True)

    def latest(self, card: CardId | None = None) -> int | None:
        """The last turn that told the viewer something, or that touched or called for this card."""
        view = self._position.view
        for turn in reversed(range(view.board.turn)):
            if each := self._of_turn(turn):
                about = {told for conclusion in each.conclusions for told in conclusion.cards}
                about.update(each.turn.touched if isinstance(each.turn, Hinted) else ())
                if each.concerns(view.seat) if card is None else card in about:
                    return turn
        return None

    def is_stale(self, turn: int) -> bool:
        """The turn is yet to come in what is shown, or the viewer's hand may have changed since."""
        view = self._position.view
        return turn >= view.board.turn or any(each.seat == view.viewer for each in view.turns[turn + 1 :])

    def callout(self, turn: int, narrator: Narrator) -> Callout | None:
        view = self._position.view
        if self.is_stale(turn) or not (explanation := self._of_turn(turn)):
            return None
        conclusions = tuple(_as_known_now(each, view) for each in explanation.conclusions)
        explanation = replace(explanation, conclusions=conclusions)
        return Callout(
            words.answer(explanation, view, narrator, is_lit=True),
            words.grounds(explanation, self._session.agreement.conventions, view, narrator),
            explanation.cards,
            turn,
            words.answer(explanation, view, narrator),
        )

    def why_play(self, card: CardId, narrator: Narrator) -> str:
        """Of a card of the viewer's that is thought to fit: what it is, and how one can tell."""
        view = self._position.view
        place = [each.id for each in view.hands[view.seat]].index(card)
        possible = sorted(face for face, _ in count_hand(view, view.seat)[place].odds)
        fitting = [face for face in possible if view.board.fits(face)]
        turn = None if fitting == possible else self.latest(card)
        if turn is not None and (explanation := self._of_turn(turn)) and explanation.cards == {card}:
            callout = self.callout(turn, narrator)
            if callout and explanation.conclusions[0].sense is Sense.PLAY:
                return callout.details
        return why_it_fits(fitting, narrator.mode, is_proved=fitting == possible)

    def preview(self, hint: Hint) -> Explanation:
        self._forget_other_positions()
        if hint not in self._previews:
            self._previews[hint] = preview(self._position.view, self._session.agreement, hint)
        return self._previews[hint]

    def thoughts(self) -> Thoughts:
        """Empty until the game is over."""
        if not (game := self._position.finished_game):
            return {}
        if game is not self._thoughts[0]:
            self._thoughts = game, thoughts(game, self._session.agreement)
        return self._thoughts[1][self._position.view.board.turn]

    def _of_turn(self, turn: int) -> Explanation | None:
        view = self._position.view
        if not (self.is_available and 0 <= turn < view.board.turn):
            return None
        self._forget_other_positions()
        if turn not in self._answers:
            self._answers[turn] = explain(view, self._session.agreement, turn)
        return self._answers[turn]

    def _forget_other_positions(self) -> None:
        if self._answered != (shown := (self._position.view, self._session.agreement)):
            self._answered = shown
            self._answers = {}
            self._previews = {}


def _as_known_now(conclusion: Conclusion, view: View) -> Conclusion:
    """Without what later hints rule out and, for the viewer's own card, any face with no copy unseen."""
    card = next((card for card in view.hands[conclusion.seat] if card.id == conclusion.cards[0]), None)
    if not card:
        return conclusion
    possible = card.told.candidates
    if conclusion.seat == view.viewer:
        in_sight = Counter(held.face for hand in view.hands for held in hand)
        copies = copies_in_play(view.board)
        possible = frozenset(face for face in possible if copies[face] > in_sight[face])
    return replace(conclusion, taken_for=tuple(face for face in conclusion.taken_for if face in possible))
