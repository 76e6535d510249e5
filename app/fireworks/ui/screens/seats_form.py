"""Who plays on this computer."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from fireworks.bots import Level
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.games.record import Player
from fireworks.text.bots import BOT_NAMES, bot_name, level_line, unused_bot_name
from fireworks.text.names import default_name, table_names
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import Choice, name_field
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


class SeatsForm(QWidget):
    """With `fixed`, seats can't be added or removed."""

    def __init__(self, players: Sequence[Player], *, fixed: bool = False) -> None:
        super().__init__()
        self._fixed = fixed
        self.fields: list[QLineEdit] = []
        self.kinds: list[Choice[Level | None]] = []
        self._removers: list[Button] = []
        self._rows = [self._row(seat) for seat in range(MAX_PLAYERS)]
        self._count = 0
        self._add = Button(tr("Add a player"), self._add_seat)
        note = Text(tr("Play goes in this order. Who starts is drawn by lot."), "quiet", wrap=True)
        self.setLayout(column(Text(tr("PLAYERS"), "caption"), *self._rows, self._add, STRETCH, note))
        note.setHidden(fixed)
        self._show(players)

    def typed(self) -> list[Player]:
        return [Player(self.fields[seat].text(), self.kinds[seat].value) for seat in range(self._count)]

    def players(self) -> tuple[Player, ...]:
        typed = self.typed()
        spare = unused_bot_name([player.name for player in typed])
        names = table_names(player.name or spare * bool(player.bot) for player in typed)
        return tuple(Player(name, player.bot) for name, player in zip(names, typed, strict=True))

    def _name_the_bot(self, seat: int) -> None:
        """A bot gets a name of its own, which the player may change, and a person does not keep it."""
        field = self.fields[seat]
        is_a_bot = self.kinds[seat].value is not None
        if is_a_bot != (field.text() in BOT_NAMES):
            field.setText(unused_bot_name([player.name for player in self.typed()]) if is_a_bot else "")

    def _row(self, seat: int) -> QWidget:
        field = name_field(name=default_name(seat))
        kinds: dict[Level | None, str] = {None: tr("Person"), **{level: bot_name(level) for level in Level}}
        kind = Choice(tr("Who is {name}", name=default_name(seat)), kinds)
        kind.currentIndexChanged.connect(lambda: self._name_the_bot(seat))
        set_tooltip(kind, "\n".join(f"{bot_name(level)}: {level_line(level)}" for level in Level))
        remover = Button("×", lambda: self._remove_seat(seat), "slight")
        remover.setAccessibleName(tr("Remove {name}", name=default_name(seat)))
        self.fields.append(field)
        self.kinds.append(kind)
        self._removers.append(remover)
        return container(row((field, 1), kind, remover, gap=4))

    def _add_seat(self) -> None:
        self._show([*self.typed(), Player("")])
        self.fields[self._count - 1].setFocus()

    def _remove_seat(self, seat: int) -> None:
        self._show([player for other, player in enumerate(self.typed()) if other != seat])

    def _show(self, players: Sequence[Player]) -> None:
        self._count = min(max(len(players), MIN_PLAYERS), MAX_PLAYERS)
        for seat, player in enumerate([*players, *[Player("")] * MAX_PLAYERS][:MAX_PLAYERS]):
            self.kinds[seat].choose(player.bot)
            self.fields[seat].setText(player.name)
            if not player.name:
                self._name_the_bot(seat)
            self._rows[seat].setHidden(seat >= self._count)
            self._removers[seat].setHidden(self._fixed or self._count == MIN_PLAYERS)
        self._add.setHidden(self._fixed or self._count == MAX_PLAYERS)
