"""A game in words: its moves, and the cards, stacks and tokens for tooltips and screen readers."""

from collections.abc import Callable, Container, Sequence

from msgspec import Struct

from fireworks.engine import (
    MAX_BOMBS,
    MAX_HINTS,
    RANKS,
    Board,
    Card,
    CardId,
    Discarded,
    Face,
    Hinted,
    Mode,
    Onlooker,
    Seat,
    Suit,
    Turn,
    View,
    Viewer,
)
from fireworks.engine.deductions import Count, copies_in_play
from fireworks.games.journal import is_a_stand_in, mover_of, player_at
from fireworks.games.names import one_line
from fireworks.games.record import Journal, Player
from fireworks.text.decks import odd_suits_line
from fireworks.text.names import (
    bidi_isolated,
    capitalised,
    card_count,
    face_name,
    suit_name,
    told_sentence,
    topic_name,
)
from fireworks.text.translation import cached_per_language, counted, tr

_SHORT_NAME = 12  # letters


class Narrator(Struct, frozen=True):
    names: Sequence[str]
    viewer: Viewer  # who "you" is
    mode: Mode

    @staticmethod
    def at(
        players: Sequence[Player], journal: Journal, viewer: Viewer, turn: int, mover: Seat, mode: Mode
    ) -> "Narrator":
        """For the move of this turn, with those who held the seats then. Another's move is never "yours"."""
        then = [player_at(players, journal, seat, turn) for seat in range(len(players))]
        made_by = mover_of(players, journal, mover, turn)
        names = [each.name for each in then]
        names[mover] = player_title(made_by, players, journal)
        is_another = isinstance(viewer, int) and names[viewer] != players[viewer].name
        return Narrator(names, Onlooker.WATCHER if is_another else viewer, mode)

    def shortened(self) -> "Narrator":
        """For a line with little room: a long name gives way to its first word, if that tells who it is."""
        firsts = [name.partition(" ")[0] for name in self.names]
        names = []
        for name, first in zip(self.names, firsts, strict=True):
            short = first if len(name) > _SHORT_NAME and firsts.count(first) == 1 else name
            names.append(short if len(short) <= _SHORT_NAME else one_line(short, _SHORT_NAME - 1) + "…")
        return Narrator(names, self.viewer, self.mode)

    def name(self, seat: Seat) -> str:
        return bidi_isolated(self.names[seat])

    def seat_title(self, seat: Seat) -> str:
        return tr("{name} (you)", name=self.name(seat)) if seat == self.viewer else self.names[seat]

    def sentence(self, turn: Turn) -> str:
        if isinstance(turn, Hinted):
            return self._hint(turn)
        name = self.name(turn.seat)
        face = face_name(turn.face, self.mode)
        mine = turn.seat == self.viewer
        if isinstance(turn, Discarded):
            if mine:
                return tr("You discarded {face}.", face=face)
            return tr("{name} discarded {face}.", name=name, face=face)
        if not turn.fits:
            if mine:
                return tr("You tried {face}: a bomb!", face=face)
            return tr("{name} tried {face}: a bomb!", name=name, face=face)
        if turn.face.rank == RANKS[-1]:
            if mine:
                return tr("You finished a stack with {face}!", face=face)
            return tr("{name} finished a stack with {face}!", name=name, face=face)
        return (
            tr("You played {face}.", face=face) if mine else tr("{name} played {face}.", name=name, face=face)
        )

    def caption(self, turn: Turn) -> str:
        """The start of a line of the log, which a picture of the card or the hint completes."""
        name = self.name(turn.seat)
        mine = turn.seat == self.viewer
        if isinstance(turn, Hinted):
            if mine:
                return tr("You told {to}", to=self.name(turn.to))
            if turn.to == self.viewer:
                return tr("{name} told you", name=name)
            return tr("{name} told {to}", name=name, to=self.name(turn.to))
        if isinstance(turn, Discarded):
            return tr("You discarded") if mine else tr("{name} discarded", name=name)
        if turn.fits:
            return tr("You played") if mine else tr("{name} played", name=name)
        return tr("You misplayed") if mine else tr("{name} misplayed", name=name)

    def prompt(self, view: View) -> str:
        """Whose turn it is."""
        board = view.board
        name = self.name(board.current)
        if board.current == self.viewer and board.turns_left is not None:
            return tr("Your last turn, {name}", name=name)
        whose = (
            tr("Your turn, {name}", name=name)
            if board.current == self.viewer
            else tr("{name}’s turn", name=name)
        )
        return whose if board.turns_left is None else f"{whose} · {turns_left_text(board.turns_left)}"

    def _hint(self, hint: Hinted) -> str:
        giver = self.name(hint.seat)
        to = self.name(hint.to)
        told = {"topic": topic_name(hint.about), "cards": card_count(len(hint.touched)).replace(" ", "\xa0")}
        if hint.seat == self.viewer:
            return tr("You told {to} about {topic} ({cards}).", to=to, **told)
        if hint.to == self.viewer:
            return tr("{name} told you about {topic} ({cards}).", name=giver, **told)
        return tr("{name} told {to} about {topic} ({cards}).", name=giver, to=to, **told)


