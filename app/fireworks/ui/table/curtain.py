"""Covers the hands while the computer is passed to the next player."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from fireworks.model.hint_history import turns_since_moved
from fireworks.model.table import TableModel
from fireworks.text.game import Narrator
from fireworks.text.translation import tr
from fireworks.ui.art.sky import draw_burst
from fireworks.ui.theme import RAINBOW, Theme
from fireworks.ui.widgets.buttons import DelayedButton
from fireworks.ui.widgets.labels import ElidedText, Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.painted import Panel, Picture


class Curtain(Panel):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._name = ElidedText(style="title", centred=True)
        self._caption = Text(style="caption", centred=True)
        self._news = Text(wrap=True, centred=True)
        self.button = DelayedButton(tr("It’s me: show the table"), model.session.lift, "primary")
        self.setLayout(
            column(
                (Picture(_draw_emblem, None), 3),
                column(Text(tr("Pass the computer to"), "quiet", centred=True), self._name, gap=0),
                (column(self._caption, self._news, STRETCH, gap=6), 3),
                row(STRETCH, container(column(self.button), "column"), STRETCH),
                Text(tr("Everyone else: look away now."), "quiet", centred=True),
                gap=16,
                margin=22,
            )
        )

    def refresh(self) -> None:
        view, names = self._model.view, self._model.narrator.names
        seat = self._model.session.up_next
        news = [Narrator(names, seat).sentence(turn) for turn in turns_since_moved(view, seat)]
        self._name.setText(names[seat])
        has_moved = len(news) < len(view.turns)
        self._caption.setText(tr("SINCE YOUR LAST TURN") if has_moved else tr("SO FAR"))
        self._news.setText("\n".join(news) or tr("The cards are dealt."))
        advice = tr(
            "Others can hear a screen reader, so use headphones. No card in a hand is spoken until you ask."
        )
        self.button.setAccessibleDescription(
            f"{tr('Pass the computer to')} {names[seat]}. {self._news.text()} {advice}"
        )


def _draw_emblem(painter: QPainter, rect: QRectF, state: None, theme: Theme) -> None:
    draw_burst(painter, rect.center(), min(rect.width(), rect.height()) * 0.48, RAINBOW)
