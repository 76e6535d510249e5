"""The coach's words. A convention is named only at a table that plays it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from fireworks.bots import Conventions, Why
from fireworks.bots.coach import Explanation
from fireworks.bots.conclusions import MISREADINGS, Conclusion, Ground, Sense, listed
from fireworks.bots.hindsight import Disagreement, Thought
from fireworks.bots.meaning import Call, Meaning
from fireworks.engine import CardId, Face, Hinted, Mode, View
from fireworks.text.game import Narrator
from fireworks.text.names import all_of, either, face_name
from fireworks.text.translation import counted, tr

_MOST_FACES = 4  # that a sentence lists


class Advice(Struct, frozen=True):
    """What is said of a move that is being chosen."""

    said: str = ""
    risk: str = ""
    aside: str = ""  # for a tooltip
    headline: str = ""  # of a suggestion

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, (self.headline, self.said, self.risk, self.aside)))


def preview_advice(
    explanation: Explanation, selected: CardId | None, conventions: Conventions, narrator: Narrator
) -> Advice:
    """Two sentences at most. It ends at the first mistake."""
    assert isinstance(explanation.turn, Hinted)
    if not explanation.conclusions:
        return Advice(tr("It would change none of {name}’s plans.", name=narrator.name(explanation.turn.to)))
    said: list[str] = []
    for each in _main(explanation)[:2]:
        sentence = _would(each, selected, conventions, narrator)
        if each.sense in (*MISREADINGS, Sense.BAD_GUESS):
            return Advice(" ".join(said), sentence)
        said.append(sentence)
    return Advice(" ".join(said))


def answer(explanation: Explanation, view: View, narrator: Narrator, *, is_lit: bool = False) -> str:
    """One plain sentence. It names the viewer's cards by their places, unless they can be seen to be lit."""
    if explanation.ground is Ground.WAITING:
        return tr("This hint only passes the turn, since a discard was not wanted.")
    if not explanation.conclusions:
        return tr("This hint means only what it says.")
    first = explanation.conclusions[0]
    if is_lit and first.seat == view.viewer:
        return _to_you(first, counted(len(first.cards), "the lit card", "the lit cards"))
    return _conclusion(first, view, narrator)


def grounds(explanation: Explanation, conventions: Conventions, view: View, narrator: Narrator) -> str:
    """What follows the answer."""
    if not explanation.conclusions:
        return ""
    first, *rest = _main(explanation)
    sentences = [
        "" if explanation.ground is Ground.PROOF else _taken_for(first, view, narrator),
        *_why(explanation, conventions),
        *(_conclusion(each, view, narrator) for each in rest),
    ]
    if explanation.ground is not Ground.PROOF and conventions.includes(Conventions.FINESSES):
        sentences += calls_in(explanation.meanings, narrator)
    return " ".join(filter(None, sentences))


def _main(explanation: Explanation) -> list[Conclusion]:
    """Three at most. Beside one that asks for a move or tells of a mistake, the idle ones are left out."""
    first, *rest = explanation.conclusions
    if any(each.sense <= Sense.MISTAKE for each in explanation.conclusions):
        rest = [each for each in rest if each.sense <= Sense.MISTAKE]
    return [first, *rest[:2]]


def _would(
    conclusion: Conclusion, selected: CardId | None, conventions: Conventions, narrator: Narrator
) -> str:
    told = _told(conclusion, narrator)
    if conclusion.sense is Sense.PLAY and conclusion.cards == (selected,) and len(conclusion.taken_for) < 3:
        return tr("{name} would play it as {faces}.", **told)
    may_be_twins = (
        conventions is Conventions.NONE and len(set(conclusion.faces) & set(conclusion.taken_for)) > 1
    )
    if conclusion.sense is Sense.PLAY and may_be_twins:
        told["cards"] = any_of(conclusion.faces, narrator.mode)
    return {
        Sense.MISPLAY: tr("{name} would misplay {cards}, taking it for {faces}.", **told),
        Sense.PLAY_BLIND: tr("{name} would play {cards} blind.", **told),
        Sense.PLAY: tr("{name} would play {cards}.", **told),
        Sense.STOP: tr("{name} would no longer play {cards}.", **told),
        Sense.MISTAKE: tr("{name} would mistake {cards} for {faces}.", **told),
        Sense.PLAY_LATER: tr("{name} would play {cards} later.", **told),
        Sense.PLAY_OR_KEEP: tr("{name} would keep {cards}, unsure whether to play it.", **told),
        Sense.KEEP: tr("{name} would keep {cards}.", **told),
        Sense.USELESS: tr("{name} would feel free to discard {cards}.", **told),
        Sense.PLAY_ANYWAY: tr("Earlier hints already ask {name} to play {cards}.", **told),
        Sense.TOUCHED: tr("{name} would keep {cards} for now.", **told),
        **_may(told),
    }[conclusion.sense]


