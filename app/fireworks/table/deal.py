"""From what was asked for to a game that is dealt."""

from dataclasses import dataclass, field, replace

from fireworks.analysis.solver import can_be_won
from fireworks.engine import Game
from fireworks.engine.replay import position_at
from fireworks.engine.seeds import fresh_seed, seed_number
from fireworks.gamefile.deal_code import read_deal_code
from fireworks.gamefile.options import GameOptions
from fireworks.gamefile.record import Origin, Player, Record

_MOST_DEALS = 200  # far more than any mode needs to find one that can be won


@dataclass(frozen=True, slots=True)
class Deal:
    """The options, which everyone is told, and the seed, which gives every card away."""

    options: GameOptions = field(default_factory=GameOptions)
    seed: str | None = None  # None for a deal that nobody knows

    @staticmethod
    def from_text(options: GameOptions, text: str | None) -> "Deal":
        """`text` is a seed, or a deal code, which brings its own mode and deck. Raises MistypedCode."""
        if code := read_deal_code(text or ""):
            seed, mode = code
            return Deal(replace(options, mode=mode, winnable=False), str(seed))
        return Deal(options, (text or "").strip() or None)

    def make_record(self, players: tuple[Player, ...]) -> Record:
        options = self.options
        seed = fresh_seed() if self.seed is None else seed_number(self.seed)
        game = Game.deal(len(players), mode=options.mode, rules=options.rules, seed=seed)
        for _ in range(_MOST_DEALS if options.winnable else 0):
            if can_be_won(game):
                break
            seed = seed_number(f"instead of {seed}")
            game = Game.deal(len(players), mode=options.mode, rules=options.rules, seed=seed)
        origin = Origin.FRESH if self.seed is None else Origin.KNOWN
        only_bots = all(player.bot for player in players)
        return Record(players, game, Origin.WATCHED if only_bots else origin, seed, options=options)


def played_again(record: Record, players: tuple[Player, ...], turn: int = 0) -> Record:
    """A new game on the same deck, from its start or from a later turn."""
    origin = Origin.BRANCH if turn else Origin.KNOWN
    return Record(players, position_at(record.game, turn), origin, record.seed, options=record.options)
