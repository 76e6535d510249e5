"""The controls of a shared replay: who leads it, and the way to lead, follow or wander off."""

from PySide6.QtWidgets import QWidget

from fireworks.model.room import RoomModel
from fireworks.model.shared_replay import SharedReplay
from fireworks.text.names import bidi_isolated
from fireworks.text.translation import tr
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import column, row, show_if


class LeadingPanel(QWidget):
    def __init__(self, table: TableScreen, room: RoomModel) -> None:
        super().__init__()
        self._table = table
        self.replay = replay = SharedReplay(room, table.model)
        self._words = Text(style="aside", wrap=True)
        self._follow = SingleClickButton(
            "", lambda: replay.wander_off() if replay.is_following else replay.follow(), "small"
        )
        self._lead = SingleClickButton(
            "", lambda: replay.stop_leading() if replay.is_leading else replay.lead(), "small"
        )
        self._pointed: int | None = None
        self._said = ""
        self.setLayout(column(self._words, row(self._follow, self._lead, gap=4), gap=4, margin=(0, 4)))
        replay.changed.connect(self._refresh)
        table.model.changed.connect(self._refresh)
        table.on_finish.append(replay.stop_leading)

    def _refresh(self) -> None:
        replay = self.replay
        name = bidi_isolated(self.replay.leader)
        title = words = ""
        is_in_a_line = self._table.model.position.line is not None
        if replay.is_leading:
            title = tr("You lead the replay")
            is_guided = is_in_a_line or self._table.model.position.review_row is not None
            words = "" if is_guided else tr("Pick a card to point at it.")
        elif name and replay.is_following:
            title = tr("Following {name}", name=name)
        elif name:
            alone = tr("Only you see these moves.") if is_in_a_line else ""
            words = f"{alone} {tr('{name} leads a replay.', name=name)}".strip()
        if (said := f"{title}\n{words}".strip()) and said != self._said:
            announce(self, said)
        self._said = said
        if replay.is_following and self._table.model.pointed is not None:
            title = tr("{name} points at the lit card", name=name)
        watching = tr("Watching {name} try a line", name=name) if replay.is_following else ""
        self._table.header.name_the_replay(title, watching)
        self._words.present(words)
        self._follow.set_label(tr("Look on my own") if replay.is_following else tr("Follow"))
        lead = tr("Lead") if replay.leader else tr("Lead the replay")
        self._lead.set_label(tr("Stop leading") if replay.is_leading else lead)
        if self._table.model.is_led != replay.is_following:
            self._table.model.is_led = replay.is_following
            self._table.replay_bar.refresh()
            self._table.replay_side.refresh()
        show_if(self._follow, bool(replay.leader))
        show_if(self._lead, not replay.is_following)
        show_if(self, replay.may_lead)
        self._say_what_is_pointed_at()

    def _say_what_is_pointed_at(self) -> None:
        before = self._pointed
        self._pointed = self._table.model.pointed
        card = self._table.hands.cards.get(-1 if self._pointed is None else self._pointed)
        if card and self.replay.is_following and self._pointed != before:
            text = tr(
                "{name} points at: {card}", name=bidi_isolated(self.replay.leader), card=card.accessibleName()
            )
            announce(self, text)
