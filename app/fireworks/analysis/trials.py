"""What comes of a move, when bots in every seat play on from it."""

from functools import cache, cached_property
from itertools import islice
from statistics import fmean

from msgspec import Struct

from fireworks.analysis.foreseeing import Outlook, is_next_to_go
from fireworks.analysis.playing_on import imagined_deals, played_by, stand_ins
from fireworks.analysis.slips import Kind
from fireworks.bots import Bot, Decision
from fireworks.bots.coach import knowledge_of
from fireworks.bots.levels import Agreement
from fireworks.engine import CardId, Discard, Game, Hinted, Move, Played, Turn, View
from fireworks.engine.deductions import is_useless, score_in_reach


class Goal(Struct, frozen=True):
    """A card that is to be played, or to be kept, as the kind of chance has it."""

    kind: Kind
    card: CardId


class Outcome(Struct, frozen=True):
    game: Game  # a round later or, near the end, when it is over
    points: int  # the score then in reach. Before the end, a bomb or a flaw in the move costs one more
    meets_the_goal: bool

    def beats(self, other: "Outcome") -> bool:
        return (self.points, self.meets_the_goal) > (other.points, other.meets_the_goal)


class Trials:
    """Those of one position. `deals` is how many the mover imagines."""

    def __init__(self, game: Game, outlook: Outlook, goal: Goal, deals: int) -> None:
        self.outlook = outlook
        self._game = game
        self._agreement = outlook.agreement
        self._goal = goal
        self._count = deals
        self.real = cache(self._real)
        self.imagined = cache(self._imagined)

    def works(self, move: Move, instead_of: Move) -> bool:
        """On the real deal it meets the goal, and costs nothing else."""
        return self.real(move).meets_the_goal and self.real(move).points >= self.real(instead_of).points

    def gain(self, move: Move, instead_of: Move) -> float:
        """In points, on average over the imagined deals."""
        pairs = zip(self.imagined(move), self.imagined(instead_of), strict=True)
        return fmean(one.points - other.points for one, other in pairs)

    def goals_met(self, move: Move) -> int:
        return sum(outcome.meets_the_goal for outcome in self.imagined(move))

    def _real(self, move: Move) -> Outcome:
        return self._outcomes([self._game], move)[0]

    def _imagined(self, move: Move) -> list[Outcome]:
        """One for each deal. Nothing in them depends on a card that the mover can't see."""
        return self._outcomes(self._deals, move)

    @cached_property
    def _deals(self) -> list[Game]:
        outlook = self.outlook
        return list(
            islice(imagined_deals(outlook.now, is_chop_safe=not outlook.is_near_the_end), self._count)
        )

    def _outcomes(self, deals: list[Game], move: Move) -> list[Outcome]:
        has_a_flaw = self.outlook.flaw_in(move) is not None
        misleads = self._goal.kind is Kind.MISLEADING_HINT and self.outlook.misleads_about(
            move, self._goal.card
        )
        outcomes = []
        for deal in deals:
            end = self._played_on(deal.after(move))
            points = score_in_reach(end.board)
            if not self.outlook.is_near_the_end:
                points -= end.board.bombs - deal.board.bombs + has_a_flaw
            meets_the_goal = self._meets_the_goal(end.turns[deal.board.turn :])
            outcomes.append(Outcome(end, points, meets_the_goal and not misleads))
        return outcomes

    def _played_on(self, game: Game) -> Game:
        bots = stand_ins(game, self._agreement)
        if self._goal.kind is Kind.MISSED_SAVE:
            card = self._goal.card
            bots = [_Unwary(bot, self._agreement, card, self.outlook.is_busy(card)) for bot in bots]
        return played_by(bots, game, None if self.outlook.is_near_the_end else len(bots) - 1)

    def _meets_the_goal(self, turns: tuple[Turn, ...]) -> bool:
        """`turns` start with the move that is tried. Any play of the mover's makes up for a late one."""
        goal = self._goal
        if goal.kind is Kind.LATE_PLAY:
            return isinstance(turns[0], Played) and turns[0].fits
        gone = next((each for each in turns if not isinstance(each, Hinted) and each.card == goal.card), None)
        if gone is None:
            return goal.kind is not Kind.MISSED_HINT
        if isinstance(gone, Played):
            return gone.fits
        return goal.kind in (Kind.MISLEADING_HINT, Kind.MISPLAY) or is_useless(self._game.board, gone.face)


class _Unwary(Struct):
    """A bot may happen to hint where a person would discard, and a save must not rest on that."""

    bot: Bot
    agreement: Agreement
    card: CardId
    was_busy: bool  # and lost the card all the same, so only a hint at it will do

    def decide(self, view: View) -> Decision:
        decision = self.bot.decide(view)
        discard = Discard(self.card)
        oldest = next((card.id for card in view.hand if not card.told.touched), None)
        if oldest != self.card or not view.is_legal(discard):
            return decision
        if self.was_busy:
            return Decision(discard)
        known = knowledge_of(view, self.agreement, view.seat, view.turns)
        return Decision(discard) if is_next_to_go(known, self.card) else decision
