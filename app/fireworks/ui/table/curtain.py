"""Covers the hands while the computer is passed to the next player."""

from PySide6.QtCore import QRect, QSize

from fireworks.model.hint_history import turns_since_moved
from fireworks.model.table import TableModel
from fireworks.text.game import Narrator
from fireworks.text.translation import tr
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.buttons import DelayedButton
from fireworks.ui.widgets.labels import ElidedText, Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, scrolling
from fireworks.ui.widgets.painted import Panel, Picture
from fireworks.ui.widgets.typing_guard import IGNORES_SPACE

_MOST_LINES = 2

# In the heights of a line.
_WIDTH = 32
_HEIGHT = 15


class Curtain(Panel):
    """Its button is always in one place. It is delayed, so that a double click on a move can't reach it."""

    opacity = 1.0

    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._name = ElidedText(style="name")
        self.face = Picture(draw_portrait, model.portraits[0])
        self.face.setObjectName("awaited")
        self.clock = Text(style="clock")
        self._caption = Text(style="caption", centred=True)
        self._news = Text(wrap=True, centred=True)
        self.button = DelayedButton(tr("It’s me: show the table"), model.session.lift, "primary")
        self.button.setProperty(IGNORES_SPACE, True)
        asking = row(Text(tr("Pass the computer to"), "quiet"), self.clock, STRETCH)
        who = row(
            STRETCH, (self.face, 1), column(STRETCH, asking, self._name, STRETCH, gap=0), STRETCH, gap=14
        )
        news = scrolling(column(STRETCH, self._caption, self._news, STRETCH, gap=2))
        news.setMinimumHeight(1)
        advice = Text(tr("Everyone else: look away now."), "quiet", centred=True)
        button = row(STRETCH, container(column(self.button), "column"), STRETCH)
        self.setLayout(column(who, (news, 1), button, advice, gap=5, margin=(20, 12)))

    def stand_in(self, room: QRect) -> None:
        line = self.fontMetrics().height()
        size = QSize(_WIDTH * line, _HEIGHT * line).boundedTo(room.size())
        self.setGeometry(room.center().x() - size.width() // 2, room.top(), size.width(), size.height())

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
        between = "\n" if len(news) <= _MOST_LINES and theme_of(self).text_scale == 1 else " "
        self._news.setText(between.join(news) or tr("The cards are dealt."))
        advice = tr(
            "Others can hear a screen reader, so use headphones. No card in a hand is spoken until you ask."
        )
        self.button.setAccessibleDescription(
            f"{tr('Pass the computer to')} {names[seat]}. {self._news.text()} {advice}"
        )
