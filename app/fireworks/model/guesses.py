"""Reads a note in the shorthand of hanab.live: "r1, b2", "gr2", "r, !r2", "[r2] why", "cm".

A note that could be meant in two ways is no guess, and stays words.
"""

import re
import unicodedata
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from fireworks.engine import RANKS, Card, Face, Mode, Rank, Suit, Told
from fireworks.engine.marks import can_be_marked
from fireworks.engine.variants import KINDS, Touch
from fireworks.text.names import suit_name

Topic: TypeAlias = Suit | Rank

MOST_GUESSED_FACES = 4  # that a card has room for

# The site's letter for each kind of suit. The first suit of a deck that could have a letter gets it.
_SITE_LETTERS = {
    "r": ["red"],
    "y": ["yellow"],
    "g": ["green"],
    "b": ["blue"],
    "p": ["white"],
    "k": ["black"],
    "m": ["rainbow", "aurora", "mud", "cocoa"],
    "i": ["pink", "dark-pink", "pearl", "mauve"],
    "w": ["glass"],
    "a": ["grey"],
    "n": ["brown", "dark-brown"],
    "o": ["omni", "dark-omni"],
    "u": ["null", "dark-null"],
}
_OWN_LETTERS = dict(zip("rygbwm", Suit, strict=True))
_LIKE_A_WORD = re.compile(r".*[aiou].*|by|my|gym|pry|try|wry")  # so that "ok" is not omni or black
_PARTS = re.compile(r"\[([^][]*)\]|(?:^|\|)([^][|]*)$")  # each in brackets, and all after the last bar
_TAG = re.compile(r"(?<![^\s,[|])(?:f|[a-z5]{0,5}cm|kt)(?![^\s,\]?])", re.IGNORECASE)  # "5cm" is a cm


class Tag(StrEnum):
    FINESSED = "f"
    CHOP_MOVED = "cm"
    TRASH = "kt"


class Reading(NamedTuple):
    """A note, split into what can be drawn and the words that are left."""

    guess: Told | None
    tags: tuple[Tag, ...]
    words: str


class _Term(NamedTuple):
    """Some suits with some numbers. Either may be empty, for any."""

    is_ruled_out: bool
    suits: tuple[Suit, ...]
    ranks: tuple[Rank, ...]

    def covers(self, face: Face) -> bool:
        return face.suit in (self.suits or [face.suit]) and face.rank in (self.ranks or RANKS)


def read_note(note: str, card: Card, mode: Mode, *, is_imported: bool = False) -> Reading:
    """A card that is in sight needs no guess, and one that no picture can say stays words."""
    if not note:
        return Reading(None, (), "")
    guess = None if card.face else guess_in(note, card.told, mode, is_imported=is_imported)
    if guess and len(guess.candidates) > MOST_GUESSED_FACES and not can_be_marked(guess, mode):
        guess = None
    tags = tags_in(note, mode)
    if not (guess or tags):
        return Reading(None, (), note)
    names = _suit_names(mode, is_imported)

    def unread(part: re.Match[str]) -> str:
        terms = _terms(text := _inside(part), names)
        if terms is None:
            return part[0]
        return "" if guess and _faces(terms, mode) else f" {_TAG.sub('', text).strip(' ,?')} "

    latest = unicodedata.normalize("NFKC", note).rpartition("|")[2]
    return Reading(guess, tags, " ".join(_PARTS.sub(unread, latest).split()))


def tags_in(note: str, mode: Mode) -> tuple[Tag, ...]:
    """Only among shorthand, so that "not cm" is none."""
    parts = [part for part in map(_inside, _PARTS.finditer(_folded(note))) if _TAG.search(part)]
    found = {
        _tag(word)
        for part in parts
        if _terms(part, _suit_names(mode)) is not None
        for word in _TAG.findall(part)
    }
    return tuple(tag for tag in Tag if tag in found)


def guess_in(note: str, told: Told, mode: Mode, *, is_imported: bool = False) -> Told | None:
    """Hints narrow it. None if the note says anything else, or if hints have ruled all of it out."""
    names = _suit_names(mode, is_imported)
    faces = None
    for match in _PARTS.finditer(_folded(note)):
        if (terms := _terms(_inside(match), names)) and (meant := _faces(terms, mode)):
            faces = (faces and faces & meant) or meant  # a later part that contradicts takes over
    possible = faces and faces & told.candidates
    return Told.of(possible, told.touched) if possible else None


def crossed_out(note: str, mode: Mode) -> set[Topic]:
    names = _suit_names(mode)
    return {topic for cross in _crosses(names).finditer(note) if (topic := _topic(cross[1], names))}


def toggle_cross(note: str, topic: Topic, mode: Mode) -> str:
    """The note with this suit or number crossed out, or no longer crossed out."""
    names = _suit_names(mode)
    if topic in crossed_out(note, mode):
        rest = _crosses(names).sub(lambda cross: "" if _topic(cross[1], names) == topic else cross[0], note)
        return _tidied(rest)
    spellings = [letter for letter, suit in _OWN_LETTERS.items() if suit is topic is names.get(letter)]
    return _with(note, f"!{spellings[0] if spellings else topic}", names)


