"""The question before a game that is over is played again, or played on from one of its turns."""

from PySide6.QtWidgets import QGridLayout

from fireworks.bots import Level
from fireworks.games.deal import played_again
from fireworks.games.record import Player, Record
from fireworks.room.updates import Line
from fireworks.text.bots import BOT_NAMES, bot_name, unused_bot_name
from fireworks.text.names import default_name, table_names
from fireworks.text.translation import tr
from fireworks.ui.screen import Screen
from fireworks.ui.widgets.fields import Choice, name_field
from fireworks.ui.widgets.overlay import Overlay


def play_on_title(line: Line) -> str:
    turn = line.turn + len(line.moves)
    return tr("Play on from turn {turn}", turn=turn + 1) if turn else tr("Play this deal again")


def play_on_here(screen: Screen, record: Record, line: Line, also: str = "") -> None:
    """Ask who plays, and start a new game on this computer."""
    context = screen.context
    kinds: dict[Level | None, str] = {None: tr("Person"), **{level: bot_name(level) for level in Level}}
    seats = QGridLayout()
    names = [name_field(each.name, default_name(seat)) for seat, each in enumerate(record.players)]
    bots = [Choice(tr("Who is {name}", name=each.name), kinds, each.bot) for each in record.players]
    for seat, (name, bot) in enumerate(zip(names, bots, strict=True)):
        seats.addWidget(name, seat, 0)
        seats.addWidget(bot, seat, 1)
        bot.currentIndexChanged.connect(lambda _, seat=seat: rename(seat))

    def rename(seat: int) -> None:
        """A bot gets a name of its own, and a person does not keep it."""
        is_a_bot = bots[seat].value is not None
        if is_a_bot != (names[seat].text() in BOT_NAMES):
            names[seat].setText(unused_bot_name([each.text() for each in names]) if is_a_bot else "")

    def start() -> None:
        players = map(Player, table_names(name.text() for name in names), (bot.value for bot in bots))
        again = played_again(record, tuple(players), line.turn, line.moves)
        context.current.ask_to_leave(lambda: context.navigator.local_game(again))

    text = tr("It is a new game on this computer, and won’t count towards your best scores.")
    overlay = Overlay(screen, play_on_title(line))
    overlay.ask(f"{text} {also}".strip(), seats, answers=[overlay.accepting(tr("Start"), start)])
