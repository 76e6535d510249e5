"""Bots' names, and their reasons in words."""

from collections.abc import Collection

from fireworks.bots import Level, Reason, Why
from fireworks.engine import Face, Hint, Move, Play
from fireworks.text.game import Narrator
from fireworks.text.names import face_name, topic_name
from fireworks.text.translation import tr

BOT_NAMES = ("Robin", "Wren", "Finch", "Lark", "Jay")  # short, and easy to tell apart in every language


def unused_bot_name(taken: Collection[str]) -> str:
    return next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])


def bot_name(level: Level) -> str:
    return {Level.STEADY: tr("Steady bot"), Level.SHARP: tr("Sharp bot")}[level]


def level_line(level: Level) -> str:
    return {
        Level.STEADY: tr("For newcomers: it needs no agreed conventions."),
        Level.SHARP: tr("It plays the common conventions. See How to play."),
    }[level]


def reason_sentence(reason: Reason, face: Face | None) -> str:
    """`face` is that of the card which the reason names."""
    card = face_name(face) if face else tr("a card")
    return {
        Why.KNOWN_TO_FIT: tr("The hints and the cards in sight prove that it fits."),
        Why.POINTED_AT: tr("A hint pointed at it, so it should fit."),
        Why.FINESSED: tr("A hint to a teammate only makes sense if this card fits."),
        Why.GAMBLE: tr("It may well fit, and the team can spare a bomb."),
        Why.TO_PLAY: tr("It gets {card} played.", card=card),
        Why.TO_FINESSE: tr(
            "It points at {card}, so that a teammate plays the card before it unasked.", card=card
        ),
        Why.TO_BLUFF: tr(
            "It points at {card}, so that the next player plays their newest card unasked.", card=card
        ),
        Why.TO_WARN: tr("With no token for a hint, a discard in place of a play warns the next player."),
        Why.LAST_ROUNDS: tr("Of the ways in which the game could end, this one scores most."),
        Why.TO_SAVE: tr("It saves {card} from being discarded next.", card=card),
        Why.TO_CORRECT: tr("It stops {card} from being played by mistake.", card=card),
        Why.TO_WAIT: tr("It tells something true, and spares the team a discard."),
        Why.USELESS: tr("This card can never be played, so it is free to lose."),
        Why.OLDEST: tr("It is the oldest card that nobody has thought worth a hint."),
        Why.LEAST_RISK: tr("Every card has been hinted, and this one is the least likely to be missed."),
        Why.UNSAID: "",
    }.get(reason.why, "")


def advice(move: Move, narrator: Narrator) -> str:
    if isinstance(move, Hint):
        return tr("Tell {name} about {topic}.", name=narrator.name(move.seat), topic=topic_name(move.about))
    return tr("Play the selected card.") if isinstance(move, Play) else tr("Discard the selected card.")