def toggle_tag(note: str, tag: Tag, mode: Mode) -> str:
    if tag in tags_in(note, mode):
        return _tidied(_TAG.sub(lambda word: "" if _tag(word[0]) is tag else word[0], note))
    return _with(note, tag, _suit_names(mode))


def _with(note: str, shorthand: str, names: dict[str, Suit]) -> str:
    """Among words it needs brackets."""
    is_shorthand = _terms(note, names) is not None
    return f"{note} {shorthand if is_shorthand else f'[{shorthand}]'}".strip()


def _tidied(note: str) -> str:
    return " ".join(note.replace("[]", "").split()).strip(" ,")


def _tag(word: str) -> Tag:
    return Tag(word.casefold()[-2:])


def _inside(part: re.Match[str]) -> str:
    return part[1] or part[2] or ""


def _folded(note: str) -> str:
    """An input method types wide letters and its own comma."""
    return unicodedata.normalize("NFKC", note).casefold().replace("、", ",")


def _faces(terms: list[_Term], mode: Mode) -> frozenset[Face]:
    named = [term for term in terms if not term.is_ruled_out]
    if len({(bool(term.suits), bool(term.ranks)) for term in named}) > 1:
        return frozenset()  # to some, "r, 2" is a red 2; to the site, it is any red and any 2
    return frozenset(
        face
        for face in mode.faces
        if (not named or any(term.covers(face) for term in named))
        and not any(term.covers(face) for term in terms if term.is_ruled_out)
    )


def _terms(text: str, names: dict[str, Suit]) -> list[_Term] | None:
    """None unless all of it is shorthand. Tags are passed over."""
    text = _TAG.sub("", _folded(text))
    word = "|".join([*(re.escape(name) for name in names if " " in name), r"[^\d\s,/?!]+"])
    suits = rf"(?:{word})(?:/(?:{word}))*"
    listed = rf"(?:{word})(?:\s*[,/]\s*(?:{word}))+\s+(?=\d)"  # "r,b 2" is two faces
    ranks = r"\d(?:/?\d(?![^\d\s,/?!]))*"
    term = re.compile(
        rf"(?P<no>!\s*)?(?:(?P<suits>{listed}|{suits})(?:\s*(?P<ranks>{ranks}))?|(?P<bare>{ranks}))"
    )
    terms = []
    for match in term.finditer(text):
        numbers = tuple(map(int, re.findall(r"\d", match["ranks"] or match["bare"] or "")))
        spelt = [_suits(each, names, bool(numbers)) for each in re.findall(word, match["suits"] or "")]
        if not (all(spelt) and set(numbers) <= set(RANKS)):
            return None
        terms.append(_Term(bool(match["no"]), tuple(suit for each in spelt for suit in each), numbers))
    return terms


def _suits(word: str, names: dict[str, Suit], has_a_number: bool) -> list[Suit]:
    """A name, or letters run together. Empty for any other word."""
    if word in names:
        return [names[word]]
    is_letters = len(set(word)) == len(word) and set(word) <= names.keys()
    is_a_word = not has_a_number and _LIKE_A_WORD.fullmatch(word)
    return [names[letter] for letter in word] if is_letters and not is_a_word else []


def _crosses(names: dict[str, Suit]) -> re.Pattern[str]:
    """A whole suit or number that is ruled out, as "!r2" and "!red 2" are not."""
    suits = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"!((?:{suits})(?!\s*\d)|[1-5])(?![\w/-])", re.IGNORECASE)


def _topic(word: str, names: dict[str, Suit]) -> Topic | None:
    return int(word) if word.isdecimal() else names.get(word.casefold())


def _suit_names(mode: Mode, is_imported: bool = False) -> dict[str, Suit]:
    """Ours and the site's. Its White is our glass, so beside our white, "w" could be either."""
    theirs: dict[str, Suit] = {}
    for suit, kind in reversed(mode.kinds.items()):
        is_teal = kind.suit == "rainbow" and kind.colours is Touch.OWN
        letters = ["t"] if is_teal else [each for each, kinds in _SITE_LETTERS.items() if kind.suit in kinds]
        site_names = [name.casefold() for name, each in KINDS.items() if each == kind]
        theirs |= dict.fromkeys([*letters, *site_names], suit)
    shown = {suit: mode.shown(suit) for suit in mode.suits}
    ours = {name.casefold(): suit for suit, each in shown.items() for name in (suit, each, suit_name(each))}
    ours |= {letter: suit for letter, suit in _OWN_LETTERS.items() if suit in mode.suits}
    clashes = {name for name in ours if theirs.get(name, ours[name]) is not ours[name]}
    unclear = clashes if is_imported else clashes & {"w"}
    return {name: suit for name, suit in (theirs | ours).items() if name not in unclear}
