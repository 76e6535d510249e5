"""A suggested move in words: what it is, why, and what it leaves at risk."""

from collections.abc import Sequence

from fireworks.bots import Why
from fireworks.bots.suggesting import Delay, Suggestion
from fireworks.engine import Face, Hint, Hinted, Mode, Play
from fireworks.text.bots import reason_sentence
from fireworks.text.coach import Advice, any_of
from fireworks.text.game import Narrator
from fireworks.text.names import all_of, face_name, topic_name
from fireworks.text.translation import counted, tr


def suggestion_advice(suggestion: Suggestion, narrator: Narrator, coaching: str = "") -> Advice:
    """`coaching` is what the coach says of the same move. It stands in for a reason that says less."""
    move = suggestion.decision.move
    headline = tr("Suggested: discard card {place} from the left.", place=suggestion.place)
    if isinstance(move, Play):
        headline = tr("Suggested: play card {place} from the left.", place=suggestion.place)
    if isinstance(move, Hint):
        name, topic = narrator.name(move.seat), topic_name(move.about)
        headline = tr("Suggested: tell {name} about {topic}.", name=name, topic=topic)
    is_vague = suggestion.decision.reason.why in (Why.TO_PLAY, Why.KNOWN_TO_FIT, Why.POINTED_AT)
    said = coaching if coaching and is_vague else suggestion_reason(suggestion, narrator.mode)
    if suggestion.earns_a_token:
        said = f"{tr('That earns a hint token.')} {said}".strip()
    risk = _at_risk(suggestion, narrator) if suggestion.at_risk else ""
    if suggestion.can_wait:
        said, risk = f"{said} {risk}".strip(), ""
    aside = _passed_over(*suggestion.passed_over, narrator) if suggestion.passed_over else ""
    return Advice(said, risk, aside, headline)


def why_it_fits(faces: Sequence[Face], mode: Mode, *, is_proved: bool) -> str:
    if not faces:
        return ""
    if is_proved:
        return tr(
            "By the hints and the cards in sight it must be {faces}, so it fits.", faces=any_of(faces, mode)
        )
    return tr("The hints point at it as a card to play, so it should be {faces}.", faces=any_of(faces, mode))


def _at_risk(suggestion: Suggestion, narrator: Narrator) -> str:
    cards = [
        tr("{name}’s {face}", name=narrator.name(seat), face=face_name(face, narrator.mode))
        for seat, face in suggestion.at_risk
    ]
    if suggestion.can_wait:
        names = all_of(narrator.name(seat) for seat, _ in suggestion.at_risk)
        return tr("Saving {cards} can wait, since {names} can play first.", cards=all_of(cards), names=names)
    return counted(
        len(cards),
        "Still at risk: {cards}, a last copy that is next to be discarded.",
        "Still at risk: {cards}, last copies that are next to be discarded.",
        cards=all_of(cards),
    )


def suggestion_reason(suggestion: Suggestion, mode: Mode) -> str:
    reason = suggestion.decision.reason
    is_touched = reason.card == suggestion.card
    return reason_sentence(reason, suggestion.face, mode, is_touched=is_touched, fits=suggestion.fits)


def _passed_over(hint: Hinted, delay: Delay, narrator: Narrator) -> str:
    told = {"name": narrator.name(hint.seat), "topic": topic_name(hint.about)}
    return {
        Delay.NOT_A_PLAY: tr("{name}’s hint about {topic} asks for no play.", **told),
        Delay.MAY_BE_A_SAVE: tr("{name}’s hint about {topic} may only mean “keep it”.", **told),
        Delay.NOT_YET: tr("{name}’s hint about {topic} is for a card that may not fit yet.", **told),
        Delay.NOT_TRUSTED: tr("{name}’s hint about {topic} may not mean what it seems to.", **told),
        Delay.MORE_URGENT: tr("{name}’s hint about {topic} can wait: this comes first.", **told),
    }[delay]
