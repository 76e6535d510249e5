"""For each drop in the curve, the turn at which someone could have done better from what their seat saw.

Hindsight says only where to look: at which card, on which turns. Whether the mover there had reason to act,
and what they could have done, comes from their own View (`foreseeing`). Bots then play on from that move
(`trials`), and it counts only if it works with them. A drop with no such turn is luck.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice

from msgspec import Struct

from fireworks.analysis.foreseeing import Outlook, is_next_to_go
from fireworks.analysis.slips import Cause, Kind
from fireworks.analysis.trials import Goal, Trials
from fireworks.bots.levels import Agreement
from fireworks.engine import CardId, Discard, Discarded, Game, Hint, Hinted, Move, Play, Played, Seat
from fireworks.engine.deductions import is_last_copy, is_useless

_MOST_TRIED = 4  # better moves, for one turn
_DEALS = 8
_CLEAR_GAIN = 0.25  # points, on average over the imagined deals
_SECONDS_TO_WEIGH = 2  # a move on those deals, at a large table
_TEMPTING = 0.5  # the chance of fitting from which a player may have been led to a play
_FAIR_RISK = 0.8  # and from which the play is no fault


class _Lead(Struct, frozen=True):
    """A turn, counted from 0, at which the mover had reason to make one of these moves."""

    turn: int
    goal: Goal
    moves: Iterable[Move]
    needs_weighing: bool = False  # what they did instead had its point too


class Evidence:
    """What the inquiries into one game share. `positions` are the game's after each number of moves."""

    def __init__(
        self, positions: list[Game], agreement: Agreement, seconds_left: Callable[[], float]
    ) -> None:
        self.positions = positions
        self.seconds_left = seconds_left
        self.outlook = cache(
            lambda turn: Outlook(positions[turn].view(positions[turn].board.current), agreement)
        )


