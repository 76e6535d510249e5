"""What the conventions make of a hint, and whose card goes next. It is worked out from one View alone."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from fireworks.bots.agreement import Conventions
from fireworks.bots.beliefs import chop
from fireworks.bots.conventions.cue import Cue
from fireworks.bots.conventions.finesses import Bluff
from fireworks.bots.conventions.reading import read_hint
from fireworks.bots.face_masks import BIT, Faces
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.levels import Agreement, Level, opening_knowledge
from fireworks.bots.observing import observe
from fireworks.engine import CardId, Face, Hinted, Onlooker, View
from fireworks.engine.events import seen_by


class Sense(Enum):
    """What a hint asks of the viewer."""

    PLAY = auto()
    PLAY_LATER = auto()
    KEEP = auto()
    KEEP_FOR_LATER = auto()  # it newly touched cards that may be useful, and singles out none
    PLAY_OR_KEEP = auto()
    INFORMATION = auto()
    # These are of a hint to someone else.
    PROMPT = auto()
    FINESSE = auto()
    FINESSE_OR_BLUFF = auto()
    BLUFF = auto()
    NOTHING = auto()


class Focus(Enum):
    """Why a hint to the viewer is about one card and not another."""

    CHOP = auto()
    ONLY_NEW = auto()
    NEWEST = auto()
    AGAIN = auto()  # it touched no card for the first time
    PROVED = auto()  # what it says in words leaves only faces that fit


class Outlook(Enum):
    """What the conventions make of a card now, after all that has happened since its hint."""

    FITS = auto()
    UNSURE = auto()
    USELESS = auto()
    GONE = auto()


class Meaning(Struct, frozen=True):
    turn: int  # counted from 0
    hint: Hinted
    sense: Sense
    card: CardId | None = None  # the viewer's own, which the hint is about
    focus: Focus | None = None
    fitting: tuple[Face, ...] = ()  # what the card would be, if it is to be played at once
    waiting: tuple[Face, ...] = ()  # if it is to follow cards that are hinted already
    saved: tuple[Face, ...] = ()  # if it is only to be kept
    pointed_at: Face | None = None  # the teammate's card that is one away
    outlook: Outlook | None = None

    def is_about(self, card: CardId) -> bool:
        return card == self.card or card in self.hint.touched


def meanings(view: View) -> list[Meaning]:
    """Of each hint that a teammate has given, oldest first, if everyone plays Sharp's conventions."""
    everyone = Agreement(dict.fromkeys(view.board.setup.seats, Level.SHARP), Conventions.FINESSES)
    known = opening_knowledge(view, everyone)
    found = []
    for number, turn in enumerate(view.turns):
        if isinstance(turn, Hinted) and turn.seat != view.seat:
            read = _told_to_me if turn.to == view.seat else _told_to_another
            found.append(read(known, number, turn))
        observe(known, turn)
    return [each if each.card is None else replace(each, outlook=outlook(known, each.card)) for each in found]


def knowledge_of(view: View, agreement: Agreement) -> Knowledge:
    known = opening_knowledge(view, agreement)
    for turn in view.turns:
        observe(known, turn)
    return known


def outlook(known: Knowledge, card: CardId) -> Outlook:
    for belief, faces in zip(known.hands[known.me], known.options(known.me), strict=True):
        if belief.id == card:
            if not faces & known.needs.wanted:
                return Outlook.USELESS
            return Outlook.UNSURE if faces & ~known.needs.playable else Outlook.FITS
    return Outlook.GONE


def chops(view: View, agreement: Agreement) -> frozenset[CardId]:
    """Each player's next discard. A watcher is given the first seat's idea of them."""
    if view.viewer is Onlooker.ROOM:  # no move can be read without the cards
        untouched = [[card.id for card in hand if not card.told.touched] for hand in view.hands]
        return frozenset(cards[0] for cards in untouched if cards)
    if view.viewer is Onlooker.WATCHER:
        view = replace(view, viewer=0, events=tuple(seen_by(0, event) for event in view.events))
    return frozenset(card.id for hand in knowledge_of(view, agreement).hands if (card := chop(hand)))


def _told_to_me(known: Knowledge, number: int, hint: Hinted) -> Meaning:
    cue = Cue(known, hint)
    signal = read_hint(cue)
    before = known.hands[known.me]
    playable = known.needs.playable
    hand = cue.hand
    mind = known.mind_if(known.me, hand, [*known.signals, signal])
    unseen = ~known.visible(known.me).exhausted
    options = dict(zip([card.id for card in hand], mind.options, strict=True))
    new = [card.id for card in before if card.id in hint.touched and not card.touched]
    if not (focus := cue.focus) or focus.meant_on != number:
        known_before = {card.id for card in known.plays(known.me)}
        for card in reversed(hand):
            is_news = card.id in hint.touched or card.id not in known_before
            if is_news and not (faces := options[card.id]) & ~playable:
                return Meaning(number, hint, Sense.PLAY, card.id, Focus.PROVED, _listed(faces))
        is_useful = any(options[card] & known.needs.wanted for card in new)
        return Meaning(number, hint, Sense.KEEP_FOR_LATER if is_useful else Sense.INFORMATION)

    faces = focus.meant & focus.possible & unseen
    faces = faces & options[focus.id] or faces
    fitting = faces & playable
    waiting = faces & ~playable & focus.to_play
    saved = faces & ~playable & ~focus.to_play
    if saved:
        sense = Sense.PLAY_OR_KEEP if fitting or waiting else Sense.KEEP
    else:
        sense = Sense.PLAY_LATER if waiting else Sense.PLAY
    if (oldest := chop(before)) and oldest.id == focus.id:
        why = Focus.CHOP
    else:
        why = Focus.NEWEST if len(new) > 1 else Focus.ONLY_NEW if new else Focus.AGAIN
    return Meaning(number, hint, sense, focus.id, why, _listed(fitting), _listed(waiting), _listed(saved))


def _told_to_another(known: Knowledge, number: int, hint: Hinted) -> Meaning:
    cue = Cue(known, hint)
    signal = read_hint(cue)
    focus = cue.focus
    mine = known.hands[known.me]
    asked = known.mind_if(known.me, mine, [*known.signals, signal]).called
    called = next((card for card in mine if card.id in asked and asked[card.id][0] in signal.meanings), None)
    if not (called and focus):
        return Meaning(number, hint, Sense.NOTHING)
    (pointed_at,) = _listed(focus.face)
    missing = Face(pointed_at.suit, pointed_at.rank - 1)
    if isinstance(asked[called.id][0], Bluff):
        sense = Sense.BLUFF
    elif called.touched:
        sense = Sense.PROMPT
    else:
        sense = Sense.FINESSE_OR_BLUFF if known.me == (hint.seat + 1) % len(known.hands) else Sense.FINESSE
    return Meaning(number, hint, sense, called.id, fitting=(missing,), pointed_at=pointed_at)


def _listed(faces: Faces) -> tuple[Face, ...]:
    return tuple(face for face, bit in BIT.items() if bit & faces)
