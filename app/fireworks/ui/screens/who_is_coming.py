"""The two questions before hosting: who is coming and, once only, whether the public relays may be used."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from fireworks.model.outside_access import must_ask_about_relays
from fireworks.model.preferences import Preferences
from fireworks.text.network import PUBLIC_TERMS, public_relays_sentences
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import Overlay


def ask_who_is_coming(parent: QWidget, settings: Preferences, then: Callable[[bool], object]) -> None:
    """`then` is told whether friends come from anywhere."""

    def choose(anywhere: bool) -> None:
        settings.friends_anywhere = anywhere
        if anywhere:
            with_relays(parent, settings, partial(then, True))
        else:
            then(False)

    overlay = Overlay(parent, tr("Host a game"))
    choices = {
        True: (tr("Friends anywhere"), tr("They join from any network, with an invite or a short code.")),
        False: (tr("Friends on this network"), tr("Nothing leaves your own network.")),
    }
    buttons = {}
    body = column(Text(tr("Who is coming?"), "heading"), gap=14)
    for anywhere, (label, meaning) in choices.items():
        style = "primary" if anywhere == settings.friends_anywhere else ""
        buttons[anywhere] = overlay.accepting(label, partial(choose, anywhere), style)
        buttons[anywhere].setAccessibleDescription(meaning)
        body.addLayout(column(buttons[anywhere], Text(meaning, "aside", wrap=True, centred=True), gap=4))
    overlay.present(container(body, "message"), close=tr("Cancel"))
    buttons[settings.friends_anywhere].setFocus()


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
    terms = [_terms_button(operator, address) for operator, address in PUBLIC_TERMS.items()]
    overlay.ask(public_relays_sentences(), row(*terms, STRETCH), answers=[no, yes])


def _terms_button(operator: str, address: str) -> Button:
    open_page = partial(QDesktopServices.openUrl, QUrl(address))
    button = Button(tr("{name}’s terms", name=operator), open_page, "small")
    set_tooltip(button, address)
    return button
