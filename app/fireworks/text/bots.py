"""Bots' names, and their reasons in words."""

from collections.abc import Collection

from fireworks.bots import Level, Reason, Why
from fireworks.engine import Face, Mode
from fireworks.text.names import face_name
from fireworks.text.translation import tr

BOT_NAMES = ("Robin", "Wren", "Finch", "Lark", "Jay")  # short, and easy to tell apart in every language


def unused_bot_name(taken: Collection[str]) -> str:
    return next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])


def bot_name(level: Level) -> str:
    return {Level.STEADY: tr("Steady bot"), Level.SHARP: tr("Sharp bot")}[level]


def level_name(level: Level) -> str:
    return {Level.STEADY: tr("Steady"), Level.SHARP: tr("Sharp")}[level]


def level_line(level: Level) -> str:
    return {
        Level.STEADY: tr("Steady gives plain hints, and suits newcomers."),
        Level.SHARP: tr("Sharp scores more, with subtler hints."),
    }[level]


def reason_sentence(
    reason: Reason, face: Face | None, mode: Mode, *, is_touched: bool = True, fits: bool = False
) -> str:
    """`face` is that of the card which the reason names. A hint can tell of a card by missing it."""
    card = face_name(face, mode) if face else tr("a card")
    return {
        Why.KNOWN_TO_FIT: tr("The hints and the cards in sight prove that it fits."),
        Why.POINTED_AT: tr("The hints point at it as a card to play, so it should fit."),
        Why.FINESSED: tr("A hint about another card only makes sense if this one fits."),
        Why.PUSHED: tr("A hint about useless cards only makes sense if this one fits."),
        Why.PLACED: tr("A teammate’s unexpected discard pointed at this place in the hand."),
        Why.GAMBLE: tr("It is a guess, but the team can spare a bomb."),
        Why.TO_PLAY: (
            tr("It is meant to get {card} played.", card=card)
            if is_touched
            else tr("What it rules out should get {card} played, once that fits.", card=card)
        ),
        Why.TO_PROMPT: tr(
            "It points at {card}, so that a card hinted earlier is played before it.", card=card
        ),
        Why.TO_FINESSE: tr("It points at {card}, so that a teammate plays a missing card blind.", card=card),
        Why.TO_BLUFF: tr(
            "It points at {card}, so that the next player plays their newest unhinted card blind.", card=card
        ),
        Why.TO_PUSH: tr("It points at useless cards, so that {card} is played blind.", card=card),
        Why.TO_SAVE: (
            tr("It saves {card}, which can be played, though that may take a second hint.", card=card)
            if fits
            else tr("It saves {card} from being discarded next.", card=card)
        ),
        Why.TO_SPARE: tr("It shows a useless card, to be discarded in place of {card}.", card=card),
        Why.TO_KEEP: tr("The team will need {card} later, and this hint asks to keep it.", card=card),
        Why.TO_TELL: (
            tr("It marks {card}, which can be played, though that may take a second hint.", card=card)
            if fits
            else tr("It tells more about {card}.", card=card)
        ),
        Why.TO_CORRECT: tr("It stops {card} from being played by mistake.", card=card),
        Why.TO_WAIT: tr("It tells nothing new, and only passes the turn, since a discard is not wanted now."),
        Why.USELESS: tr("Going by the hints, this card can never be played, so it is free to lose."),
        Why.OLDEST: tr("Of the cards with no hint, it has been held longest, so it seems safe to lose."),
        Why.TO_WARN: (
            tr(
                "With no token for a hint, this unexpected discard tells the next player to keep {card}.",
                card=card,
            )
            if face
            else tr("It wins a token for the next player, who has no card to spare.")
        ),
        Why.TO_POINT: tr(
            "It is meant to get {card} played, which is in the same place of a teammate’s hand.", card=card
        ),
        Why.LAST_ROUNDS: tr("Of the ways in which the game could end, this one scores most."),
        Why.LEAST_RISK: tr("Of the cards that could go, this one is the least likely to be missed."),
        Why.UNSAID: "",
    }[reason.why]
