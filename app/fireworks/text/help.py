"""The words of How to play, and which picture goes with each."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from fireworks.bots import Conventions, Level
from fireworks.engine import Mode
from fireworks.games.lesson_plans import ConventionName, added_by
from fireworks.text.bots import bot_name
from fireworks.text.conventions import describe
from fireworks.text.rules import conventions_name, mode_line, mode_name
from fireworks.text.translation import tr


class Figure(Enum):
    STACK = auto()
    HINT = auto()
    PLAY = auto()
    DISCARD = auto()
    TOUCHED = auto()
    MISSED = auto()
    BADGE = auto()
    GUESSES = auto()
    TAGS = auto()
    ODDS = auto()
    CHOP = auto()
    VALUES = auto()
    DISCARDS = auto()
    WILDCARDS = auto()


Illustration: TypeAlias = Figure | Mode | Level | ConventionName


class Entry(NamedTuple):
    title: str
    text: str
    picture: Illustration | None = None
    aside: str = ""


Page: TypeAlias = list[str | list[Entry]]
"""Headings, and rows of entries."""


def how_to_play() -> dict[str, Page]:
    return {
        tr("The game"): _the_game(),
        tr("Hints"): _hints(),
        tr("Aids"): _aids(),
        tr("Decks and rules"): _decks(),
        tr("Conventions"): _conventions(),
        tr("Bots"): _bots(),
    }


def _the_game() -> Page:
    goal = tr(
        "You are one team, and nobody may say what they see. Build a stack for each suit, from 1 up to 5, "
        "and score a point for each card. A suit has three 1s, two 2s, two 3s, two 4s and a single 5."
    )
    hanabi = tr("Fireworks is the card game Hanabi.")
    lost = tr(
        "They lie below their stack. Bright: one copy is left, so take care of it. Dim: no harm done. "
        "Struck out: none is left, so the stack stops short."
    )
    hint = tr(
        "Pick a teammate’s card, then its colour or its number. Every match in that hand stands up. It costs "
        "one of the 8 hint tokens."
    )
    play = tr("Pick one of your cards. If it is next for its stack, it scores. If not, a bomb explodes.")
    discard = tr("Pick one of your cards and lose it for good. The team earns a hint token back.")
    end = tr(
        "The game ends at once when the third bomb explodes, when every stack is complete, or when "
        "every card that a stack needs next is lost. Otherwise, once the last card is drawn, everyone "
        "has one more turn."
    )
    drawing = tr(
        "After a play or a discard you draw a card, which enters on the left. You can also drag a card to "
        "the stacks, or to the bin that appears under the discards."
    )
    curtain = tr(
        "After each move a curtain covers the hands. Pass the computer on, and let the next player lift it. "
        "Esc covers the table at any time."
    )
    return [
        [Entry(tr("You see every hand but your own"), f"{hanabi} {goal}", Figure.STACK)],
        tr("On your turn, do one thing"),
        [
            Entry(tr("Give a hint"), hint, Figure.HINT),
            Entry(tr("Play a card"), play, Figure.PLAY),
            Entry(tr("Discard a card"), discard, Figure.DISCARD),
        ],
        [Entry(tr("The discards"), lost, Figure.DISCARDS)],
        [Entry(tr("The end"), end)],
        [Entry(tr("Your hand"), drawing), Entry(tr("Sharing one computer"), curtain)],
    ]


def _hints() -> Page:
    touched = tr("It stands up, has a rim, and shows what it was told. Sparks mark the newest hint.")
    missed = tr("What it can’t be is struck out. The second card is neither red nor a 3.")
    badge = tr("Its foot shows what they have been told. Hold the mouse or E on a hand to see it as they do.")
    why = tr(
        "Tokens are too few to spell every card out. If the red stack is at 2 and a teammate points at one "
        "red card, it is very likely the red 3. If they point at a 5 that you were about to discard, they "
        "mean: keep it."
    )
    silence = tr(
        "If your team has had tokens and time, and has said nothing about your oldest card, you can probably "
        "spare it."
    )
    return [
        [
            Entry(tr("A hinted card"), touched, Figure.TOUCHED),
            Entry(tr("A card that a hint missed"), missed, Figure.MISSED),
            Entry(tr("A teammate’s card"), badge, Figure.BADGE),
        ],
        tr("A hint says more than its words"),
        [Entry(tr("Why this hint, and why now?"), why), Entry(tr("Silence speaks too"), silence)],
    ]


def _aids() -> Page:
    notes = tr(
        "Right-click any card to write on it, or to cross out what you think it isn’t. Type “r2” to draw a "
        "red 2 as your guess. Only you see your notes until the game is over."
    )
    odds = tr("The chance that your card can be played now, from its hints and the cards that you see.")
    chop = tr("The arrow with a bin points at each player’s oldest unhinted card, which usually goes first.")
    values = tr("“!” is the last copy of a card that you need. “×” can never be played.")
    tags = tr(
        "Three short notes mark a card. “f” (finessed): it is to be played without a hint. “cm” (chop "
        "moved): it is to be kept, so the arrow passes over it. “kt” (known trash): it is useless."
    )
    return [
        [Entry(tr("Notes"), notes, Figure.GUESSES)],
        tr("More aids, to switch on in Preferences"),
        [
            Entry(tr("Will it fit?"), odds, Figure.ODDS),
            Entry(tr("What goes next?"), chop, Figure.CHOP),
            Entry(tr("Precious or useless?"), values, Figure.VALUES),
        ],
        [Entry(tr("Marks for experts"), tags, Figure.TAGS)],
    ]


def _decks() -> Page:
    decks = [Entry(mode_name(mode), mode_line(mode), mode) for mode in Mode]
    wildcards = tr(
        "No hint may name wildcards, but every colour hint touches them. A card touched by red is red or a "
        "wildcard. Touched by two colours, it is a wildcard. Missed by any colour, it is not."
    )
    more = tr(
        "There are decks of three to six suits, with odd suits that every colour touches, or every number, "
        "or none. Where every number touches pink, a card touched by 3 is a 3 or any pink. A struck number "
        "with a small suit at its corner is ruled out for every suit but that one."
    )
    rules = tr(
        "By Fireworks rules you may discard even with all 8 hint tokens, finishing a stack earns nothing, "
        "and the third bomb leaves your score standing. Tabletop rules, from the boxed game, have all three "
        "the other way. Choose under “Change…” before the deal."
    )
    hands = tr(
        "Two or three players hold five cards each, four or five hold four, and six hold three. You can "
        "make the hands one card larger or smaller."
    )
    return [
        decks[:3],
        decks[3:],
        [Entry(tr("Telling a wildcard"), wildcards, Figure.WILDCARDS)],
        [Entry(tr("More decks"), more, Mode("Black & Pink (6 Suits)"))],
        [Entry(tr("House rules"), rules), Entry(tr("Size of the hands"), hands)],
    ]


def _conventions() -> Page:
    what = tr(
        "Conventions are agreements about what hints mean, and you can play without any. Choose a set under "
        "“Change…” before the deal. Each set includes those above it, and the Help menu has lessons. "
        "The pictures show your own hand, with its oldest card on the right."
    )
    again = tr(
        "A hint that touches no new card is usually about the newest card that it touches. But if it "
        "shows that a card you were about to play doesn’t fit, it only stops you."
    )
    waiting = tr(
        "A hint that repeats what you know only passes the turn if its giver should not discard. That is "
        "so with all 8 tokens, with no chop, near the end of the game, or when the last move may have "
        "left a last copy on their chop."
    )
    answering = tr(
        "Answer a prompt or a finesse as soon as your card fits. You may put it off only to give a hint "
        "about the next player’s chop, or to play a hinted card or another answer. If it could be a "
        "bluff, don’t put it off at all. A hint about 5s never asks for either."
    )
    after_bombs = tr(
        "One more mistake would end the game, so earlier hints now mean only what they said, and a "
        "hinted card may be useless. A new hint is either a save or for a card that fits at once. Of the "
        "other conventions, only the chop, focus and warnings remain."
    )
    return [
        [Entry(tr("Say more with each hint"), what)],
        *_set_of(Conventions.BASIC),
        [Entry(tr("A hint with no new card"), again), Entry(tr("Passing the turn"), waiting)],
        *_set_of(Conventions.FINESSES),
        [Entry(tr("When to answer"), answering)],
        *_set_of(Conventions.ALL),
        [Entry(tr("After two bombs"), after_bombs)],
        [Entry(tr("If you come from hanab.live"), "\n".join(f"• {each}" for each in _differences()))],
    ]


def _set_of(conventions: Conventions) -> Page:
    described = {name: describe(name) for name in added_by(conventions)}
    entries = [Entry(said.title, said.meaning, name, said.term_sentence) for name, said in described.items()]
    return [
        conventions_name(conventions),
        *(entries[start : start + 3] for start in range(0, len(entries), 3)),
    ]


def _differences() -> list[str]:
    """From the H-Group's conventions, where a habit from there would cause a misplay."""
    return [
        tr("A Trash Push works anywhere in the hand, so there is no Trash Chop Move."),
        tr("There is no Double Finesse, Layered Finesse or Self-Finesse."),
        tr("Only the chop can be saved, so a 5 Stall may be taken for a play hint."),
        tr("The player who is warned by a Scream Discard may still discard on that turn."),
    ]


def _bots() -> Page:
    steady = tr(
        "Start with this one. Its hints are plain: play this card, keep that one, or don’t play that. It "
        "still understands any conventions that you choose."
    )
    sharp = tr("It scores more. It counts cards, and gives cleverer hints if you choose conventions.")
    learning = tr(
        "With no conventions, a bot starts carefully and learns how you play. It does the same if you "
        "ignore three clear hints to play a card."
    )
    fairness = tr(
        "A bot sees only what a player would. After the game, the replay gives the reason for each of "
        "its moves."
    )
    return [
        [
            Entry(bot_name(Level.STEADY), steady, Level.STEADY),
            Entry(bot_name(Level.SHARP), sharp, Level.SHARP),
        ],
        tr("Both bots"),
        [Entry(tr("They adapt to you"), learning), Entry(tr("They never peek"), fairness)],
    ]
