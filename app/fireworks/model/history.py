"""The history as a table that fetches its rows as they are scrolled to."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from fireworks.games.history import Entry, Filter
from fireworks.model.saved_games import SavedGames, Trouble
from fireworks.text.library import entry_cells
from fireworks.text.translation import tr

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_PAGE = 60
_DISPLAY = Qt.ItemDataRole.DisplayRole.value


class HistoryModel(QAbstractTableModel):
    failed = Signal(str)

    def __init__(self, games: SavedGames, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self._cells: list[tuple[str, ...]] = []
        self._games = games
        self._wanted = Filter()
        self._more = False
        self._titles = (tr("Date"), tr("Players"), tr("Mode"), tr("Score"), tr("Ending"))

    def show_only(self, wanted: Filter) -> None:
        self.beginResetModel()
        self.entries = []
        self._cells = []
        self._wanted = wanted
        self.endResetModel()
        self.fetchMore()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._titles)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        return self._cells[index.row()][index.column()] if role == _DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        return (
            self._titles[section] if role == _DISPLAY and orientation is Qt.Orientation.Horizontal else None
        )

    def canFetchMore(self, parent: Index = _TOP) -> bool:
        return self._more

    def fetchMore(self, parent: Index = _TOP) -> None:
        self._more = False
        try:
            page = self._games.entries(self._wanted, _PAGE, *(entry.id for entry in self.entries[-1:]))
        except Trouble as trouble:
            self.failed.emit(str(trouble))
            return
        if page:
            self.beginInsertRows(_TOP, len(self.entries), len(self.entries) + len(page) - 1)
            self.entries += page
            self._cells += map(entry_cells, page)
            self.endInsertRows()
        self._more = len(page) == _PAGE
