"""What the lessons say. Each step has a line that explains, and a line that says what to do."""

from fireworks.engine import Hint, Move, Play, View
from fireworks.games.lesson_plans import COURSE, LessonName
from fireworks.games.lesson_steps import TEAMMATE, Do, Topic
from fireworks.text.convention_lessons import convention_explanations
from fireworks.text.conventions import describe
from fireworks.text.names import capitalised, face_name, topic_name
from fireworks.text.translation import tr


def teammate_names() -> tuple[str, str]:
    return tr("Ada"), tr("Ben")


def explanation(topic: Topic) -> str:
    name, other = teammate_names()
    return (_rule_explanations(name) | convention_explanations(name, other))[topic]


def last_words(lesson: LessonName, topic: Topic) -> str:
    """A lesson on a convention ends with its name among hanab.live's players."""
    if lesson in COURSE and topic is not Topic.GIVEN_UP:
        return f"{explanation(topic)}\n\n{describe(lesson).term_sentence}"
    return explanation(topic)


def _rule_explanations(name: str) -> dict[Topic, str]:
    return {
        Topic.WELCOME: tr(
            "You and {name} are one team. Together you build a stack of each colour, from 1 up to 5. The "
            "catch: you see {name}’s cards, but never your own.",
            name=name,
        ),
        Topic.PLAY: tr(
            "{name}’s hint: the card with a bright rim is a 1, and a struck 1 means “not a 1”. A 1 starts "
            "a stack.",
            name=name,
        ),
        Topic.PLAYED: tr(
            "The red 1 starts the red stack, and scores a point. You drew a new card, which came in on the "
            "left."
        ),
        Topic.MEANING: tr(
            "{name} said only “red”. But why that card, and why now? Red needs a 2.", name=name
        ),
        Topic.MEANT: tr(
            "It was the red 2! A hint says more than its words: a card that a teammate points at is usually "
            "one to play."
        ),
        Topic.HINT: tr("Now you give a hint. {name} holds two 1s, and doesn’t know it.", name=name),
        Topic.HINTED: tr(
            "A hint names one colour or one number, and marks every card that matches. It costs one of the "
            "team’s 8 hint tokens."
        ),
        Topic.DISCARD: tr(
            "A discard earns a token back. The safest to lose is your oldest card with no bright rim."
        ),
        Topic.DISCARDED: tr(
            "You have a token back, and the white 3 is gone for good. No harm done: each colour has three "
            "1s, and two each of 2, 3 and 4."
        ),
        Topic.BOMB: tr("What if a card doesn’t fit? Just this once, play one without a hint."),
        Topic.BOMBED: tr(
            "The blue 4 didn’t fit, so it is lost and a bomb exploded. The third bomb ends the game, so "
            "play only when you have a reason."
        ),
        Topic.LAST_COPY: tr(
            "{name} may discard the white 5 next. It is a last copy: each colour has one 5.", name=name
        ),
        Topic.SAVED: tr(
            "This hint means “keep it”. Lose a last copy, and its stack can never be finished. Now let’s "
            "skip ahead to the last round."
        ),
        Topic.LAST_ROUND: tr(
            "We skipped many turns, and you have just drawn the last card. Once the deck is empty, everyone "
            "has one more turn."
        ),
        Topic.LAST_TURN: tr(
            "{name} points at a 5. This is your last turn, so it can only mean: play it.", name=name
        ),
        Topic.THE_END: tr(
            "That’s the game! The score is the number of cards on the stacks, and 25 is perfect. You are "
            "ready to play."
        ),
        Topic.WILDCARDS: tr(
            "Wildcards are a sixth suit. No hint may name them, but every colour hint touches them."
        ),
        Topic.RED_OR_WILDCARD: tr(
            "{name} said “red”, and marked two of your cards. Each is red or a wildcard, and you can’t yet "
            "tell which.",
            name=name,
        ),
        Topic.ANY_COLOUR: tr(
            "{name}’s wildcard 1 fits. Any of the five colours would touch it: try blue.", name=name
        ),
        Topic.ANY_COLOUR_GIVEN: tr(
            "{name} has no blue card, yet the hint is allowed. {name} knows only “blue or wildcard”, and "
            "trusts you that it fits.",
            name=name,
        ),
        Topic.MISSED: tr("“Red” missed your oldest card, so it is neither red nor a wildcard. Let it go."),
        Topic.SECOND_COLOUR: tr(
            "Your two marked cards are still red or wildcards. A hint about a second colour will tell them "
            "apart."
        ),
        Topic.TWO_COLOURS: tr(
            "Red and yellow both touched one card, so it is a wildcard. And why now? It fits."
        ),
        Topic.WILDCARDS_LEARNT: tr(
            "That’s all! Touched by two colours, a card is a wildcard. Missed by any colour, it is not."
        ),
        Topic.GIVEN_UP: tr("You gave this game up, so all hands are shown. You can start the lesson again."),
    }


def instruction(step: Do, view: View) -> str:
    """Which card to pick, and which button to press."""
    if isinstance(step.move, Hint):
        (face,) = (card.face for card in view.hands[step.move.seat] if card.id == step.card and card.face)
        return tr(
            "Pick {name}’s {card}, then press “{button}” below.",
            name=teammate_names()[step.move.seat - TEAMMATE],
            card=face_name(face, view.board.mode),
            button=capitalised(topic_name(step.move.about)),
        )
    button = tr("Play") if isinstance(step.move, Play) else tr("Discard")
    oldest_first = (
        tr("Pick your rightmost card, then press “{button}” below.", button=button),
        tr("Pick your second card from the right, then press “{button}” below.", button=button),
        tr("Pick your middle card, then press “{button}” below.", button=button),
        tr("Pick your second card from the left, then press “{button}” below.", button=button),
        tr("Pick your leftmost card, then press “{button}” below.", button=button),
    )
    return oldest_first[[card.id for card in view.hand].index(step.card)]


def wrong_move_sentence(tried: Move, wanted: Move) -> str:
    if isinstance(tried, Hint):
        return tr(
            "That was a hint about {topic}. No harm done: it wasn’t given. Try again.",
            topic=topic_name(tried.about),
        )
    if type(tried) is type(wanted):
        return tr("The right move, but with another card. No harm done: you still have it.")
    if isinstance(tried, Play):
        return tr("That would have played the card. No harm done: you still have it.")
    return tr("That would have discarded the card. No harm done: you still have it.")


def other_card_sentence() -> str:
    return tr("That’s another card. The arrow points at the one for this step.")


def too_soon_sentence() -> str:
    return tr("No move is needed yet, so none was made. Press “Next” to go on.")


def looking_back_sentence() -> str:
    return tr("You are looking at an earlier turn. Press Esc to return to the lesson.")
