"""From what was asked for to a game that is dealt."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from fireworks.analysis.solver import can_be_won
from fireworks.bots import Conventions
from fireworks.engine import Game, Move, Seat
from fireworks.engine.replay import moves_of, replay
from fireworks.engine.seeds import fresh_seed, seed_number, shuffle
from fireworks.games.daily_deal import deal_of
from fireworks.games.deal_code import read_deal_code
from fireworks.games.journal import player_at, with_player
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, OutOfTime, Player, Record, SeatChange

SEED_LENGTH = 200
_MOST_DEALS = 200  # that are tried for one that can be won


class NoWinnableDeal(Exception):
    """With some decks and sizes of table and hand, a perfect score is rare or impossible."""


class Deal(Struct, frozen=True):
    """The options, which everyone is told, and the seed, which gives every card away."""

    options: GameOptions = GameOptions()
    seed: str | None = None  # None for a deal that nobody knows

    @staticmethod
    def from_text(options: GameOptions, text: str | None) -> "Deal":
        """`text` is a seed, or a deal code, which brings its own mode and deck. Raises MistypedCode."""
        if code := read_deal_code(text or ""):
            seed, mode = code
            return Deal(replace(options, mode=mode, winnable=False), str(seed))
        return Deal(options, (text or "").strip() or None)

    @staticmethod
    def of_the_day(day: date, conventions: Conventions) -> "Deal":
        """The conventions are all that a table chooses."""
        return Deal(GameOptions(conventions=conventions, day=day))

    @property
    def is_chosen(self) -> bool:
        return self.seed is not None or self.options.day is not None

    def make_record(self, players: tuple[Player, ...]) -> Record:
        """Raises NoWinnableDeal."""
        game, seed = self._shuffled(len(players))
        origin = Origin.KNOWN if self.is_chosen else Origin.FRESH
        only_bots = all(player.bot for player in players)
        return Record(players, game, Origin.WATCHED if only_bots else origin, seed, options=self.options)

    def _shuffled(self, players: int) -> tuple[Game, int | None]:
        """A day's deal is given no seed, so it has no deal code that could spoil it."""
        options = self.options
        if options.day:
            return deal_of(options.day, players), None
        seed = fresh_seed() if self.seed is None else seed_number(self.seed)
        for _ in range(_MOST_DEALS):
            game = Game.deal(players, mode=options.mode, rules=options.rules, seed=seed)
            if not options.winnable or can_be_won(game):
                return game, seed
            seed = seed_number(f"instead of {seed}")
        raise NoWinnableDeal


def seed_behind(game: Game, claimed: str | int | None) -> int | None:
    """The seed that another computer names, if it really deals this game's deck."""
    if claimed in (None, ""):
        return None
    seed = seed_number(str(claimed))
    setup = game.board.setup
    return seed if shuffle(seed, setup.mode, setup.players)[0] == game.deck else None


def game_after(game: Game, turn: int, moves: Sequence[Move] = ()) -> Game:
    """The game as it was after `turn` moves, and then these. Raises ValueError if the rules refuse one."""
    return replay(game.board.setup, game.deck, (*moves_of(game)[: max(turn, 0)], *moves))


class Rerun(Struct, frozen=True):
    """The deck of a game that is over, to be played from its start, or after `turn` moves and then these."""

    record: Record
    turn: int = 0
    moves: tuple[Move, ...] = ()
    left_behind: tuple[Seat, ...] = ()  # the seats of people who have stayed at its hosted table

    @property
    def moves_made(self) -> int:
        return self.turn + len(self.moves)

    @property
    def options(self) -> GameOptions:
        """A day's deal that is played again is only practice."""
        return self.record.options.undated

    @property
    def game(self) -> Game:
        """Raises ValueError if the rules refuse a move."""
        return game_after(self.record.game, self.turn, self.moves)

    def make_record(self, players: tuple[Player, ...]) -> Record:
        """For as many players as the game had. Raises ValueError if it can't go on there."""
        old, turn, game = self.record, self.turn, self.game
        if game.board.ending:
            raise ValueError("the game is over there")
        if not game.board.turn:
            return Record(players, game, Origin.KNOWN, old.seed, options=self.options)
        # The moves that stand are still credited to those who made them.
        journal = tuple(
            each for each in old.journal if isinstance(each, SeatChange | OutOfTime) and each.turn < turn
        )
        before = tuple(player_at(old.players, old.journal, seat, turn - 1) for seat in range(len(players)))
        again = Record(before, game, Origin.BRANCH, old.seed, options=self.options, journal=journal)
        for seat, player in enumerate(players):
            again = with_player(again, seat, player)
        return again
