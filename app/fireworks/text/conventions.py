"""Each convention's name and meaning, here and among hanab.live's players."""

from msgspec import Struct

from fireworks.games.lesson_plans import ConventionName
from fireworks.text.translation import tr


class Description(Struct, frozen=True):
    title: str
    term: str  # the H-Group's, which is English in every language
    meaning: str

    @property
    def term_sentence(self) -> str:
        return tr("On hanab.live, this is called “{term}”.", term=self.term)


def describe(convention: ConventionName) -> Description:
    return {
        "chop": Description(
            tr("The chop"),
            "Chop",
            tr(
                "Your chop is your oldest card that no hint has touched. With nothing better to do, discard "
                "a card that you know is useless, or else your chop."
            ),
        ),
        "play-hints": Description(
            tr("Play hints"),
            "Play Clue",
            tr(
                "A hint usually means “play this card”. The card fits now, or it will after cards that are "
                "already due to be played."
            ),
        ),
        "focus": Description(
            tr("Focus"),
            "Clue Focus",
            tr(
                "A hint is about one card. That is your chop if the hint touches it, or else the newest card "
                "that it touches for the first time."
            ),
        ),
        "good-touch": Description(
            tr("Good touch"),
            "Good Touch Principle",
            tr(
                "Hints touch only cards that the team still needs, and only one copy of each. So keep your "
                "hinted cards until they fit."
            ),
        ),
        "saves": Description(
            tr("Saves"),
            "Save Clue",
            tr(
                "A hint on your chop may just mean “keep it”, so wait until you know more. It saves a last "
                "copy. A 2 or a 5 is saved by its number. After the first turn, a number hint given with all "
                "8 tokens may save any useful card."
            ),
        ),
        "prompt": Description(
            tr("Prompts"),
            "Prompt",
            tr(
                "A teammate gets a play hint for a card that doesn’t fit yet. If nobody else can supply the "
                "missing card, you hold it. Play your newest hinted card that could be it."
            ),
        ),
        "finesse": Description(
            tr("Finesses"),
            "Finesse",
            tr("If none of your hinted cards could be the missing card, play your newest unhinted card."),
        ),
        "reverse-finesse": Description(
            tr("Reverse finesses"),
            "Reverse Finesse",
            tr(
                "Your hinted card may be meant to follow the newest unhinted card of someone who moves after "
                "you. If so, wait one round to see whether they play it."
            ),
        ),
        "bluff": Description(
            tr("Bluffs"),
            "Bluff",
            tr(
                "When the very next player answers a finesse, their card may turn out to be some other card "
                "that fits. The hinted card is then still one away from fitting, so keep it."
            ),
        ),
        "layered-call": Description(
            tr("Layered calls"),
            "Prompt + Finesse",
            tr(
                "One hint may ask for several missing cards, which are played in order. Any number of them "
                "may be prompts, but only one may be a finesse."
            ),
        ),
        "warning": Description(
            tr("Warnings"),
            "Scream Discard",
            tr(
                "With no token left, an unexpected discard tells the next player to keep their chop from now "
                "on. It is unexpected if its player had a card to play, or a safer card to discard. Warnings "
                "end when the deck is down to three cards."
            ),
        ),
        "trash-push": Description(
            tr("Trash pushes"),
            "Trash Push",
            tr(
                "If a hint newly touches only cards that are plainly useless, play the next unhinted card to "
                "the left of its focus. If there is none, start again from the right."
            ),
        ),
        "positional-discard": Description(
            tr("Positional discards"),
            "Positional Discard",
            tr(
                "Once the deck is down to six cards, discarding an unexpected unhinted card means “play the "
                "card in the same place of your hand”. It is meant for you unless someone who moves after "
                "you has a card there that fits."
            ),
        ),
    }[convention]
