"""How to play, as sections of Markdown."""

from fireworks.bots import Conventions, Level
from fireworks.engine import Mode
from fireworks.games.lesson_plans import ConventionName, added_by
from fireworks.text.bots import bot_name
from fireworks.text.conventions import describe
from fireworks.text.rules import conventions_line, conventions_name, mode_name
from fireworks.text.translation import tr


def how_to_play() -> dict[str, list[str]]:
    """Each page's title and paragraphs. A picture is named, and drawn by the window."""
    return {
        tr("The game"): _the_game(),
        tr("Hints"): _hints(),
        tr("Modes and rules"): _modes(),
        tr("Conventions"): _conventions(),
        tr("Bots"): _bots(),
    }


def _the_game() -> list[str]:
    return [
        tr(
            "You are one team, putting on a firework show. Build a **stack** for each suit, from 1 up to 5. "
            "The catch: **you see every hand but your own**, and nobody may say what they see."
        ),
        _picture("suit", tr("The ten cards of one suit")),
        tr(
            "Each suit has three 1s, two 2s, two 3s, two 4s and a single 5. The score is the number of "
            "cards on the stacks."
        ),
        "### " + tr("On your turn, do one thing"),
        "- "
        + tr(
            "**Hint.** Pick a teammate’s card, then its colour or its number. Every card in that hand that "
            "matches is marked. It costs one of the team’s 8 hint tokens."
        ),
        "- "
        + tr(
            "**Play.** Pick one of your cards. If it is the next number for its suit, it joins that stack. "
            "If not, it is lost and a bomb explodes."
        ),
        "- "
        + tr("**Discard.** Pick one of your cards and lose it for good. The team earns a hint token back."),
        tr("After a play or a discard you draw a card. New cards enter on the left."),
        "### " + tr("The end"),
        tr(
            "The game ends at once when the third bomb explodes, when every stack is complete, or when "
            "every card that a stack needs next is lost. Otherwise, once the last card is drawn, everyone "
            "has one more turn."
        ),
    ]


def _hints() -> list[str]:
    return [
        "### " + tr("A hint says more than its words"),
        tr(
            "Tokens are too few to spell every card out, so ask yourself: **why this hint, and why now?** "
            "If the red stack is at 2 and a teammate spends a token to point at one red card, it is very "
            "likely the red 3. If they point at a 5 that you were about to discard, they mean: keep it."
        ),
        tr(
            "Hints that are *not* given speak too. If your team has had tokens and time, and has said "
            "nothing about your oldest card, you can probably spare it."
        ),
        "### " + tr("Reading a card"),
        _picture("told", tr("Four cards, seen from the back")),
        tr(
            "Each card shows what hints have told its holder. The first card here has had no hint. The "
            "second was missed by a hint about red and one about 3s, so those are struck out below it. The "
            "third is known to be blue, and the fourth to be a 5. A bright rim marks a card that a hint has "
            "touched. On a teammate’s card, a badge shows what they know."
        ),
        "### " + tr("Sharing one computer"),
        tr(
            "After each move a curtain covers the hands. Pass the computer on, and let the next player lift "
            "it. Press **Esc** to cover the table at any time."
        ),
    ]


def _modes() -> list[str]:
    modes = {
        Mode.RAINBOWS: tr("Rainbow is a sixth colour with ten cards, and is hinted like any other."),
        Mode.LIMITED_RAINBOWS: tr(
            "The same, but with one rainbow card of each number. Lose one, and that stack is cut short."
        ),
        Mode.WILDCARDS: tr(
            "No hint may name rainbow, but every colour hint touches it. A card touched by red is red *or "
            "rainbow*. Touched by two colours, it is rainbow. Missed by any colour, it is not."
        ),
        Mode.LIMITED_WILDCARDS: tr("Wildcards, with one rainbow card of each number."),
    }
    return [
        tr("Four advanced modes add a rainbow suit, which makes a perfect score 30 instead of 25."),
        *(f"- **{mode_name(mode)}:** {text}" for mode, text in modes.items()),
        _picture("wildcards", tr("Red or rainbow; rainbow; neither red nor rainbow")),
        "### " + tr("More decks"),
        tr(
            "**More decks** has decks of three to six suits, with odd suits that every colour touches, or "
            "every number, or none. A line above the table says how they behave. Where every number touches "
            "pink, a card touched by 3 is a 3 *or any pink*, and is marked so. A struck number that shares a "
            "frame with a suit is ruled out for every suit but that one."
        ),
        tr(
            "Two or three players hold five cards each, four or five hold four, and six hold three. You can "
            "make the hands one card larger or smaller."
        ),
        "### " + tr("House rules"),
        tr(
            "By **Fireworks rules** you may discard even with all 8 hint tokens, finishing a stack earns "
            "nothing, and the third bomb leaves your score standing. **Tabletop rules** are those of the "
            "boxed game, which has all three the other way. You can also set each one by itself."
        ),
    ]


