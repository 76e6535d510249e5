"""What a hint might mean, and a suggestion, in words."""

from collections.abc import Iterator, Sequence

from fireworks.bots import Why
from fireworks.bots.coach import Focus, Meaning, Outlook, Sense
from fireworks.bots.suggesting import Delay, Nuance, Suggestion
from fireworks.engine import Face, Hinted, View
from fireworks.text.bots import advice, reason_sentence
from fireworks.text.game import Narrator
from fireworks.text.names import either, face_name, topic_name
from fireworks.text.translation import tr


def question() -> str:
    return tr("What might this hint mean?")


def answer(meaning: Meaning) -> str:
    return {
        Sense.PLAY: tr("Play this card now."),
        Sense.PLAY_LATER: tr("Play this card, but after another."),
        Sense.KEEP: (
            tr("Keep it: it may be a 2 or a last copy.")
            if meaning.hint.about == 2
            else tr("Keep it: it may be a last copy.")
        ),
        Sense.KEEP_FOR_LATER: tr("Keep these cards: they are for later."),
        Sense.PLAY_OR_KEEP: tr("Play it or keep it: it could mean either, so keep it for now."),
        Sense.INFORMATION: tr("Only information: nothing to play."),
        Sense.PROMPT: tr("A prompt: play this card now."),
        Sense.FINESSE: tr("A finesse: play this card now."),
        Sense.FINESSE_OR_BLUFF: tr("A finesse or a bluff: play this card now."),
        Sense.BLUFF: tr("A bluff: play this card now."),
        Sense.NOTHING: tr("It asks nothing of you."),
    }[meaning.sense]


def grounds(meaning: Meaning, view: View, narrator: Narrator) -> str:
    """Which card the hint is about, why, and what has become of it."""
    places = [card.id for card in reversed(view.hand)]
    sentences = []
    if meaning.card in places:
        sentences.append(
            tr("It is about your card {place}, counted from the left.", place=places.index(meaning.card) + 1)
        )
    sentences += _to_you(meaning) if meaning.hint.to == view.viewer else _to_another(meaning, narrator)
    return " ".join(filter(None, [*sentences, _since(meaning)]))


def not_agreed_sentence() -> str:
    return tr("This table has not agreed on Sharp’s conventions, so the hint may mean less than this.")


def _to_you(meaning: Meaning) -> Iterator[str]:
    if not meaning.focus:
        yield tr(
            "It picks out no card to play, and no last copy. Keep what it touched, unless you can "
            "tell that it is useless."
        )
        return
    yield {
        Focus.CHOP: tr("That was your chop, the card you would discard next, so the hint may be a save."),
        Focus.ONLY_NEW: tr("It is the only card that the hint newly touched, and it was not your chop."),
        Focus.NEWEST: tr("The hint missed your chop, so it is about the newest card that it newly touched."),
        Focus.AGAIN: tr("The hint touched no new card, so it is about the newest one that it touched."),
        Focus.PROVED: tr("With what you knew already, the hint shows that it fits."),
    }[meaning.focus]
    if meaning.fitting:
        yield tr("As {faces}, it would fit at once.", faces=_any_of(meaning.fitting))
    if meaning.waiting:
        yield tr(
            "As {faces}, it must wait for a card that is hinted already.", faces=_any_of(meaning.waiting)
        )
    if meaning.saved:
        yield tr("As {faces}, it would not fit, but must not be lost.", faces=_any_of(meaning.saved))
    elif meaning.focus is Focus.CHOP:
        yield tr("But it can’t be a card that needs saving.")
    if len(meaning.hint.touched) > 1:
        yield tr("Keep the other cards that it touched: they should be useful later.")


def _to_another(meaning: Meaning, narrator: Narrator) -> Iterator[str]:
    name = narrator.name(meaning.hint.to)
    if not meaning.pointed_at:
        yield tr("It is for {name}, and needs no card from your hand to make sense.", name=name)
        return
    missing = _any_of(meaning.fitting)
    yield tr(
        "It tells {name} to play {face}, which needs {missing} first, and you move before them.",
        name=name,
        face=face_name(meaning.pointed_at),
        missing=missing,
    )
    if meaning.sense is Sense.BLUFF:
        yield tr("You can’t hold that card, so your newest unhinted card is another that fits.")
    elif meaning.sense is Sense.PROMPT:
        yield tr("So it should be your newest hinted card that could be {missing}.", missing=missing)
    else:
        yield tr("Nobody else is about to play it, so it should be your newest unhinted card.")
    if meaning.sense is Sense.FINESSE_OR_BLUFF:
        yield tr("As you are the very next player, it may be any other card that fits.")


def _since(meaning: Meaning) -> str:
    was_to_wait = meaning.sense in (Sense.KEEP, Sense.PLAY_LATER, Sense.PLAY_OR_KEEP)
    match meaning.outlook:
        case Outlook.GONE:
            return tr("The card has left your hand since.")
        case Outlook.USELESS:
            return tr("By now the card seems to be useless.")
        case Outlook.FITS if was_to_wait:
            return tr("By now the card should fit.")
        case Outlook.UNSURE if not was_to_wait:
            return tr("As things stand now, the card may not fit.")
        case _:
            return ""


def _any_of(faces: Sequence[Face]) -> str:
    return either(map(face_name, faces))


def suggestion_sentences(suggestion: Suggestion, narrator: Narrator) -> str:
    sentences = [advice(suggestion.decision.move, narrator), suggestion_reason(suggestion)]
    if suggestion.passed_over:
        sentences.append(_passed_over(*suggestion.passed_over, narrator))
    return " ".join(filter(None, sentences))


def suggestion_reason(suggestion: Suggestion) -> str:
    reason = suggestion.decision.reason
    if not suggestion.nuance:
        return reason_sentence(reason, suggestion.face)
    card = face_name(suggestion.face) if suggestion.face else tr("a card")
    return {
        Nuance.ONLY_UNHINTED: tr("It is the only card that no hint has touched."),
        Nuance.OLDER_ARE_KEPT: tr("The older cards are worth keeping, so it is next in line."),
        Nuance.NOT_POINTED_AT: tr("No hint touched it, but the other hints imply that it fits."),
        Nuance.NOT_PROVED: (
            tr("If the hints meant what they seemed to, it is useless.")
            if reason.why is Why.USELESS
            else tr("If the hints meant what they seemed to, it fits.")
        ),
        Nuance.LONG_SHOT: tr("It is a guess, but the team can spare a bomb."),
        Nuance.NOT_ALL_HINTED: tr("No card is safe to lose, and this one is the least likely to be missed."),
        Nuance.UNTOUCHED: (
            tr("It misses {card}, and so stops it from being played by mistake.", card=card)
            if reason.why is Why.TO_CORRECT
            else tr("It misses {card}, and still gets it played.", card=card)
        ),
    }[suggestion.nuance]


def _passed_over(hint: Hinted, delay: Delay, narrator: Narrator) -> str:
    told = {"name": narrator.name(hint.seat), "topic": topic_name(hint.about)}
    return {
        Delay.NOT_A_PLAY: tr("{name}’s hint about {topic} asks for no play.", **told),
        Delay.MAY_BE_A_SAVE: tr("{name}’s hint about {topic} may only mean “keep it”.", **told),
        Delay.NOT_YET: tr("{name}’s hint about {topic} is for a card that may not fit yet.", **told),
        Delay.NOT_TRUSTED: tr("{name}’s hint about {topic} may not follow the conventions.", **told),
        Delay.MORE_URGENT: tr("{name}’s hint about {topic} can wait: this comes first.", **told),
    }[delay]
