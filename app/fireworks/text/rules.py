"""Words for modes, house rules, refusals and endings."""

from msgspec.structs import replace

from fireworks.bots import Conventions
from fireworks.engine import FIREWORKS, MAX_HINTS, TABLETOP, Board, Ending, HouseRules, Mode, Refusal
from fireworks.games.options import GameOptions
from fireworks.text.decks import deck_line, deck_name, hand_size_line, hand_size_names
from fireworks.text.translation import tr


def mode_name(mode: Mode) -> str:
    return {
        Mode.STANDARD: tr("Standard"),
        Mode.RAINBOWS: tr("Rainbows"),
        Mode.LIMITED_RAINBOWS: tr("Limited rainbows"),
        Mode.WILDCARDS: tr("Wildcards"),
        Mode.LIMITED_WILDCARDS: tr("Limited wildcards"),
    }.get(mode) or deck_name(mode)


def mode_line(mode: Mode) -> str:
    return {
        Mode.STANDARD: tr("Five suits. The place to start."),
        Mode.RAINBOWS: tr("A sixth suit, hinted like any other colour."),
        Mode.LIMITED_RAINBOWS: tr("A sixth suit with only one of each card."),
        Mode.WILDCARDS: tr("A sixth suit that every colour hint touches."),
        Mode.LIMITED_WILDCARDS: tr("Wildcards, with only one of each. The hardest."),
    }.get(mode) or deck_line(mode)


def rules_name(rules: HouseRules) -> str:
    """The size of the hands is no part of a preset."""
    names = {FIREWORKS: tr("Fireworks rules"), TABLETOP: tr("Tabletop rules")}
    return names.get(replace(rules, extra_cards=0), tr("Custom rules"))


def unusual_rules(rules: HouseRules) -> list[str]:
    """The names of the size of hand and of the house rules, where they are not the default."""
    names = []
    if rules.extra_cards:
        names.append(hand_size_names()[rules.extra_cards])
    if rules_name(rules) != rules_name(FIREWORKS):
        names.append(rules_name(rules))
    return names


def kind_of_game(options: GameOptions) -> str:
    """Its mode, and whatever else sets its best scores apart from those of the usual game."""
    parts = [mode_name(options.mode), *unusual_rules(options.rules)]
    parts += [label for name, (label, _) in option_lines().items() if getattr(options.for_bests, name)]
    return " · ".join(parts)


def house_rule_lines() -> dict[str, str]:
    """What each field of HouseRules means when it is on."""
    return {
        "five_returns_hint": tr("Playing a 5 earns a hint token"),
        "discard_at_max_hints": tr("You may discard even when all 8 hint tokens are unused"),
        "bombs_zero_score": tr("The third bomb makes the score 0"),
    }


def option_lines() -> dict[str, tuple[str, str]]:
    """The label and the explanation of each on-or-off field of GameOptions."""
    return {
        "memory": (
            tr("Memory game"),
            tr("A hint shows for one round only, with no aids and no old log, as with real cards."),
        ),
        "winnable": (
            tr("Only deals that can be won"),
            tr("A perfect score would be possible with every card in sight."),
        ),
    }


def conventions_name(conventions: Conventions) -> str:
    return {
        Conventions.NONE: tr("No conventions"),
        Conventions.BASIC: tr("Basic conventions"),
        Conventions.FINESSES: tr("Finesses"),
        Conventions.ALL: tr("All conventions"),
    }[conventions]


def conventions_line(conventions: Conventions) -> str:
    """What the set adds to the one before it."""
    return {
        Conventions.NONE: tr("Just play, and the bots learn your ways. Best for a first game."),
        Conventions.BASIC: tr(
            "A hint means “play this” or “keep this”, and you discard your oldest unhinted card."
        ),
        Conventions.FINESSES: tr("For keen players: a hint can also ask for a card that it doesn’t touch."),
        Conventions.ALL: tr("For experts: even a discard can be a signal."),
    }[conventions]


def conventions_sentence(conventions: Conventions) -> str:
    return f"{conventions_name(conventions)}\n{conventions_line(conventions)}"


def no_winnable_deal_sentence() -> str:
    return tr(
        "No deal that can be won was found for this deck, size of hand and number of players. Change one of "
        "them, or turn off “Only deals that can be won”."
    )


def rules_sentence(rules: HouseRules) -> str:
    switched_on = [line for field, line in house_rule_lines().items() if getattr(rules, field)]
    switched_on += filter(None, [hand_size_line(rules.extra_cards)])
    return "\n".join([rules_name(rules), *(f"• {line}" for line in switched_on)])


def refusal_reason(refusal: Refusal) -> str:
    """Said to the player who wants to make the move."""
    return {
        Refusal.GAME_OVER: tr("The game is over."),
        Refusal.NOT_YOUR_TURN: tr("It is not your turn."),
        Refusal.CARD_NOT_IN_HAND: tr("That card is not in your hand."),
        Refusal.HINTS_ARE_FULL: tr(
            "These rules allow no discard with all {count} hint tokens.", count=MAX_HINTS
        ),
        Refusal.NO_HINTS_LEFT: tr("No hint token is left. A discard earns one back."),
        Refusal.HINT_TO_SELF: tr("You can't give yourself a hint."),
        Refusal.NO_SUCH_SEAT: tr("Nobody sits there."),
        Refusal.CANNOT_BE_NAMED: tr("No hint may name that in this mode."),
        Refusal.HINT_TOUCHES_NOTHING: tr("A hint must touch a card."),
    }[refusal]


def ending_sentence(ending: Ending | None) -> str:
    return {
        None: tr("The game is unfinished."),
        Ending.BOMBS: tr("The third bomb exploded."),
        Ending.PERFECT: tr("Every stack is complete."),
        Ending.NO_PLAYABLE_CARDS: tr("No card that is left can be played."),
        Ending.LAST_ROUND: tr("The deck ran out and the last round was played."),
        Ending.STOPPED: tr("The team gave up."),
    }[ending]


def score_text(board: Board) -> str:
    return tr("{score} of {perfect}", score=board.score, perfect=board.mode.perfect_score)


def verdict(board: Board) -> str:
    """A few words on a finished game."""
    share = board.score / board.mode.perfect_score
    if board.score < sum(board.stacks):
        return tr("These rules make that a 0; the stacks held {count}.", count=sum(board.stacks))
    if board.ending in (Ending.BOMBS, Ending.STOPPED):
        return ""
    if share == 1:
        return tr("The whole sky is alight!")
    if share >= 0.9:
        return tr("So close to perfect!")
    if share >= 0.8:
        return tr("A dazzling show.")
    return tr("A fine show.") if share >= 0.6 else tr("A few sparks, at least.")
