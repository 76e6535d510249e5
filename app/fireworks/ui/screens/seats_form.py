"""Who plays on this computer."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.records.record import Player
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import name_field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, holder, row
from fireworks.words.players import table_names, unnamed
from fireworks.words.translation import tr


class SeatsForm(QWidget):
    def __init__(self, players: Sequence[Player], *, fixed: bool = False) -> None:
        super().__init__()
        self._fixed = fixed
        self.fields: list[QLineEdit] = []
        self._removers: list[Button] = []
        self._rows = [self._row(seat) for seat in range(MAX_PLAYERS)]
        self._count = 0
        self._add = Button(tr("Add a player"), self._add_seat)
        note = Text(tr("Play goes in this order. Who starts is drawn by lot."), "quiet", wrap=True)
        self.setLayout(column(Text(tr("PLAYERS"), "caption"), *self._rows, self._add, STRETCH, note))
        if fixed:
            note.hide()
        self._show([player.name for player in players])

    def names(self) -> list[str]:
        """As typed."""
        return [field.text() for field in self.fields[: self._count]]

    def players(self) -> tuple[Player, ...]:
        return tuple(map(Player, table_names(self.names())))

    def _row(self, seat: int) -> QWidget:
        field = name_field(name=unnamed(seat))
        remover = Button("×", lambda: self._remove_seat(seat), "slight")
        remover.setAccessibleName(tr("Remove {name}", name=unnamed(seat)))
        self.fields.append(field)
        self._removers.append(remover)
        return holder(row((field, 1), remover, gap=4))

    def _add_seat(self) -> None:
        self._show([*self.names(), ""])
        self.fields[self._count - 1].setFocus()

    def _remove_seat(self, seat: int) -> None:
        self._show([name for other, name in enumerate(self.names()) if other != seat])

    def _show(self, names: Sequence[str]) -> None:
        self._count = min(max(len(names), MIN_PLAYERS), MAX_PLAYERS)
        for seat in range(MAX_PLAYERS):
            self.fields[seat].setText(names[seat] if seat < len(names) else "")
            self._rows[seat].setVisible(seat < self._count)
            self._removers[seat].setHidden(self._fixed or self._count == MIN_PLAYERS)
        self._add.setHidden(self._fixed or self._count == MAX_PLAYERS)