def player_title(player: Player, players: Sequence[Player], journal: Journal) -> str:
    """A bot that stands in for a person is told apart from them."""
    if is_a_stand_in(player, players, journal):
        return tr("{name}’s bot", name=bidi_isolated(player.name))
    return player.name


def turns_left_text(turns: int) -> str:
    return counted(turns, "last turn", "{count} turns left")


def card_title(holder: str | None, place: int) -> str:
    """Places count from 1, at the newest card. `holder` is None for the viewer."""
    if holder is None:
        return tr("Your card {place}", place=place)
    return tr("{name}’s card {place}", name=holder, place=place)


@cached_per_language
def card_details(card: Card, mode: Mode, *, fresh: bool) -> str:
    sentences = [tr("{text}.", text=capitalised(face_name(card.face, mode)))] if card.face else []
    sentences.append(tr("Told: {told}.", told=told_sentence(card.told, mode)))
    if card.told.touched:
        sentences.append(tr("A hint has just touched it.") if fresh else tr("A hint has touched it."))
    return " ".join(sentences)


def what_is_known(card: Card, holder: str | None, mode: Mode) -> str:
    """`holder` is None for the viewer."""
    is_untold = card.told.candidates == mode.untold.candidates
    told = told_sentence(card.told, mode)
    if holder is not None:
        known = tr("{name} knows: {told}.", name=holder, told=told)
    else:
        known = tr("It could be any card.") if is_untold else tr("You know: {told}.", told=told)
    face = tr("{text}.", text=capitalised(face_name(card.face, mode))) if card.face else ""
    return f"{face} {known}".strip()


def chop_sentence() -> str:
    return tr("It is the chop: the card that is expected to be discarded next.")


def stack_sentence(board: Board, suit: Suit) -> str:
    name = capitalised(suit_name(board.mode.shown(suit)))
    top = board.top(suit)
    if top == RANKS[-1]:
        return tr("{suit} stack: complete.", suit=name)
    if not top:
        return tr("{suit} stack: empty, needs a 1.", suit=name)
    return tr("{suit} stack: at {top}, needs a {next}.", suit=name, top=top, next=top + 1)


def hints_sentence(board: Board) -> str:
    return tr("Hint tokens: {count} of {most}.", count=board.hints, most=MAX_HINTS)


def bombs_sentence(board: Board) -> str:
    return tr("Bombs exploded: {count} of {most}.", count=board.bombs, most=MAX_BOMBS)


def deck_sentence(board: Board) -> str:
    if board.turns_left:
        return tr("The deck is empty: {turns}.", turns=turns_left_text(board.turns_left))
    return counted(board.deck_size, "Deck: {count} card.", "Deck: {count} cards.")


