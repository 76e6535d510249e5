"""Whether a loss of points could have been foreseen. Each player is judged from what their seat saw."""

from enum import Enum, auto

from msgspec import Struct

from fireworks.bots.levels import Agreement
from fireworks.bots.suggesting import Suggestion, safest_hint, suggest
from fireworks.engine import Card, Discarded, Game, Hint, Hinted, Move, Played, Turn, View
from fireworks.engine.deductions import count_hand, is_last_copy, pace
from fireworks.engine.replay import position_at


class Verdict(Enum):
    PROVED = auto()  # counting showed that the card could not fit, or was a last copy
    UNSAVED = auto()  # it lost a last copy that Sharp, in the seat before, would have hinted at
    RISKED = auto()  # it bombed, or lost a last copy that was hinted or likely, and Sharp would not have
    NO_TIME = auto()  # a discard when the pace allowed none
    FINDABLE = auto()  # Sharp finds the better move from that seat
    LUCK = auto()


class Odds(Struct, frozen=True):
    """What the mover could count of the card that they played or discarded."""

    card: Card
    fits: float
    last_copy: float


class Slip(Struct, frozen=True):
    number: int  # of its turn, counted from 1
    better: Move | None
    verdict: Verdict
    sharp: Suggestion  # from that seat
    odds: Odds | None
    missed_save: Hint | None  # on the turn before


def judge(game: Game, number: int, better: Move | None, agreement: Agreement) -> Slip:
    turn = game.turns[number - 1]
    view = position_at(game, number - 1).view(turn.seat)
    sharp = suggest(view, agreement)
    odds = None if isinstance(turn, Hinted) else _odds(view, turn)
    verdict = _verdict(view, turn, odds, sharp.decision.move, better)
    save = None if verdict is Verdict.PROVED else _missed_save(game, number, agreement)
    if isinstance(better, Hint):  # the search takes any hint, but a real teammate would act on it
        better = (
            sharp.decision.move if isinstance(sharp.decision.move, Hint) else safest_hint(view, agreement)
        )
    return Slip(number, better, Verdict.UNSAVED if save else verdict, sharp, odds, save)


def _missed_save(game: Game, number: int, agreement: Agreement) -> Hint | None:
    """Sharp's hint in place of the move before, if the mover was told nothing and discarded a last copy."""
    turn = game.turns[number - 1]
    if number == 1 or not isinstance(turn, Discarded):
        return None
    earlier = game.turns[number - 2]
    view = position_at(game, number - 2).view(earlier.seat)
    oldest = next((card.id for card in view.hands[turn.seat] if not card.told.touched), None)
    was_told = isinstance(earlier, Hinted) and earlier.to == turn.seat
    if was_told or turn.card != oldest or not is_last_copy(view.board, turn.face):
        return None
    move = suggest(view, agreement).decision.move
    return move if isinstance(move, Hint) and move.seat == turn.seat else None


def _odds(view: View, turn: Played | Discarded) -> Odds:
    place = [card.id for card in view.hand].index(turn.card)
    count = count_hand(view, turn.seat)[place]
    last_copy = sum(share for face, share in count.odds if is_last_copy(view.board, face))
    return Odds(view.hand[place], count.fits, round(last_copy, 9))


def _verdict(view: View, turn: Turn, odds: Odds | None, sharp: Move, better: Move | None) -> Verdict:
    board = view.board
    bombed = isinstance(turn, Played) and not turn.fits
    lost_the_last = isinstance(turn, Discarded) and is_last_copy(board, turn.face)
    if odds and ((bombed and not odds.fits) or (lost_the_last and odds.last_copy == 1)):
        return Verdict.PROVED
    if _are_alike(sharp, turn.move):
        return Verdict.LUCK
    if odds and (bombed or (lost_the_last and (odds.card.told.touched or odds.last_copy >= 0.5))):
        return Verdict.RISKED
    if isinstance(turn, Discarded) and board.deck_size and board.hints and pace(board) <= 0:
        return Verdict.NO_TIME
    # Earlier in a game, a hint is the better move only by the order of the deck.
    is_near_the_end = board.deck_size <= board.setup.players
    if better and _are_alike(sharp, better) and (is_near_the_end or not isinstance(better, Hint)):
        return Verdict.FINDABLE
    return Verdict.LUCK


def _are_alike(one: Move, other: Move) -> bool:
    """With every card in sight, all hints come to the same."""
    return one == other or (isinstance(one, Hint) and isinstance(other, Hint))
