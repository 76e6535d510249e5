"""The question before a link from the chat is opened. What it shows is exactly what the browser is given."""

from math import ceil

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextOption
from PySide6.QtWidgets import QTextBrowser, QWidget

from fireworks.model.web_links import WebLink
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import DelayedButton
from fireworks.ui.widgets.fields import Choice
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import column, container
from fireworks.ui.widgets.overlay import Overlay


class LinkQuestion(Overlay):
    """Cancel has the focus. For a line with several links, a drop-down list leads to the others."""

    def __init__(self, parent: QWidget, links: tuple[WebLink, ...], chosen: int) -> None:
        title = tr("Open this link in your browser?")
        super().__init__(parent, title)
        self._links = links
        labels = {
            place: tr("Link {number} of {count}", number=place + 1, count=len(links))
            for place in range(len(links))
        }
        self.which = Choice(tr("Link"), labels, chosen)
        # The longest host fits in its lines: the end of a host is the part that says whose it is.
        self.host = _Unbroken(tr("Site"), "site", most_lines=8)
        self.address = _Unbroken(tr("Whole address"), "address", most_lines=5)
        self.warning = Text(style="warning", wrap=True)
        body = column(
            Text(title, "heading", wrap=True),
            self.which,
            column(Text(tr("Site"), "aside"), self.host, gap=0),
            column(Text(tr("Whole address"), "aside"), self.address, gap=0),
            self.warning,
        )
        content = container(body, "link")
        self.which.setVisible(len(links) > 1)
        self._show_link()
        self.present(content, buttons=(DelayedButton(tr("Open the link"), self._open),), close=tr("Cancel"))
        self.which.currentIndexChanged.connect(self._switch_link)
        if len(links) > 1:
            self.which.setFocus()

    @property
    def link(self) -> WebLink:
        return self._links[self.which.value]

    def _show_link(self) -> None:
        link = self.link
        warnings = {
            tr(
                "The site’s name has letters that may imitate another site’s, so it is spelled out in code."
            ): link.is_punycode,
            tr("The part before “@” is not the site, and has been left out."): link.had_user,
        }
        self.host.setPlainText(link.host)
        self.address.setPlainText(link.address)
        self.warning.present("\n".join(text for text, applies in warnings.items() if applies))
        where = tr("It leads to {host}. The whole address is {address}", host=link.host, address=link.address)
        self.setAccessibleDescription(f"{self.warning.text()} {where}".strip())

    def _switch_link(self) -> None:
        self._show_link()
        announce(self, self.accessibleDescription())

    def _open(self) -> None:
        if QDesktopServices.openUrl(QUrl(self.link.address)):
            self.accept()
        else:
            self.warning.present(tr("No browser could be started. You can copy the address from here."))
            announce(self, self.warning.text())


class _Unbroken(QTextBrowser):
    """Text with no spaces, which a label would cut off. It wraps anywhere, and scrolls past `most_lines`."""

    def __init__(self, name: str, style: str, most_lines: int) -> None:
        super().__init__()
        self._most_lines = most_lines
        self.setAccessibleName(name)
        self.setObjectName(style)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def _fit(self) -> None:
        tallest = self._most_lines * self.fontMetrics().lineSpacing()
        needed = ceil(self.document().size().height())
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if needed > tallest else policy.ScrollBarAlwaysOff
        )
        self.setFixedHeight(min(needed, tallest) + 2 * self.frameWidth())
