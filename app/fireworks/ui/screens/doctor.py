"""Help › Check this computer."""

from html import escape

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QTextBrowser, QWidget

from fireworks.model.doctor import Finding, Result, check_this_computer, report
from fireworks.model.preferences import Preferences
from fireworks.system import background_tasks
from fireworks.text.translation import tr
from fireworks.ui import sounds
from fireworks.ui.widgets.buttons import CopyButton
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.overlay import Overlay


class DoctorOverlay(Overlay):
    def __init__(self, parent: QWidget, settings: Preferences) -> None:
        super().__init__(parent, title := tr("Check this computer"))
        self.findings: list[Finding] = []
        self._page = QTextBrowser(openLinks=False)
        self._page.setObjectName("reading")
        self._page.setAccessibleName(title)
        self._page.setPlainText(tr("Checking. This takes a few seconds…"))
        self._copy = CopyButton(tr("Copy details for a bug report"), self._copy_report)
        self._copy.setEnabled(False)
        note = Text(tr("The report has no names, addresses or invites."), "quiet", wrap=True)
        self.present(Text(title, "heading"), self._page, note, buttons=(self._copy,))
        checking = background_tasks.start(self._check(settings))
        self.finished.connect(lambda: checking.cancel())

    async def _check(self, settings: Preferences) -> None:
        self.findings = await check_this_computer(settings, sounds.try_out)
        paragraphs = (
            f"<p><b>{escape(_heading(each))}</b><br>{escape(each.detail)}</p>" for each in self.findings
        )
        self._page.setHtml("".join(paragraphs))
        self._copy.setEnabled(True)
        announce(self, " ".join(map(_heading, self.findings)))

    def _copy_report(self) -> None:
        size = self.screen().size()
        display = (
            f"{QApplication.platformName()}, {size.width()}×{size.height()} at {self.devicePixelRatioF():g}×"
        )
        QApplication.clipboard().setText(f"qt: {qVersion()}, {display}\n{report(self.findings)}")


def _heading(finding: Finding) -> str:
    name = {
        "storage": tr("Storage"),
        "sound": tr("Sound"),
        "listening": tr("Hosting"),
        "discovery": tr("Nearby tables"),
        "router": tr("Router"),
        "certificates": tr("Certificate check"),
        "relays": tr("Relays"),
    }[finding.check]
    return {
        Result.OK: tr("{check}: works.", check=name),
        Result.PROBLEM: tr("{check}: has a problem.", check=name),
        Result.SKIPPED: tr("{check}: not tried.", check=name),
    }[finding.result]
