"""Sharp's move as advice to a person: the card to point at, and what must be said of it."""

from enum import Enum, auto

from msgspec import Struct

from fireworks.bots.bot import Decision, Why
from fireworks.bots.coach import Meaning, Outlook, Sense, knowledge_of, meanings, outlook
from fireworks.bots.levels import Agreement, Sharp
from fireworks.engine import CardId, Face, Hint, Hinted, Move, View
from fireworks.engine.deductions import count_hand


class Nuance(Enum):
    """A way in which the usual words for a reason would be untrue of its card."""

    ONLY_UNHINTED = auto()  # the chop, with every other card hinted
    OLDER_ARE_KEPT = auto()  # the chop, but not the oldest card
    NOT_POINTED_AT = auto()  # a play that no hint has touched
    NOT_PROVED = auto()  # it fits or is useless only if the hints were meant as they were read
    LONG_SHOT = auto()
    NOT_ALL_HINTED = auto()
    UNTOUCHED = auto()  # a hint is for a card that it misses


class Delay(Enum):
    """Why a suggestion does not play a card that has just been hinted."""

    NOT_A_PLAY = auto()
    MAY_BE_A_SAVE = auto()
    NOT_YET = auto()
    NOT_TRUSTED = auto()
    MORE_URGENT = auto()


class Suggestion(Struct, frozen=True):
    decision: Decision
    card: CardId  # to select
    face: Face | None  # of the teammate's card that the reason names
    nuance: Nuance | None
    passed_over: tuple[Hinted, Delay] | None = None


def suggest(view: View, agreement: Agreement) -> Suggestion:
    decision = Sharp(agreement.levels, conventions=agreement.conventions).decide(view)
    move = decision.move
    named = decision.reason.card
    face = next((card.face for hand in view.hands for card in hand if card.id == named), None)
    if isinstance(move, Hint):
        touched = view.touched_by(move)
        card = named if named is not None and named in touched else touched[-1]
        nuance = None if named in (None, card) else Nuance.UNTOUCHED
    else:
        card = move.card
        nuance = _nuance(view, move.card, decision.reason.why)
    return Suggestion(decision, card, face, nuance, _passed_over(view, move, agreement))


def _nuance(view: View, card: CardId, why: Why) -> Nuance | None:
    place = [each.id for each in view.hand].index(card)
    count = count_hand(view, view.seat)[place]
    unhinted = [c.id for c in view.hand if not c.told.touched]
    match why:
        case Why.OLDEST if place:
            return Nuance.ONLY_UNHINTED if unhinted == [card] else Nuance.OLDER_ARE_KEPT
        case Why.POINTED_AT if card in unhinted:
            return Nuance.NOT_POINTED_AT
        case Why.KNOWN_TO_FIT if count.fits < 1:
            return Nuance.NOT_PROVED
        case Why.USELESS if not count.useless:
            return Nuance.NOT_PROVED
        case Why.GAMBLE if count.fits < 0.5:
            return Nuance.LONG_SHOT
        case Why.LEAST_RISK if unhinted:
            return Nuance.NOT_ALL_HINTED
        case _:
            return None


def _passed_over(view: View, move: Move, agreement: Agreement) -> tuple[Hinted, Delay] | None:
    """Of several fresh hints, the one that looks most like a call to play."""
    last_round = view.board.turn - view.board.setup.players
    fresh = [
        each
        for each in meanings(view)
        if each.turn > last_round
        and each.sense is not Sense.NOTHING
        and (isinstance(move, Hint) or not each.is_about(move.card))
    ]
    if not fresh:
        return None
    meaning = max(fresh, key=lambda each: (each.outlook is Outlook.FITS, each.card is not None, each.turn))
    return meaning.hint, _delay(view, meaning, agreement)


def _delay(view: View, meaning: Meaning, agreement: Agreement) -> Delay:
    if meaning.card is None:
        return Delay.NOT_A_PLAY
    if outlook(knowledge_of(view, agreement), meaning.card) is Outlook.FITS:
        return Delay.MORE_URGENT
    if meaning.outlook is Outlook.FITS:
        return Delay.NOT_TRUSTED
    if meaning.sense is Sense.KEEP or meaning.outlook is Outlook.USELESS:
        return Delay.NOT_A_PLAY
    return Delay.MAY_BE_A_SAVE if meaning.sense is Sense.PLAY_OR_KEEP else Delay.NOT_YET