def discards_sentence(board: Board, suit: Suit) -> str:
    faces = sorted(face for face in board.discards if face.suit is suit)
    if not faces:
        return tr("{suit} discards: none.", suit=capitalised(suit_name(board.mode.shown(suit))))
    return tr("Discarded: {cards}.", cards=tr(", ").join(face_name(face, board.mode) for face in faces))


def one_left_sentence(face: Face, mode: Mode) -> str:
    return tr("Only one {face} is left.", face=face_name(face, mode))


def loss_sentence(face: Face, mode: Mode) -> str:
    return tr("The last {face} is gone, so its stack can’t be finished.", face=face_name(face, mode))


def copies_sentence(board: Board, suit: Suit) -> str:
    """A card that has been played is not left."""
    left = copies_in_play(board)
    counts = tr(", ").join(str(rank) for rank in RANKS for _ in range(left[Face(suit, rank)]))
    return tr("Numbers left in the hands and the deck: {counts}.", counts=counts or tr("none"))


def percent(share: float) -> str:
    """Never 0% or 100% for what is not certain."""
    return f"{round(share * 100) if share in (0, 1) else min(max(round(share * 100), 1), 99)}%"


def count_sentences(count: Count, mode: Mode) -> str:
    if count.fits == 1:
        verdict = tr("Counted: it surely fits.")
    elif count.useless:
        verdict = tr("Counted: it is surely useless.")
    else:
        verdict = tr("Counted: the chance that it fits is {chance}.", chance=percent(count.fits))
    listed = tr(", ").join(f"{face_name(face, mode)} ({percent(share)})" for face, share in count.odds)
    return f"{verdict}\n{tr('By the hints and every card in sight, it is one of: {faces}.', faces=listed)}"


def hint_history(number: int, hint: Hinted, *, touched: bool) -> str:
    topic = topic_name(hint.about)
    if touched:
        return tr("Turn {turn}: touched by a hint about {topic}.", turn=number, topic=topic)
    return tr("Turn {turn}: missed by a hint about {topic}.", turn=number, topic=topic)


def hints_in_brief(hints: Sequence[tuple[int, Hinted]], card: CardId) -> str:
    """In the order of their turns, without those that only said the same again."""
    turns: dict[str, int] = {}
    for number, hint in hints:
        topic = suit_name(hint.about) if isinstance(hint.about, Suit) else str(hint.about)
        turns.setdefault(topic if card in hint.touched else tr("not {options}", options=topic), number)
    told = [tr("{told} (turn {turn})", told=each, turn=turn) for each, turn in turns.items()]
    return tr("Told: {told}.", told=tr(", ").join(told)) if told else ""


def hand_readout(
    view: View, seat: Seat, narrator: Narrator, chops: Container[CardId], notes: Callable[[CardId], list[str]]
) -> str:
    cards = []
    for place, card in enumerate(reversed(view.hands[seat]), 1):
        told = tr("Told: {told}.", told=told_sentence(card.told, view.board.mode))
        if card.id in chops:
            told += f" {chop_sentence()}"
        told += "".join(f" {tr('{text}.', text=note)}" for note in notes(card.id))
        cards.append(
            f"{place}: {face_name(card.face, narrator.mode)}. {told}" if card.face else f"{place}: {told}"
        )
    return f"{narrator.seat_title(seat)}. {' '.join(cards)}"


def stacks_readout(board: Board) -> str:
    stacks = " ".join(stack_sentence(board, suit) for suit in board.mode.suits)
    return f"{stacks} {odd_suits_line(board.mode.kinds)}".strip()


def tokens_readout(board: Board) -> str:
    return " ".join([hints_sentence(board), bombs_sentence(board), deck_sentence(board)])


def discards_readout(board: Board) -> str:
    return " ".join(discards_sentence(board, suit) for suit in board.mode.suits)
