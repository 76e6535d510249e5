"""The question before a game that is over is played again, or played on from one of its turns."""

from fireworks.games.deal import played_again
from fireworks.games.record import Record
from fireworks.room.updates import Line
from fireworks.text.translation import tr
from fireworks.ui.screen import Screen
from fireworks.ui.screens.seats_form import SeatsForm
from fireworks.ui.widgets.overlay import Overlay


def play_on_title(line: Line) -> str:
    turn = line.turn + len(line.moves)
    return tr("Play on from turn {turn}", turn=turn + 1) if turn else tr("Play this deal again")


def play_on_here(screen: Screen, record: Record, line: Line, also: str = "") -> None:
    """Ask who plays, and start a new game on this computer."""
    context = screen.context
    seats = SeatsForm(record.players, fixed=True)

    def start() -> None:
        again = played_again(record, seats.players(), line.turn, line.moves)
        context.current.ask_to_leave(lambda: context.navigator.local_game(again))

    text = tr("It is a new game on this computer, and won’t count towards your best scores.")
    overlay = Overlay(screen, play_on_title(line))
    overlay.ask(f"{text} {also}".strip(), seats, answers=[overlay.accepting(tr("Start"), start)])
