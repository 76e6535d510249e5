"""Looking back together: one player leads the replay, and each of the others follows or wanders off."""

from PySide6.QtCore import QObject, QTimer, Signal

from fireworks.model.room import RoomModel
from fireworks.model.table import TableModel
from fireworks.room.commands.talk import Lead
from fireworks.room.updates import Bookmark

_BETWEEN_MESSAGES_MS = 200  # a dragged slider would pass the host's limit on messages


class SharedReplay(QObject):
    changed = Signal()

    def __init__(self, room: RoomModel, table: TableModel) -> None:
        super().__init__(table)
        self.is_leading = self.is_following = False
        self._room = room
        self._table = table
        self._leader: int | None = None
        self._shared: Bookmark | None = None  # the last that was sent, or gone to
        self._heard: Bookmark | None = None
        self._is_steering = False
        self._pause = QTimer(self, singleShot=True, interval=_BETWEEN_MESSAGES_MS)
        self._pause.timeout.connect(self._follow_table)
        room.changed.connect(self.follow_room)
        table.changed.connect(self._follow_table)
        table.selection_changed.connect(self._follow_table)

    @property
    def may_lead(self) -> bool:
        status = self._room.status
        session = self._table.session
        is_the_latest = status.game == session.game and len(status.people) > 1
        return is_the_latest and self._room.may(Lead) and session.finished_record is not None

    @property
    def leader(self) -> str:
        """The name of another player who leads, if any."""
        return self._room.status.name_of(self._leader) if self._is_led_by_another() else ""

    def lead(self) -> None:
        self.is_leading = True
        self.is_following = False
        self._shared = None
        self._pause.stop()
        self._follow_table() if self._table.bookmark else self._table.look_at(0)
        self.changed.emit()

    def stop_leading(self) -> None:
        if self.is_leading:
            self.is_leading = False
            self._room.send(Lead(self._table.session.game, None))
            self.changed.emit()

    def follow(self) -> None:
        self.is_following = True
        self._heard = None
        self.follow_room()

    def wander_off(self) -> None:
        self.is_following = False
        self.changed.emit()

    def follow_room(self) -> None:
        """Someone who is at the result follows a new leader at once. One in their own replay is only told."""
        leading = self._room.client.leading
        table = self._table
        before = self._leader
        self._leader = leading.leader if leading.game == table.session.game else None
        if self._leader != before:
            if self.is_following and self._leader is None and self._heard == self._the_end():
                self.is_following = False
                table.look_at(None)
            is_another = self._is_led_by_another()
            self.is_following = is_another and (self.is_following or self.is_leading or not table.bookmark)
            self.is_leading = self.is_leading and not is_another and self._leader is not None
            self._heard = None
        if self.is_following and leading.bookmark and leading.bookmark != self._heard:
            self._heard = leading.bookmark
            self._is_steering = table.is_led = True
            table.go_to(self._heard)
            self._shared = table.bookmark
            self._is_steering = False
        self.changed.emit()

    def _is_led_by_another(self) -> bool:
        me = self._room.client.me
        return self._leader is not None and not (me and me.id == self._leader)

    def _follow_table(self) -> None:
        bookmark = self._table.bookmark
        if bookmark == self._shared or self._is_steering:
            return
        if self.is_following:
            self.wander_off()
        elif self.is_leading and not self._pause.isActive():
            self._shared = bookmark
            self._pause.start()
            self._room.send(Lead(self._table.session.game, bookmark or self._the_end()))
            if not bookmark:
                self.stop_leading()

    def _the_end(self) -> Bookmark:
        """A leader who goes to the result gives the lead up there, and the followers go to it too."""
        return Bookmark(self._table.session.view.board.turn)