def _conventions() -> list[str]:
    return [
        tr(
            "Conventions are agreements about what hints and discards mean. A table chooses one set before "
            "the deal, and each set includes those above it. **Lessons** in the Help menu lets you try each "
            "convention."
        ),
        tr("The names in brackets are those that players use on the website hanab.live."),
        *_set_of(Conventions.NONE),
        conventions_line(Conventions.NONE),
        *_set_of(Conventions.BASIC),
        tr(
            "A hint that touches no new card is usually about the newest card that it touches. But if it "
            "shows that a card you were about to play doesn’t fit, it only stops you."
        ),
        tr(
            "A hint that repeats what you know only passes the turn if its giver should not discard. That is "
            "so with all 8 tokens, with no chop, near the end of the game, or when the last move may have "
            "left a last copy on their chop."
        ),
        *_set_of(Conventions.FINESSES),
        tr(
            "Answer a prompt or a finesse as soon as your card fits. You may put it off only to give a hint "
            "about the next player’s chop, or to play a hinted card or another answer. If it could be a "
            "bluff, don’t put it off at all. A hint about 5s never asks for either."
        ),
        *_set_of(Conventions.ALL),
        "### " + tr("After two bombs"),
        tr(
            "One more mistake would end the game, so earlier hints now mean only what they said, and a "
            "hinted card may be useless. A new hint is either a save or for a card that fits at once. Of the "
            "other conventions, only the chop, focus and warnings remain."
        ),
        "### " + tr("If you come from hanab.live"),
        *(f"- {difference}" for difference in _differences()),
    ]


def _set_of(conventions: Conventions) -> list[str]:
    return ["### " + conventions_name(conventions), *map(_entry, added_by(conventions))]


def _entry(convention: ConventionName) -> str:
    said = describe(convention)
    return f"- **{said.title}** (*{said.term}*): {said.meaning}"


def _differences() -> list[str]:
    """From the H-Group's conventions, where a habit from there would cause a misplay."""
    return [
        tr("A Trash Push works anywhere in the hand, so there is no Trash Chop Move."),
        tr("There is no Double Finesse, Layered Finesse or Self-Finesse."),
        tr("Only the chop can be saved, so a 5 Stall may be taken for a play hint."),
        tr("The player who is warned by a Scream Discard may still discard on that turn."),
    ]


def _bots() -> list[str]:
    return [
        "### " + bot_name(Level.STEADY),
        tr(
            "It suits newcomers, because its own hints are plain. It points at cards that fit now, saves "
            "cards, and stops wrong plays. With all 8 tokens, or nothing safe to discard, it marks cards for "
            "later. It still understands your hints by the table’s conventions."
        ),
        "### " + bot_name(Level.SHARP),
        tr("It is stronger. It counts cards, and uses every convention in the table’s set."),
        "### " + tr("Both bots"),
        tr(
            "With no conventions, a bot starts carefully and learns how each teammate plays. It does the "
            "same with a teammate who ignores three clear play hints."
        ),
        tr(
            "A bot sees only what a player would. After the game, the replay gives the reason for each of "
            "its moves."
        ),
    ]


def _picture(name: str, description: str) -> str:
    return f"![{description}](picture:{name})"
