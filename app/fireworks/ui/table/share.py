"""Shows the picture of a finished game's sky, to be copied or saved."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QApplication

from fireworks.games.deal_code import deal_code
from fireworks.games.portraits import Portrait
from fireworks.games.record import Record
from fireworks.games.tries import Try
from fireworks.model.tries import stored_tries
from fireworks.text.daily import dated_name
from fireworks.text.library import date_text
from fireworks.text.names import bidi_isolated, listed
from fireworks.text.rules import mode_name, score_text
from fireworks.text.translation import tr
from fireworks.ui.art.postcard import SIZE, Postcard, draw_postcard
from fireworks.ui.art.primitives import fitted, render_pixmap
from fireworks.ui.export import save_picture
from fireworks.ui.screen import Screen
from fireworks.ui.theme import Theme, theme_of
from fireworks.ui.widgets.buttons import Button, CopyButton
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture


class ShareOverlay(Overlay):
    def __init__(self, parent: Screen, record: Record, portraits: Sequence[Portrait]) -> None:
        super().__init__(parent, tr("Share this sky"))
        card = postcard_of(record, portraits, stored_tries(parent.context.games.library))
        theme = theme_of(parent)
        self._image = render_pixmap(SIZE, 1, lambda painter, _: draw_postcard(painter, card, theme)).toImage()
        names = listed(player.name for player in record.players)
        self.preview = Picture(_draw_preview, self._image)
        self.preview.setObjectName("postcard")
        self.preview.setAccessibleName(" · ".join(filter(None, (score_text(record.board), names, card.code))))
        self.preview.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        copy = CopyButton(
            tr("Copy the picture"), lambda: QApplication.clipboard().setImage(self._image), "primary"
        )
        save = Button(tr("Save…"), lambda: save_picture(self, self._image, record))
        self.present(self.preview, buttons=[save, copy])


def postcard_of(record: Record, portraits: Sequence[Portrait], tries: Collection[Try]) -> Postcard:
    mode = record.board.mode
    day = record.options.day
    about = [dated_name(day)] if day else [mode_name(mode), date_text(record.started)]
    if day and all(each.game != record.key for each in tries):
        about.append(tr("Not a first try"))
    return Postcard(
        record.board,
        team=tuple(zip((bidi_isolated(player.name) for player in record.players), portraits, strict=True)),
        most=tr("of {most}", most=mode.perfect_score),
        caption=" · ".join((tr("Fireworks"), *about)),
        code="" if record.seed is None else tr("Deal code: {code}", code=deal_code(record.seed, mode)),
    )


def _draw_preview(painter: QPainter, rect: QRectF, image: QImage, theme: Theme) -> None:
    frame = fitted(rect, image.height() / image.width())
    pixels = round(frame.width() * painter.device().devicePixelRatioF())
    corners = QPainterPath()
    corners.addRoundedRect(frame, 10, 10)
    painter.setClipPath(corners)
    painter.drawImage(frame, image.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation))
