"""The best and the average score in each kind of game that has been played."""

from PySide6.QtWidgets import QWidget

from fireworks.games.history import Standing
from fireworks.text.history import counting_sentence, standing_line
from fireworks.text.rules import kind_of_game, rules_sentence
from fireworks.text.translation import tr
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, container
from fireworks.ui.widgets.lists import Row, RowList
from fireworks.ui.widgets.overlay import Overlay


class BestScoresOverlay(Overlay):
    def __init__(self, parent: QWidget, standings: list[Standing]) -> None:
        super().__init__(parent, tr("Best scores"))
        self.list: RowList[Standing] = RowList(tr("Best scores"))
        self.list.present([_row(each) for each in sorted(standings, key=lambda each: -each.games)])
        parts = (
            Text(tr("Best scores"), "heading"),
            (self.list, 1),
            Text(counting_sentence(), "aside", wrap=True),
        )
        self.present(container(column(*parts), "bests"))


def _row(standing: Standing) -> Row[Standing]:
    """Two sets of custom rules have the same name, so the tooltip lists them."""
    title = f"{kind_of_game(standing.options)} · {tr('{count} players', count=standing.players)}"
    return Row(standing, title, standing_line(standing), tooltip=rules_sentence(standing.options.rules))
