"""Covers the hands while the computer is passed to the next player."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QBoxLayout, QWidget

from fireworks.model.hint_history import turns_since_moved
from fireworks.model.table import TableModel
from fireworks.text.game import Narrator
from fireworks.text.translation import tr
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.widgets.buttons import DelayedButton
from fireworks.ui.widgets.labels import ElidedText, Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, scrolling
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.typing_guard import IGNORES_SPACE

_MOST_LINES = 3


class Curtain(QWidget):
    """It takes the place of the teammates' hands, and `lower_part` takes that of the player's own."""

    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._name = ElidedText(style="name")
        self.face = Picture(draw_portrait, model.portraits[0])
        self.face.setObjectName("awaited")
        self.clock = Text(style="clock")
        self._caption = Text(style="caption")
        self._news = Text(wrap=True)
        self.button = DelayedButton(tr("It’s me: show the table"), model.session.lift, "primary")
        asking = row(Text(tr("Pass the computer to"), "quiet"), self.clock, STRETCH)
        who = row(STRETCH, (self.face, 1), column(STRETCH, asking, self._name, STRETCH, gap=0), gap=16)
        news = scrolling(column(STRETCH, self._caption, self._news, STRETCH, gap=2))
        self.setLayout(row((who, 1), (news, 1), gap=24, margin=(12, 0)))
        self.button.setProperty(IGNORES_SPACE, True)
        button = row(STRETCH, container(column(self.button), "column"), STRETCH)
        advice = Text(tr("Everyone else: look away now."), "quiet", centred=True)
        # Two halves, which change places so that the button is never in the one that was clicked last.
        self._halves = column((container(column(button)), 1), (advice, 1), gap=0)
        self.lower_part = container(self._halves)

    def keep_clear_of(self, click: QPoint) -> None:
        """`click` is a place on the screen. A second click there must not show the next player's table."""
        area = self.lower_part
        upper_half = QRect(0, 0, area.width(), area.height() // 2)
        is_in_the_way = upper_half.contains(area.mapFromGlobal(click))
        directions = QBoxLayout.Direction
        self._halves.setDirection(directions.BottomToTop if is_in_the_way else directions.TopToBottom)

    def refresh(self) -> None:
        view = self._model.view
        names = self._model.narrator.names
        session = self._model.session
        seat = session.up_next
        missed = turns_since_moved(view, seat)
        news = []
        for number, turn in enumerate(missed, len(view.turns) - len(missed)):
            narrator = Narrator.at(session.players, session.journal, seat, number, turn.seat, view.board.mode)
            news.append(narrator.sentence(turn))
        self._name.setText(names[seat])
        self.face.state = self._model.portraits[seat]
        self.face.update()
        has_moved = len(news) < len(view.turns)
        self._caption.setText(tr("SINCE YOUR LAST TURN") if has_moved else tr("SO FAR"))
        between = "\n" if len(news) <= _MOST_LINES else " "
        self._news.setText(between.join(news) or tr("The cards are dealt."))
        advice = tr(
            "Others can hear a screen reader, so use headphones. No card in a hand is spoken until you ask."
        )
        self.button.setAccessibleDescription(
            f"{tr('Pass the computer to')} {names[seat]}. {self._news.text()} {advice}"
        )
