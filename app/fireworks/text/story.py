"""The game told in sentences, to one viewer."""

from collections.abc import Sequence
from dataclasses import dataclass

from fireworks.engine import RANKS, Discarded, Hinted, Played, Seat, Turn, View, Viewer
from fireworks.text.cards import card_count, face_name, topic_name
from fireworks.text.players import isolated
from fireworks.text.translation import counted, tr


@dataclass(frozen=True, slots=True)
class Narrator:
    names: Sequence[str]
    viewer: Viewer  # who "you" is

    def name(self, seat: Seat) -> str:
        return isolated(self.names[seat])

    def seat_title(self, seat: Seat) -> str:
        return tr("{name} (you)", name=self.name(seat)) if seat == self.viewer else self.names[seat]

    def sentence(self, turn: Turn) -> str:
        if isinstance(turn, Hinted):
            return self._hint(turn)
        name, face, mine = self.name(turn.seat), face_name(turn.face), turn.seat == self.viewer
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

    def prompt(self, view: View) -> str:
        """Whose turn it is."""
        board = view.board
        name = self.name(board.current)
        whose = (
            tr("Your turn, {name}", name=name)
            if board.current == self.viewer
            else tr("{name}’s turn", name=name)
        )
        return whose if board.turns_left is None else f"{whose} · {turns_left_text(board.turns_left)}"

    def _hint(self, hint: Hinted) -> str:
        giver, to = self.name(hint.seat), self.name(hint.to)
        told = {"topic": topic_name(hint.about), "cards": card_count(len(hint.touched)).replace(" ", "\xa0")}
        if hint.seat == self.viewer:
            return tr("You told {to} about {topic} ({cards}).", to=to, **told)
        if hint.to == self.viewer:
            return tr("{name} told you about {topic} ({cards}).", name=giver, **told)
        return tr("{name} told {to} about {topic} ({cards}).", name=giver, to=to, **told)


def turns_left_text(turns: int) -> str:
    return counted(turns, "last turn", "{count} turns left")


def deed(turn: Turn) -> str:
    """A move in two or three words, to stand under its player's name."""
    match turn:
        case Hinted():
            return tr("hinted {topic}", topic=topic_name(turn.about))
        case Played(fits=True):
            return tr("played {face}", face=face_name(turn.face))
        case Played():
            return tr("misplayed {face}", face=face_name(turn.face))
        case _:
            return tr("discarded {face}", face=face_name(turn.face))