def _conclusion(conclusion: Conclusion, view: View, narrator: Narrator) -> str:
    if conclusion.seat == view.viewer:
        return _to_you(conclusion, _by_place(conclusion, view))
    told = _told(conclusion, narrator)
    return {
        Sense.MISPLAY: tr("It may lead {name} to misplay {cards}, taking it for {faces}.", **told),
        Sense.PLAY_BLIND: tr("It tells {name} to play {cards} blind.", **told),
        Sense.PLAY: tr("It tells {name} to play {cards}.", **told),
        Sense.STOP: tr("It tells {name} not to play {cards} after all.", **told),
        Sense.MISTAKE: tr("It may lead {name} to mistake {cards} for {faces}.", **told),
        Sense.PLAY_LATER: tr("It tells {name} to play {cards} later.", **told),
        Sense.PLAY_OR_KEEP: tr("It leaves {name} unsure whether to play {cards} or keep it.", **told),
        Sense.KEEP: tr("It tells {name} to keep {cards}.", **told),
        Sense.USELESS: tr("It tells {name} that it is safe to discard {cards}.", **told),
        Sense.PLAY_ANYWAY: tr("It reminds {name} to play {cards}.", **told),
        Sense.TOUCHED: tr("It asks no play of {name}, who should keep {cards} for now.", **told),
        **_may(told),
    }[conclusion.sense]


def _may(told: dict[str, str]) -> dict[Sense, str]:
    """These read the same before a hint and after it."""
    return {
        Sense.MISPLAY_NEXT: tr("{name} may then misplay another card, taking {cards} for {faces}.", **told),
        Sense.BAD_GUESS: tr("{name} may take a chance, and misplay {cards}.", **told),
        Sense.GUESS: tr("{name} can’t be sure of {cards}, but may take a chance.", **told),
    }


def _by_place(conclusion: Conclusion, view: View) -> str:
    places = [str(place) for place, card in enumerate(reversed(view.hand), 1) if card.id in conclusion.cards]
    return counted(
        len(places), "card {places} from the left", "cards {places} from the left", places=all_of(places)
    )


def _to_you(conclusion: Conclusion, cards: str) -> str:
    match conclusion.sense:
        case Sense.PLAY | Sense.PLAY_ANYWAY if len(conclusion.cards) > 1:
            return tr("Play just one of {cards}: they may be the same card.", cards=cards)
        case Sense.PLAY | Sense.PLAY_ANYWAY:
            return tr("Play {cards}.", cards=cards)
        case Sense.PLAY_BLIND:
            return tr("Play {cards}, though no hint has touched it.", cards=cards)
        case Sense.STOP:
            return tr("Don’t play {cards} after all.", cards=cards)
        case Sense.PLAY_LATER:
            return tr("Play {cards} later: another card may have to come first.", cards=cards)
        case Sense.PLAY_OR_KEEP:
            return tr("Keep {cards} for now: the hint may mean “play it”, or only “keep it”.", cards=cards)
        case Sense.KEEP:
            return tr("Keep {cards}: it is needed later.", cards=cards)
        case Sense.USELESS:
            return tr("You can discard {cards}.", cards=cards)
        case _:
            return tr("Keep {cards} for now: this hint asks for no play.", cards=cards)


def _told(conclusion: Conclusion, narrator: Narrator) -> dict[str, str]:
    return {
        "name": narrator.name(conclusion.seat),
        "cards": all_of(face_name(face, narrator.mode) for face in dict.fromkeys(conclusion.faces)),
        "faces": _a_few(conclusion.taken_for, narrator.mode) or tr("another card"),
    }


def _taken_for(conclusion: Conclusion, view: View, narrator: Narrator) -> str:
    faces = _a_few(conclusion.taken_for, narrator.mode)
    is_said = conclusion.sense in MISREADINGS or conclusion.taken_for == conclusion.faces
    if is_said or not faces or len(conclusion.cards) > 1:
        return ""
    if conclusion.seat == view.viewer:
        return tr("It should be {faces}.", faces=faces)
    return tr("{name} should take it for {faces}.", name=narrator.name(conclusion.seat), faces=faces)


