"""How to play, as sections of Markdown."""

from fireworks.bots import Level
from fireworks.engine import Mode
from fireworks.text.bots import bot_name
from fireworks.text.rules import mode_name
from fireworks.text.translation import tr


def how_to_play() -> dict[str, list[str]]:
    """Each page's title and paragraphs. A picture is named, and drawn by the window."""
    return {
        tr("The game"): _the_game(),
        tr("Hints"): _hints(),
        tr("Modes and rules"): _modes(),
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


def _bots() -> list[str]:
    conventions = [
        tr(
            "**The chop** is your oldest card that no hint has touched. With nothing better to do, you "
            "discard it."
        ),
        tr(
            "**A hint is about one card:** your chop if it touches that, or else the newest card that it "
            "newly touches."
        ),
        tr(
            "**It means: play that card,** now or after cards that are already hinted. On your chop it may "
            "only mean: keep it. That is for a last copy or, by number, a 2 or a 5."
        ),
        tr(
            "**Hinted cards are useful.** Nobody points at a card that can never be played, or at a second "
            "copy."
        ),
        tr(
            "**Prompts and finesses.** A teammate is pointed at a card that is one away from fitting, you "
            "move before them, and nobody else shows the missing card? Then you hold it. Play your newest "
            "hinted card that could be it, or else your newest unhinted card."
        ),
        tr(
            "**Bluffs.** A finesse on the very next player may be answered by any card that fits. If that is "
            "not the missing card, the hinted card is one away from fitting: keep it."
        ),
        tr(
            "**Reverse finesses.** If the missing card may be the newest card of a player who moves after "
            "you, wait one round. Play your hinted card once they have played theirs."
        ),
        tr(
            "**Warnings.** With no token left, an unexpected discard tells the next player: keep your chop. "
            "It is unexpected if its player had a card to play, or a better card to discard."
        ),
    ]
    return [
        "### " + bot_name(Level.STEADY),
        tr(
            "It needs no agreed conventions. It plays what it knows to fit, or a card that a hint picks out "
            "alone. It hints at cards that you can play, protects last copies, and discards its oldest "
            "unhinted card."
        ),
        "### " + bot_name(Level.SHARP),
        tr(
            "It counts cards, and plays as many of these conventions as the table chose under "
            "**Conventions** before the deal."
        ),
        *(f"- {convention}" for convention in conventions),
        tr(
            "With anyone else, a bot starts careful and learns what each partner does. The replay gives the "
            "reason for each of its moves."
        ),
        tr("The Help menu has a lesson on each of play hints, saves and the finesse."),
    ]


def _picture(name: str, description: str) -> str:
    return f"![{description}](picture:{name})"
