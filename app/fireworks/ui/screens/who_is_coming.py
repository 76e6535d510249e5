"""The questions about the public relays, each asked once: before hosting, and before joining."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from fireworks.model.outside_access import must_ask_about_relays
from fireworks.model.preferences import Preferences
from fireworks.model.ways import own_portrait
from fireworks.text.network import PUBLIC_TERMS, guests_terms_sentences, public_relays_sentences
from fireworks.text.translation import tr
from fireworks.ui.art.home import draw_one_house, draw_with_friends
from fireworks.ui.widgets.buttons import link_button
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.tiles import way_tile


def ask_who_is_coming(parent: QWidget, settings: Preferences, then: Callable[[], object]) -> None:
    """The answer is kept in `friends_anywhere`. Nothing leaves the network before it is given."""
    if not (settings.friends_anywhere and must_ask_about_relays(settings)):
        then()
        return

    def choose(anywhere: bool) -> None:
        overlay.accept()
        settings.friends_anywhere = anywhere
        if anywhere:
            settings.public_relays_answer = "yes"
        then()

    overlay = Overlay(parent, title := tr("Where are your friends?"))
    own = own_portrait(settings)
    far = way_tile(
        tr("Anywhere"), tr("Over the internet"), Picture(draw_with_friends, own), partial(choose, True)
    )
    near = way_tile(
        tr("On this network"), tr("The same Wi-Fi"), Picture(draw_one_house, own), partial(choose, False)
    )
    small_print = Text(public_relays_sentences(), "aside", wrap=True)
    body = column(container(row((far, 1), (near, 1), gap=14), "friends"), small_print, _terms(), gap=10)
    overlay.present(Text(title, "heading"), container(body, "options"), close=tr("Cancel"))
    far.setFocus()


def with_relays(
    parent: QWidget, settings: Preferences, then: Callable[[], object], *, ask_again: bool = False
) -> None:
    """Go on once the host has said whether public relays may be used. None is contacted before that."""
    if not (ask_again or must_ask_about_relays(settings)):
        then()
        return

    def answer(word: str) -> None:
        settings.public_relays_answer = word
        then()

    overlay = Overlay(parent, tr("Use the public relays?"))
    no = overlay.accepting(tr("Don’t use them"), partial(answer, "no"), "")
    yes = overlay.accepting(tr("Use the relays"), partial(answer, "yes"))
    overlay.ask(public_relays_sentences(), _terms(), answers=[no, yes])


def with_terms_seen(parent: QWidget, settings: Preferences, then: Callable[[], object]) -> None:
    """Go on once a guest has seen the public relays' terms, which bind both ends."""
    if settings.public_relays_answer == "yes" or settings.joins_by_public_relays:
        then()
        return

    def agree() -> None:
        settings.joins_by_public_relays = True
        then()

    overlay = Overlay(parent, tr("Join through the public relays?"))
    overlay.ask(guests_terms_sentences(), _terms(), answers=[overlay.accepting(tr("Join"), agree)])


def _terms() -> QLayout:
    pages = PUBLIC_TERMS.items()
    return row(*(link_button(tr("{name}’s terms", name=who), page, "terms") for who, page in pages), STRETCH)