def _why(explanation: Explanation, conventions: Conventions) -> Iterator[str]:
    ground = explanation.ground
    sense = explanation.conclusions[0].sense
    if ground is Ground.PROOF:
        yield tr("The hints so far make this certain, with no guessing.")
    elif conventions is Conventions.NONE:
        if ground is Ground.ALONE:
            yield tr("A card that a hint picks out alone is meant to be played.")
        elif ground and sense in (Sense.KEEP, Sense.PLAY_OR_KEEP):
            yield tr("It was the oldest card with no hint, so it was next to be discarded.")
    elif ground:
        yield {
            Ground.CHOP: tr("The hint touched the chop, so that is its focus."),
            Ground.ALONE: tr("It is the only card that the hint picked out, so it is the focus."),
            Ground.NEWEST: tr("The focus is the newest card that the hint newly touched."),
            Ground.AGAIN: tr("The hint touched no new card, so the focus is the newest that it touched."),
        }[ground]
        if any(meaning.is_asking for meaning in explanation.meanings[:1]):
            return
        if sense is Sense.KEEP:
            yield tr("This is a save.")
        elif sense is Sense.PLAY_OR_KEEP:
            yield tr("It may be read as a play hint or a save.")
        elif sense in (Sense.PLAY, Sense.PLAY_LATER):
            yield tr("This is a play hint.")
        if any(each.sense is Sense.TOUCHED for each in explanation.conclusions):
            yield tr("By good touch, whatever else it touched should be useful later.")


def calls_in(meanings: Sequence[Meaning], narrator: Narrator) -> Iterator[str]:
    """The plays that a move asks for, in order, if all that it may mean expects the same ones."""
    if len({tuple(call.card for call in meaning.calls) for meaning in meanings}) != 1:
        return
    match meanings[0].GIVEN:
        case Why.TO_PUSH:
            yield tr("This is a trash push: it newly touches only useless cards, so the next newer one fits.")
        case Why.TO_WARN:
            yield tr(
                "This is a warning: with no token left, an unexpected discard saves the next player’s chop."
            )
        case Why.TO_POINT:
            yield tr("This is a positional discard: it calls for the card in the same place of another hand.")
        case Why.TO_BLUFF:
            yield tr(
                "This is a bluff: the next player’s newest unhinted card fits, but the hinted card is "
                "still one away."
            )
        case _:
            yield from (_call(call, narrator) for call in meanings[0].calls if call.is_asked)
            if any(meaning.GIVEN is Why.TO_BLUFF for meaning in meanings):
                yield tr("If it is a bluff, that card is another that fits.")


def _call(call: Call, narrator: Narrator) -> str:
    told = {"name": narrator.name(call.seat), "face": _a_few(listed(call.faces), narrator.mode)}
    is_mine = call.seat == narrator.viewer
    if call.is_blind and is_mine:
        return tr("A finesse calls for {face}: your newest unhinted card.", **told)
    if call.is_blind:
        return tr("A finesse calls for {face}: {name}’s newest unhinted card.", **told)
    if is_mine:
        return tr("A prompt calls for {face}: a card of yours that was hinted earlier.", **told)
    return tr("A prompt calls for {face}: a card of {name}’s that was hinted earlier.", **told)


def _a_few(faces: Sequence[Face], mode: Mode) -> str:
    return any_of(faces, mode) if len(faces) <= _MOST_FACES else ""


def any_of(faces: Sequence[Face], mode: Mode) -> str:
    return either(face_name(face, mode) for face in dict.fromkeys(faces))


def thought_sentence(thought: Thought, holder: str, mode: Mode) -> str:
    sentence = tr("{name} took it for {faces}.", name=holder, faces=_believed(thought, mode))
    return f"{sentence} {tr('That was wrong.')}" if thought.is_wrong else sentence


def disagreement_sentence(found: Disagreement | None, narrator: Narrator) -> str:
    if not found:
        return tr("No two players disagreed about a card in this game.")
    told = {
        "turn": found.turn,
        "name": narrator.name(found.holder),
        "hinter": narrator.name(found.hinter),
        "face": face_name(found.face, narrator.mode),
        "faces": _believed(found.thought, narrator.mode),
    }
    if found.thought.is_wrong:
        return tr(
            "After turn {turn}, {name} took this card for {faces}, but {hinter} had hinted {face}.", **told
        )
    return tr(
        "After turn {turn}, {hinter} expected {name} to play {face}, but {name} wasn’t sure that it fits.",
        **told,
    )


def _believed(thought: Thought, mode: Mode) -> str:
    if few := _a_few(thought.faces, mode):
        return few
    if thought.fits:
        return tr("one that fits")
    return tr("a useless one") if thought.is_useless else tr("any of {count} cards", count=len(thought.faces))
