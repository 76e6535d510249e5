"""Words for the decks beyond the five modes, and for how their odd suits behave."""

from collections.abc import Mapping

from fireworks.engine import Mode, Suit
from fireworks.engine.cards import shown_suit
from fireworks.engine.variants import ONE_OF_EACH, SuitKind, Touch
from fireworks.games.history import is_mastered, mastery_score
from fireworks.text.names import all_of, capitalised, either, suit_name
from fireworks.text.translation import tr


def deck_name(mode: Mode) -> str:
    """Made from our names for its suits, since the site's White is not ours."""
    odd = [suit_name(mode.shown(suit)) for suit, kind in mode.kinds.items() if kind != SuitKind(kind.suit)]
    if len(odd) > 2:
        odd = [mix_name(mode.variant.name.partition(" (")[0])]
    size = size_name(len(mode.suits))
    return tr("{text} ({detail})", text=capitalised(" + ".join(odd)), detail=size) if odd else size


def size_name(suits: int) -> str:
    return tr("{count} suits", count=suits)


def mix_name(name: str) -> str:
    return {"Special Mix": tr("Special mix"), "Valentine Mix": tr("Valentine mix")}[name]


def site_name_sentence(mode: Mode) -> str:
    return tr("On hanab.live: {name}", name=mode.variant.name)


def odd_suits_line(kinds: Mapping[Suit, SuitKind]) -> str:
    """Empty if they are all plain."""
    named = [(suit_name(shown_suit(suit, kind)), kind) for suit, kind in kinds.items()]
    sentences = []
    if suits := [name for name, kind in named if kind.colours is Touch.ALL]:
        sentences.append(tr("Every colour touches {suits}.", suits=all_of(suits)))
    if suits := [name for name, kind in named if kind.numbers is Touch.ALL]:
        sentences.append(tr("Every number touches {suits}.", suits=all_of(suits)))
    if suits := [name for name, kind in named if kind.colours is Touch.NONE]:
        sentences.append(tr("No colour touches {suits}.", suits=either(suits)))
    if suits := [name for name, kind in named if kind.numbers is Touch.NONE]:
        sentences.append(tr("No number touches {suits}.", suits=either(suits)))
    if suits := [name for name, kind in named if kind.ranks == ONE_OF_EACH]:
        sentences.append(tr("One of each card in {suits}.", suits=all_of(suits)))
    return " ".join(sentences)


def touches_line(kind: SuitKind) -> str:
    """Which hints touch a kind of suit."""
    by_colour = {Touch.ALL: tr("Every colour hint touches it."), Touch.NONE: tr("No colour hint touches it.")}
    by_number = {Touch.ALL: tr("Every number hint touches it."), Touch.NONE: tr("No number hint touches it.")}
    said = filter(None, (by_colour.get(kind.colours), by_number.get(kind.numbers)))
    return "\n".join(said) or tr("There is only one of each card.")


def deck_line(mode: Mode) -> str:
    return odd_suits_line(mode.kinds) or tr(
        "Plain suits, and a perfect score of {most}.", most=mode.perfect_score
    )


def ladder_line(mode: Mode) -> str:
    lines = {
        "4 Suits": tr("A shorter game, with fewer cards to spare."),
        "Rainbow (5 Suits)": tr("Every colour touches a wildcard, so red may not mean red."),
        "White (5 Suits)": tr("No colour touches glass: only numbers point it out."),
        "Pink (5 Suits)": tr("Every number touches pink, so a 3 may not be a 3."),
        "Brown (5 Suits)": tr("No number touches brown: only its colour points it out."),
        "Black (5 Suits)": tr("Every black card is the only one of its kind."),
        "Omni (5 Suits)": tr("Every hint touches omni, whether you like it or not."),
        "Rainbow & Pink (6 Suits)": tr("Neither colours nor numbers can be taken at their word."),
    }
    return lines.get(mode) or deck_line(mode)


def best_sentence(mode: Mode, bests: Mapping[Mode, int]) -> str:
    if is_mastered(mode, bests):
        return tr("You have mastered it, with a best of {best}.", best=bests[mode])
    if mode in bests:
        return tr(
            "Your best is {best}. Score {score} to master it.", best=bests[mode], score=mastery_score(mode)
        )
    return tr("Score {score} to master it.", score=mastery_score(mode))


def hand_size_names() -> dict[int, str]:
    """By the extra cards in each hand."""
    return {0: tr("Usual hands"), -1: tr("Smaller hands"), 1: tr("Larger hands")}


def hand_size_line(extra_cards: int) -> str:
    return {-1: tr("Each hand has one card fewer"), 1: tr("Each hand has one card more")}.get(extra_cards, "")
