"""The referee: the one value that knows every card."""

from collections.abc import Iterable

from msgspec.structs import replace

from fireworks.engine.board import board_after, opening_board
from fireworks.engine.cards import Face, Mode, Suit
from fireworks.engine.events import (
    Dealt,
    Discarded,
    Drawn,
    Event,
    Hinted,
    Onlooker,
    Played,
    Revealed,
    Stopped,
    Turn,
    Viewer,
    seen_by,
)
from fireworks.engine.moves import Discard, Hint, IllegalMove, Move
from fireworks.engine.rules import FIREWORKS, Ending, HouseRules, Setup
from fireworks.engine.seeds import fresh_seed, seed_number, shuffle
from fireworks.engine.view import Position, View, hands_after, opening_hands


class Game(Position, frozen=True):
    """A whole game. It never changes: a move gives a new one."""

    deck: tuple[Face, ...]  # every card in draw order, so `deck[card.id]` is that card's face

    @staticmethod
    def deal(
        players: int,
        *,
        mode: Mode = Mode.STANDARD,
        rules: HouseRules = FIREWORKS,
        seed: int | str | None = None,
    ) -> "Game":
        """Shuffle, deal and pick the first player."""
        deck, first = shuffle(fresh_seed() if seed is None else seed_number(seed), mode, players)
        return _opening(Setup(players, mode, rules, first), deck)

    @staticmethod
    def from_deck(setup: Setup, deck: Iterable[Face]) -> "Game":
        """Deal a given deck, top card first: seat 0 takes its whole hand, then seat 1, and so on."""
        # A suit's name equals the suit, so it would pass the check below and then be missed by hints.
        deck = tuple(Face(Suit(suit), rank) for suit, rank in deck)
        if sorted(deck) != sorted(setup.mode.faces):
            raise ValueError(f"these are not the {len(setup.mode.faces)} cards of a {setup.mode} deck")
        return _opening(setup, deck)

    def after(self, move: Move) -> "Game":
        """The game once the current player has made `move`. Raises IllegalMove if the rules refuse it."""
        if refusal := self.refusal(move):
            raise IllegalMove(move, refusal)
        turn = self._outcome(move)
        board = board_after(self.board, turn)
        events = (turn, Revealed(self.deck)) if board.ending else (turn,)
        return Game(board, hands_after(self.hands, turn, board.setup.mode), self.events + events, self.deck)

    def stopped(self, ending: Ending = Ending.STOPPED) -> "Game":
        """The game given up. One that is already over stays as it is."""
        if self.board.ending:
            return self
        board = replace(self.board, ending=ending)
        return Game(board, self.hands, (*self.events, Stopped(ending), Revealed(self.deck)), self.deck)

    def events_for(self, viewer: Viewer, start: int = 0) -> tuple[Event, ...]:
        """The events from number `start` on, without the cards that this viewer may not see."""
        # Anything else, such as "0" or None, would hold no hand and so be shown them all.
        if viewer not in (*self.board.setup.seats, *Onlooker):
            raise ValueError(f"there is no seat {viewer!r} at a table of {self.board.setup.players}")
        return tuple(seen_by(viewer, event) for event in self.events[start:])

    def view(self, viewer: Viewer) -> View:
        return View.fold(viewer, self.events_for(viewer))

    def _outcome(self, move: Move) -> Turn:
        board = self.board
        deck = self.deck
        if isinstance(move, Hint):
            return Hinted(board.current, move.seat, move.about, self.touched_by(move))
        face = deck[move.card]
        top = len(deck) - board.deck_size
        drawn = Drawn(top, deck[top]) if board.deck_size else None
        if isinstance(move, Discard):
            return Discarded(board.current, move.card, face, drawn)
        return Played(board.current, move.card, face, board.fits(face), drawn)


def _opening(setup: Setup, deck: tuple[Face, ...]) -> Game:
    size = setup.hand_size
    cards = tuple(map(Drawn, range(size * setup.players), deck))
    dealt = Dealt(setup, tuple([cards[seat * size : (seat + 1) * size] for seat in setup.seats]))
    return Game(opening_board(setup), opening_hands(dealt), (dealt,), deck)
