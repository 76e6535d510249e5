"""From what was asked for to a game that is dealt."""

from dataclasses import dataclass

from fireworks.analysis.solver import can_be_won
from fireworks.engine import FIREWORKS, Game, HouseRules, Mode
from fireworks.engine.replay import position_at
from fireworks.engine.seeds import fresh_seed, seed_number
from fireworks.gamefile.deal_code import read_deal_code
from fireworks.gamefile.record import Origin, Player, Record

_MOST_DEALS = 200  # far more than any mode needs to find one that can be won


@dataclass(frozen=True, slots=True)
class Deal:
    mode: Mode = Mode.STANDARD
    rules: HouseRules = FIREWORKS
    seed: str | None = None  # None for a deal that nobody knows
    memory: bool = False
    winnable: bool = False  # with every card in sight

    @staticmethod
    def typed(
        mode: Mode, rules: HouseRules, text: str | None, *, memory: bool = False, winnable: bool = False
    ) -> "Deal":
        """`text` is a seed, or a deal code, which brings its own mode and deck. Raises MistypedCode."""
        if code := read_deal_code(text or ""):
            return Deal(code[1], rules, str(code[0]), memory)
        return Deal(mode, rules, (text or "").strip() or None, memory, winnable)

    def to(self, players: tuple[Player, ...]) -> Record:
        seed = fresh_seed() if self.seed is None else seed_number(self.seed)
        game = Game.deal(len(players), mode=self.mode, rules=self.rules, seed=seed)
        for _ in range(_MOST_DEALS if self.winnable else 0):
            if can_be_won(game):
                break
            seed = seed_number(f"instead of {seed}")
            game = Game.deal(len(players), mode=self.mode, rules=self.rules, seed=seed)
        mark = Origin.FRESH if self.seed is None else Origin.KNOWN
        return Record(
            players,
            game,
            Origin.WATCHED if all(player.bot for player in players) else mark,
            seed,
            memory=self.memory,
        )


def played_again(record: Record, players: tuple[Player, ...], turn: int = 0) -> Record:
    """A new game on the same deck, from its start or from a later turn."""
    return Record(
        players, position_at(record.game, turn), Origin.BRANCH if turn else Origin.KNOWN, record.seed
    )
