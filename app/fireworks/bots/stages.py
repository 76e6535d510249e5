"""The boards that a search passes through. The engine makes each once, however many lines lead to it."""

from functools import cached_property

from msgspec.structs import replace

from fireworks.bots.face_masks import FACE, Faces, Needs
from fireworks.engine import Board, Discarded, Face, Hinted, Played, Rank, Suit, Turn
from fireworks.engine.board import board_after, may_discard, may_hint, still_to_move

# Stands for every card that is lost. The search only takes such a card out of its hand, so lines that
# lose different cards share their boards.
_BLANK = Face(Suit.RED, 0)


class Stages:
    """All that have been reached from one board."""

    def __init__(self, board: Board) -> None:
        self._first = board
        self._stages: dict[Board, Stage] = {}
        self._needs: dict[tuple[Rank, ...], Needs] = {}

    def of(self, board: Board) -> "Stage":
        if not (stage := self._stages.get(board)):
            if board.stacks not in self._needs:
                self._needs[board.stacks] = Needs(replace(self._first, stacks=board.stacks))
            stage = self._stages[board] = Stage(board, self._needs[board.stacks], self)
        return stage


class Stage:
    """A board, with the engine's answers about it kept at hand."""

    def __init__(self, board: Board, needs: Needs, stages: Stages) -> None:
        self.board = board
        self.wanted = needs.wanted
        self.playable = needs.playable
        self.score = board.score
        self.mover = board.current
        self.deck_size = board.deck_size
        self.is_last_round = board.turns_left is not None
        self.still_to_move = still_to_move(board)
        self.may_hint = may_hint(board)
        self.may_discard = may_discard(board)
        self._stages = stages
        self._after_play: dict[Faces, Stage] = {}

    @cached_property
    def after_hint(self) -> "Stage":
        """All hints do the same to a board."""
        return self._after(Hinted(self.mover, to=0, about=1, touched=()))

    @cached_property
    def after_discard(self) -> "Stage":
        return self._after(Discarded(self.mover, card=0, face=_BLANK, drawn=None))

    def after_play(self, card: Faces) -> "Stage":
        if card not in self._after_play:
            face = FACE[card] if card & self.playable else _BLANK
            played = Played(self.mover, card=0, face=face, fits=face is not _BLANK, drawn=None)
            self._after_play[card] = self._after(played)
        return self._after_play[card]

    def _after(self, turn: Turn) -> "Stage":
        return self._stages.of(board_after(self.board, turn))
