"""What each step says in the lessons on conventions."""

from fireworks.games.lesson_steps import Topic
from fireworks.text.translation import tr


def convention_explanations(name: str, other: str) -> dict[Topic, str]:
    """`name` moves after the learner, and `other` is the third player."""
    return {
        Topic.CHOP: tr(
            "Conventions are agreements about what moves mean. The first says which card you discard when "
            "you have nothing better to do."
        ),
        Topic.DISCARD_THE_CHOP: tr("It is your chop: your oldest card that no hint has touched."),
        Topic.CHOP_DISCARDED: tr(
            "The next card is now your chop. {name} knows that, and can step in if it is a card that the "
            "team needs.",
            name=name,
        ),
        Topic.NEXT_CHOP: tr("A hint has touched your 5, so your chop is the card beside it."),
        Topic.CHOP_LEARNT: tr("Discard your chop, and your team knows which card to protect."),
        Topic.PLAY_HINT: tr(
            "Tokens are too few to spell every card out. So most hints are play hints, which mean “play this "
            "card”."
        ),
        Topic.PLAY_AT_ONCE: tr(
            "You know only that this card is green. Trust {name} that it fits.", name=name
        ),
        Topic.TRUSTED: tr("It was the green 1. One hint was enough to get it played."),
        Topic.GIVE_A_PLAY: tr("Now {name}’s green 2 fits. Point at it, and at nothing else.", name=name),
        Topic.PLAY_GIVEN: tr(
            "{name} knows only “green”, but trusts that you point at a card that fits.", name=name
        ),
        Topic.DELAYED: tr("No 3 fits yet, so yours must follow {name}’s green 2. Wait a turn.", name=name),
        Topic.DELAY_ENDS: tr(
            "A play hint may be for a card that will fit soon, after cards that have had their own hints."
        ),
        Topic.PLAY_AFTER: tr("The green 2 is on its stack, so your 3 fits now."),
        Topic.PLAY_HINTS_LEARNT: tr("A play hint means “play this card as soon as it fits”."),
        Topic.FOCUS: tr(
            "A hint may touch several cards, but it is about only one of them. That card is its focus."
        ),
        Topic.NEWEST_FIRST: tr("“Green” touched two cards. The hint is about the newer one, on the left."),
        Topic.CHOP_FIRST: tr(
            "It was the green 1. There is one exception: if a hint touches the chop, the chop is its focus."
        ),
        Topic.FOCUS_ON_THE_CHOP: tr("{name} has two green cards. The one that fits is the chop.", name=name),
        Topic.FOCUS_GIVEN: tr(
            "The hint touched the chop, so {name} will play that card and keep the newer one.", name=name
        ),
        Topic.FOCUS_LEARNT: tr("The focus is the chop, or else the newest card newly touched."),
        Topic.GOOD_TOUCH: tr(
            "Good touch is a promise: your hints touch only cards that the team still needs, and only one "
            "copy of each."
        ),
        Topic.TWO_ONES: tr("“1s” touched two cards. Start with the focus, the newer one."),
        Topic.ONE_LEFT: tr(
            "It was the blue 1. Could your other 1 be blue too? No: {name} would not have touched both "
            "copies.",
            name=name,
        ),
        Topic.OTHER_ONE: tr("So your other 1 fits, and needs no second hint."),
        Topic.BOTH_PLAYED: tr(
            "It was the red 1. One hint got two cards played, because you could trust both."
        ),
        Topic.BAD_TOUCH: tr(
            "{name}’s red 2 fits. But “red” would also touch this red 1, which is useless now.", name=name
        ),
        Topic.TOUCH_WELL: tr("Keep the promise, and point at the red 2 by its number."),
        Topic.WELL_TOUCHED: tr(
            "{name} will play the 2. The red 1 stays untouched, and will be discarded in time.", name=name
        ),
        Topic.GOOD_TOUCH_LEARNT: tr("Touch only useful cards, and keep those that hints touch."),
        Topic.SAVES: tr(
            "A hint on the chop may be a save, which means “keep this card”. Watch {name}’s chop, on the "
            "right.",
            name=name,
        ),
        Topic.SAVE_A_FIVE: tr("{name}’s chop is now the only white 5. Save it by its number.", name=name),
        Topic.FIVE_SAVED: tr(
            "No 5 fits, so {name} will just keep it. A red 3 is lost, so the other red 3 is a last copy too.",
            name=name,
        ),
        Topic.KEEP_THESE: tr(
            "“3s” touched your chop, and no 3 fits. So it means “keep these”: your chop may be the last red "
            "3."
        ),
        Topic.NEW_CHOP: tr("Don’t play a 3. Your chop has moved to the next unhinted card."),
        Topic.TWOS: tr(
            "A 2 is worth saving even if it is not a last copy, because its stack can’t grow without one."
        ),
        Topic.SAVE_A_TWO: tr("{name}’s chop is a 2. Say its number: “blue” would mean “play it”.", name=name),
        Topic.SAVES_LEARNT: tr("If a hint on your chop could be a save, keep the card."),
        Topic.PROMPT: tr(
            "A prompt gets two cards played with one hint. You hold a 2 that was saved earlier, and {other} "
            "moves next.",
            other=other,
        ),
        Topic.ONE_MISSING: tr(
            "{other} told {name} to play the red 3, but it needs the red 2 first. You see no red 2, so you "
            "must hold it.",
            name=name,
            other=other,
        ),
        Topic.ANSWER_A_PROMPT: tr("A prompt means your newest hinted card that could be the red 2."),
        Topic.PROMPT_ANSWERED: tr(
            "It was the red 2, though nobody told you its colour. Now {name}’s red 3 fits.", name=name
        ),
        Topic.GIVE_A_PROMPT: tr(
            "{name}’s hinted 2 is green, and {other} holds the green 3.", name=name, other=other
        ),
        Topic.PROMPT_GIVEN: tr(
            "{name} sees that the green 3 needs a green 2, and will reason just as you did.", name=name
        ),
        Topic.PROMPT_LEARNT: tr("When a card is missing, look among your hinted cards first."),
        Topic.THREE_PLAYERS: tr(
            "A finesse gets a card played that no hint has touched. {other} moves first, then you, then "
            "{name}.",
            name=name,
            other=other,
        ),
        Topic.ONE_AWAY: tr(
            "{other} told {name} to play the red 2, but it needs the red 1 first. You see no red 1, so you "
            "must hold it.",
            name=name,
            other=other,
        ),
        Topic.BLIND_PLAY: tr("You have no hinted card, so it is your newest unhinted one."),
        Topic.BLIND_PLAYED: tr(
            "It was the red 1, played with no hint of its own. Now {name}’s red 2 fits.", name=name
        ),
        Topic.GIVE_A_FINESSE: tr(
            "{name}’s newest card is the green 1, and {other} holds the green 2.", name=name, other=other
        ),
        Topic.FINESSE_GIVEN: tr(
            "{name} sees that the green 2 needs a green 1, and will reason just as you did.", name=name
        ),
        Topic.FINESSE_LEARNT: tr("With no card to prompt, play your newest unhinted card."),
        Topic.REVERSE: tr(
            "In a reverse finesse, the missing card is held by someone who moves after the player who gets "
            "the hint."
        ),
        Topic.ONE_OR_TWO: tr(
            "Your red card looks like the red 1. But {name}’s newest card is a red 1, so yours may be the "
            "red 2.",
            name=name,
        ),
        Topic.WAIT_AND_SEE: tr("Don’t play it yet. Wait one round, and see what {name} does.", name=name),
        Topic.WAITED: tr(
            "If {name} plays the red 1, you hold the red 2. If not, you hold a red 1 yourself.", name=name
        ),
        Topic.REVERSED: tr("{name} played the red 1 with no hint, so yours is the red 2.", name=name),
        Topic.REVERSE_LEARNT: tr("Before you play, look at your teammates’ newest cards."),
        Topic.BLUFF: tr(
            "A bluff looks like a finesse, but gets some other card played. It works only on the very next "
            "player."
        ),
        Topic.ANSWER_A_BLUFF: tr(
            "{name}’s red 2 needs a red 1. Answer at once, as for a finesse.", name=name
        ),
        Topic.BLUFFED: tr(
            "It was the blue 1: a bluff! It fitted all the same. {name} sees that it was not red, and so "
            "keeps the red 2.",
            name=name,
        ),
        Topic.BLUFF_SEEN: tr(
            "Now {name} points at a white card of yours. {other} moves before you, so watch {other}’s newest "
            "card.",
            name=name,
            other=other,
        ),
        Topic.KEEP_IT: tr(
            "{other} answered with a yellow 1, so this was a bluff too. Your card is one away from fitting: "
            "keep your white 2.",
            other=other,
        ),
        Topic.GIVE_A_BLUFF: tr(
            "{name}’s newest card fits, and {other}’s blue 3 is one away.", name=name, other=other
        ),
        Topic.BLUFF_GIVEN: tr(
            "{name} will play it, expecting the blue 2. {other} will see that it is not blue, and keep the "
            "blue 3.",
            name=name,
            other=other,
        ),
        Topic.BLUFF_LEARNT: tr("If the answer is not the missing card, keep the hinted card."),
        Topic.LAYERS: tr(
            "A layered call asks for several cards with one hint. You hold a 2 that was saved earlier, and "
            "{other} moves next.",
            other=other,
        ),
        Topic.TWO_AWAY: tr(
            "{other} told {name} to play the red 3. It needs the red 1 and the red 2, and you see neither. "
            "So you hold both.",
            name=name,
            other=other,
        ),
        Topic.FIRST_LAYER: tr("Your hinted 2 can’t be the red 1, so start with a finesse."),
        Topic.ONE_TO_GO: tr("It was the red 1. {name} can see your red 2, and will wait for it.", name=name),
        Topic.SECOND_LAYER: tr("Your hinted 2 can be the red 2, so go on with a prompt."),
        Topic.LAYERS_PLAYED: tr("Now {name}’s red 3 fits. That makes three cards for one hint.", name=name),
        Topic.LAYERS_LEARNT: tr("One hint may hold several prompts, but only one finesse."),
        Topic.NO_TOKENS: tr(
            "With no token left, a discard can warn a teammate. {name} knows that this blue 1 fits, so you "
            "expect a play.",
            name=name,
        ),
        Topic.WARNED: tr(
            "{name} discarded instead. That is a warning: your chop is needed, and there was no token to "
            "save it with.",
            name=name,
        ),
        Topic.HEED_A_WARNING: tr("Keep that card from now on. The next one is your new chop."),
        Topic.HEEDED: tr(
            "The card that you kept has no mark, so you must remember it. Now let’s skip three turns."
        ),
        Topic.NO_TOKENS_AGAIN: tr(
            "The tokens are gone again, and {name}’s chop is the only yellow 5. Everyone knows that your "
            "yellow card fits.",
            name=name,
        ),
        Topic.GIVE_A_WARNING: tr("Don’t play it. Discard your chop instead, to warn {name}.", name=name),
        Topic.WARNING_GIVEN: tr(
            "{name} expected a play, and so will keep the yellow 5 and discard the card beside it.", name=name
        ),
        Topic.WARNING_LEARNT: tr("With no token, an unexpected discard means “keep your chop”."),
        Topic.TRASH: tr(
            "A trash push is a hint about a card that is plainly useless. Every stack has its 1, so all "
            "other 1s are useless."
        ),
        Topic.PUSHED: tr(
            "{name} spent a token on a 1 that you would have discarded anyway. The hint must be about "
            "another card.",
            name=name,
        ),
        Topic.ANSWER_A_PUSH: tr("It means: play the next unhinted card to the left of the 1."),
        Topic.PUSH_ANSWERED: tr(
            "It was the green 2. A trash push can reach a card that is hard to point at."
        ),
        Topic.HARD_TO_HINT: tr(
            "{name}’s blue 2 fits. But the focus of “blue” would be the blue 4, and that of “2s” the useless "
            "green 2.",
            name=name,
        ),
        Topic.GIVE_A_PUSH: tr("Push it instead, with a hint about the useless 1 on its right."),
        Topic.PUSH_GIVEN: tr(
            "{name} knows that every 1 is useless, and will play the card beside it.", name=name
        ),
        Topic.PUSH_LEARNT: tr("A hint about a useless card means “play the one on its left”."),
        Topic.LAST_CARDS: tr(
            "This game is nearly over. Once the deck is down to six cards, a discard can point at a card, "
            "and it costs no token."
        ),
        Topic.ODD_DISCARD: tr(
            "You expect {name} to discard the chop, on the right. But {name} is about to discard this card, "
            "the leftmost.",
            name=name,
        ),
        Topic.SAME_PLACE: tr("It means: play the card in the same place of your own hand."),
        Topic.PLACE_PLAYED: tr(
            "It was the blue 5. Your other cards are useless, so you can spare any of them to point with."
        ),
        Topic.GIVE_A_PLACE: tr("{name}’s yellow 5 fits, and it is second from the left.", name=name),
        Topic.PLACE_GIVEN: tr(
            "That was not your chop, so {name} will play the card in the same place.", name=name
        ),
        Topic.PLACES_LEARNT: tr("Near the end, an unexpected discard points at a place."),
    }