class Inquiry:
    """Into the drop at `turn`, from 0. `keeps` says whether another move there would have kept a point."""

    def __init__(self, evidence: Evidence, turn: int, keeps: Callable[[Move], bool]) -> None:
        self._positions = evidence.positions
        self._outlook: Callable[[int], Outlook] = evidence.outlook
        self._seconds_left = evidence.seconds_left
        self._turns = self._positions[-1].turns
        self._turn = turn
        self._before = self._positions[turn]
        self._keeps = cache(keeps)

    def cause(self) -> Cause | None:
        return next(filter(None, map(self._follow, self._leads())), None)

    def cause_of_the_bomb(self) -> Cause | None:
        """For one that cost no point. A guess on a last turn needs none."""
        turn = self._turns[self._turn]
        assert isinstance(turn, Played)
        leads = self._of_a_bomb(turn.card) if self._before.board.deck_size else ()
        return next(filter(None, map(self._follow, leads)), None)

    def as_advice(self, move: Move) -> Move:
        """With every card in sight all hints are alike, but a real teammate would act on this one."""
        hints = self._outlook(self._turn).hints() if isinstance(move, Hint) else []
        return hints[0] if hints else move

    def _leads(self) -> Iterator[_Lead]:
        match turn := self._turns[self._turn]:
            case Played(fits=False):
                yield from self._of_a_bomb(turn.card)
                yield from self._of_lost_time()
            case Discarded():
                yield from self._of_a_discard(turn)
            case _:
                yield from self._of_lost_time()

    def _of_a_bomb(self, card: CardId) -> Iterator[_Lead]:
        mover = self._outlook(self._turn)
        chance = mover.now.chance(mover.own(card), mover.now.needs.playable)
        if chance >= _TEMPTING:
            yield from self._misleading_hints(card)
            yield from self._plays_before(card)
            yield from self._corrections(card)
        if chance < _FAIR_RISK:
            is_free = mover.now.board.turns_left is not None and mover.now.knowledge.has_a_bomb_to_spare
            yield _Lead(self._turn, Goal(Kind.MISPLAY, card), mover.sound_moves(), is_free and chance > 0)

    def _of_a_discard(self, turn: Discarded) -> Iterator[_Lead]:
        """It cost the card itself, or else the turn that it took off the game."""
        mover = self._outlook(self._turn)
        now = mover.now
        card = mover.own(turn.card)
        is_usual = card is now.spare or (card is now.oldest and not now.junk)
        if not is_useless(now.board, turn.face):
            yield from self._of_a_lost_card(card.id)
            if card in now.plays or is_usual:
                yield from self._own_plays()
        cost_the_card = is_last_copy(now.board, turn.face) or (
            now.spare and self._keeps(Discard(now.spare.id))
        )
        if not cost_the_card:
            yield from self._of_lost_time()
        rash = Goal(Kind.RASH_DISCARD, card.id)
        is_short_of_time = now.board.deck_size and (now.needs.pace <= 0 or mover.is_near_the_end)
        if now.options[card] & now.needs.wanted and (card.is_kept or not is_usual):
            yield _Lead(self._turn, rash, mover.sound_moves())
        elif is_short_of_time and not cost_the_card:
            yield _Lead(self._turn, rash, mover.hints(), needs_weighing=now.needs.pace > 0)

    def _of_a_lost_card(self, card: CardId) -> Iterator[_Lead]:
        """What the teammates could have done about it."""
        mover = self._outlook(self._turn)
        now = mover.now
        if mover.is_the_chop(card) and now.board.deck_size:
            yield from self._saves(card)
        if not now.options[mover.own(card)] & now.needs.wanted:
            yield from self._misleading_hints(card)
        if is_next_to_go(now.knowledge, card):
            yield from self._hints_to_play(card, is_urgent=True)

    def _of_lost_time(self) -> Iterator[_Lead]:
        """No card was lost that mattered, but one was played too late, or never."""
        yield from self._own_plays()
        setup = self._before.board.setup
        mover, *teammates = [setup.seat_at(self._turn + step) for step in range(setup.players)]
        for card in (card for seat in teammates for card in self._fitting(seat)):
            yield self._hint_to_play(self._turn, card, is_urgent=False)
        for card in self._fitting(mover):
            if self._keeps(Play(card)):
                yield from self._hints_to_play(card, is_urgent=False)

    def _fitting(self, seat: Seat) -> list[CardId]:
        before = self._before
        return [card.id for card in before.hands[seat] if before.board.fits(before.deck[card.id])]

    def _saves(self, card: CardId) -> Iterator[_Lead]:
        """While its holder has something else to do, a save is owed only by a teammate who has not."""
        for turn in self._round_before(card):
            outlook = self._outlook(turn)
            made = self._turns[turn].move
            had_the_time = outlook.is_idle(made) and outlook.is_the_chop(card)
            is_owed = had_the_time or outlook.leaves_to_be_discarded(made, card)
            if is_owed and outlook.now.board.hints and outlook.is_worth_saving(card):
                yield _Lead(turn, Goal(Kind.MISSED_SAVE, card), outlook.hints_to_save(card))

    def _corrections(self, card: CardId) -> Iterator[_Lead]:
        for turn in self._round_before(card):
            outlook = self._outlook(turn)
            if outlook.now.board.hints and outlook.leaves_to_be_misplayed(self._turns[turn].move, card):
                fixes = (move for move in outlook.hints() if not outlook.leaves_to_be_misplayed(move, card))
                yield _Lead(turn, Goal(Kind.MISSED_SAVE, card), fixes)

    def _misleading_hints(self, card: CardId) -> Iterator[_Lead]:
        for turn in self._teammates_turns(card, self._turn):
            made = self._turns[turn]
            if isinstance(made, Hinted) and (outlook := self._outlook(turn)).misleads_about(made.move, card):
                moves = (move for move in outlook.sound_moves() if not outlook.misleads_about(move, card))
                yield _Lead(turn, Goal(Kind.MISLEADING_HINT, card), moves)

    def _hints_to_play(self, card: CardId, *, is_urgent: bool) -> Iterator[_Lead]:
        for turn in self._teammates_turns(card, 2 * len(self._before.hands)):
            yield self._hint_to_play(turn, card, is_urgent=is_urgent and turn in self._round_before(card))

    def _hint_to_play(self, turn: int, card: CardId, *, is_urgent: bool) -> _Lead:
        outlook = self._outlook(turn)
        needs_weighing = not (is_urgent or outlook.is_idle(self._turns[turn].move))
        return _Lead(turn, Goal(Kind.MISSED_HINT, card), outlook.hints_to_play(card), needs_weighing)

    def _own_plays(self) -> Iterator[_Lead]:
        mover = self._outlook(self._turn)
        needs_weighing = not mover.is_idle(self._turns[self._turn].move)
        for move in mover.sound_moves():
            if isinstance(move, Play):
                is_a_guess = mover.own(move.card) not in mover.now.plays
                yield _Lead(self._turn, Goal(Kind.LATE_PLAY, move.card), [move], needs_weighing or is_a_guess)

    def _plays_before(self, card: CardId) -> Iterator[_Lead]:
        """A teammate held back the card that this one was to follow."""
        deck = self._before.deck
        for turn in self._round_before(card):
            outlook = self._outlook(turn)
            for known in outlook.now.plays:
                if deck[known.id] == (deck[card].suit, deck[card].rank - 1):
                    yield _Lead(turn, Goal(Kind.LATE_PLAY, known.id), [Play(known.id)])

    def _round_before(self, card: CardId) -> list[int]:
        return self._teammates_turns(card, len(self._before.hands))

    def _teammates_turns(self, card: CardId, back: int) -> list[int]:
        """Those of the last `back` turns on which a teammate saw this card of the mover's, latest first."""
        holder = self._before.board.current
        return [
            turn
            for turn in reversed(range(max(self._turn - back, 0), self._turn))
            if self._turns[turn].seat != holder
            and any(each.id == card for each in self._positions[turn].hands[holder])
        ]

    def _follow(self, lead: _Lead) -> Cause | None:
        """The first of its moves that works with these teammates. Once time is up, none is played on."""
        made = self._turns[lead.turn]
        outlook = self._outlook(lead.turn)
        if lead.needs_weighing and not (outlook.is_near_the_end and self._has_time_to_weigh()):
            return None
        trials = Trials(self._positions[lead.turn], outlook, lead.goal, _DEALS)
        moves = (move for move in lead.moves if move != made.move)
        for move in islice(filter(self._keeps, moves) if lead.turn == self._turn else moves, _MOST_TRIED):
            if self._seconds_left() > 0 and not trials.works(move, made.move):
                continue
            if not lead.needs_weighing or self._is_a_clear_gain(trials, move, made.move):
                return Cause(lead.turn + 1, made.seat, lead.goal.kind, move, lead.goal.card)
        return None

    def _is_a_clear_gain(self, trials: Trials, move: Move, made: Move) -> bool:
        return self._has_time_to_weigh() and trials.gain(move, made) >= _CLEAR_GAIN

    def _has_time_to_weigh(self) -> bool:
        return self._seconds_left() > _SECONDS_TO_WEIGH
