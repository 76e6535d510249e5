"""What a right click on a card offers."""

from PySide6.QtWidgets import QMenu

from fireworks.model.offers import holder_of
from fireworks.model.table import TableModel
from fireworks.ui.table.coach import CoachControls
from fireworks.ui.table.keys import TableKeys


def fill_card_menu(menu: QMenu, model: TableModel, keys: TableKeys, coach: CoachControls) -> None:
    """The note is there even when it is disabled, so that the menu is never empty."""
    menu.clear()
    menu.addAction(keys.note)
    if (card := keys.card_at_hand()) is None:
        return
    holder = holder_of(model.view, card)
    applies = {
        coach.ask_of_card: model.coach.is_available and model.coach.latest(card) is not None,
        keys.their_view: holder is not None and model.may_see_as_holder(holder),
    }
    menu.addActions([each for each, is_offered in applies.items() if is_offered])
