"""The history as a list that fetches its games as they are scrolled to."""

from contextlib import suppress

from PySide6.QtCore import (
    QAbstractListModel,
    QDate,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from fireworks.engine import Board
from fireworks.games.history import Entry, Filter
from fireworks.model.backlog import Backlog
from fireworks.model.saved_games import SavedGames, Trouble
from fireworks.text.history import game_remark, game_summary
from fireworks.text.translation import tr

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_PAGE = 60
_DISPLAY = Qt.ItemDataRole.DisplayRole.value


class HistoryModel(QAbstractListModel):
    """A row's text is what a screen reader says of the game."""

    failed = Signal(str)

    def __init__(self, games: SavedGames, language: str, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.bests: set[int] = set()  # the ids of the games that are their group's best
        self.backlog = Backlog(games, self)
        self._games = games
        self._locale = QLocale(language)
        self._boards: dict[Entry, Board | None] = {}
        self._wanted = Filter()
        self._more = False

    def show_only(self, wanted: Filter) -> None:
        self.beginResetModel()
        self.entries = []
        self._wanted = wanted
        self.endResetModel()
        self.fetchMore()

    def board(self, entry: Entry) -> Board | None:
        """It holds public facts only. None for a game that can't be read."""
        if entry not in self._boards:
            self._boards[entry] = None
            with suppress(Trouble):  # opening the game says what is wrong
                self._boards[entry] = self._games.to_watch(entry).board
        return self._boards[entry]

    def remark(self, entry: Entry) -> str:
        return game_remark(entry, self.backlog.reviews.get(entry.key), is_best=entry.id in self.bests)

    def day(self, entry: Entry) -> str:
        day = QDateTime.fromSecsSinceEpoch(entry.started).date()
        today = QDate.currentDate()
        age = day.daysTo(today)
        if 1 < age < 7:
            return self._locale.dayName(day.dayOfWeek())
        pattern = tr("d MMMM") if 0 < age < 300 else tr("d MMM yyyy")
        return {0: tr("today"), 1: tr("yesterday")}.get(age) or self._locale.toString(day, pattern)

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role != _DISPLAY:
            return None
        entry = self.entries[index.row()]
        return game_summary(entry, self.remark(entry))

    def canFetchMore(self, parent: Index = _TOP) -> bool:
        return self._more

    def fetchMore(self, parent: Index = _TOP) -> None:
        self._more = False
        try:
            page = self._games.entries(self._wanted, _PAGE, *(entry.id for entry in self.entries[-1:]))
            self.backlog.fetch(page)
        except Trouble as trouble:
            self.failed.emit(str(trouble))
            return
        if page:
            self.beginInsertRows(_TOP, len(self.entries), len(self.entries) + len(page) - 1)
            self.entries += page
            self.endInsertRows()
        self._more = len(page) == _PAGE
