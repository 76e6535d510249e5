"""The panels beside the history: one group's trend, and where the player's points go."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from fireworks.analysis.review import Review
from fireworks.analysis.slips import Kind
from fireworks.games.history import Entry
from fireworks.games.progress import Losses, Trend
from fireworks.text.history import (
    allowed_sentence,
    counting_sentence,
    loss_name,
    losses_line,
    practice_label,
    standing_line,
    trend_words,
)
from fireworks.text.names import listed
from fireworks.text.rules import kind_of_game
from fireworks.text.translation import counted, tr
from fireworks.ui.art.history import TrendPlot, draw_allowed, draw_bar, draw_trend
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import ElidedText, Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, show_if
from fireworks.ui.widgets.painted import Panel, Picture

_MARGIN = (16, 12)


class TrendPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.plot = Picture(draw_trend, TrendPlot(), "trend")
        self._who = ElidedText(style="name")
        self._deck = Text(style="aside", wrap=True)
        self._headline = Text(style="heading", wrap=True)
        self._figures = Text(style="quiet", wrap=True)
        self._allowed = Text(style="aside", wrap=True)
        self._key = container(row(Picture(draw_allowed, None, "plot-key"), (self._allowed, 1)))
        self._deck.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._whose = container(row((self._who, 1), (self._deck, 1)))
        parts = self._whose, self._headline, self._figures, (self.plot, 100), self._key, STRETCH
        self.setLayout(column(*parts, gap=3, margin=_MARGIN))

    def present(self, trend: Trend | None, reviews: Mapping[str, Review], chosen: list[Entry]) -> None:
        for part in (self._whose, self.plot, self._key):
            show_if(part, trend is not None)
        headline, figures = trend_words(trend) if trend else (tr("No score counts yet"), counting_sentence())
        self._headline.setText(headline)
        self._figures.setText(figures)
        if not trend:
            return
        standing = trend.standing
        who, deck = listed(trend.entries[-1].names), kind_of_game(standing.options)
        self._who.setText(who)
        set_tooltip(self._who, who)
        self._deck.setText(deck)
        scores = trend.scores
        plot = TrendPlot(
            scores,
            tuple(reviews[each.key].best if each.key in reviews else None for each in trend.entries),
            standing.options.mode.perfect_score,
            starred=scores.index(standing.best) if standing.best in scores and standing.games > 1 else None,
            ringed=next((place for place, entry in enumerate(trend.entries) if [entry] == chosen), None),
        )
        self._allowed.setText(allowed_sentence(plot.scores, plot.allowed))
        spoken = tr("Latest scores: {scores}", scores=tr(", ").join(map(str, scores)))
        self.plot.present(
            plot,
            f"{headline}. {deck} · {who}",
            "\n".join((standing_line(standing), spoken, self._allowed.text())),
        )


class LossesPanel(Panel):
    """The player's own slips come first, by kind. Then come the teammates' and bad luck."""

    def __init__(self, practise: Callable[[Kind], object]) -> None:
        super().__init__()
        self._habit = Kind.LUCK
        self._line = Text(style="quiet", wrap=True)
        self._bars = [_Bar() for _ in range(len(Kind) + 1)]
        self._practise = SingleClickButton("", lambda: practise(self._habit))
        heading = column(Text(tr("Where your points go"), "heading", wrap=True), self._line, gap=3)
        self.setLayout(column(heading, *self._bars, STRETCH, self._practise, gap=8, margin=_MARGIN))

    def present(self, losses: Losses, to_review: int) -> None:
        rows = [(loss_name(kind, losses), points, True) for kind, points in losses.own.most_common()]
        rows += [
            (tr("Your teammates’ slips"), losses.teammates, False),
            (tr("Bad luck: nobody could know"), losses.luck, False),
        ]
        rows = [each for each in rows if each[1]]
        for bar, (name, points, is_own) in zip(self._bars, rows, strict=False):
            bar.present(name, points, points / max(each[1] for each in rows), is_own=is_own)
        for place, bar in enumerate(self._bars):
            show_if(bar, place < len(rows))
        self._line.setText(losses_line(losses, to_review))
        show_if(self._practise, losses.habit is not None)
        if losses.habit:
            self._habit = losses.habit
            self._practise.set_label(practice_label(losses.habit))


class _Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name = Text(style="meaning", wrap=True)
        self._points = Text(style="figure")
        self._bar = Picture(draw_bar, (0.0, False), "bar")
        self.setLayout(column(row((self._name, 1), self._points), self._bar, gap=2))

    def present(self, name: str, points: int, share: float, *, is_own: bool) -> None:
        self._name.setText(name)
        self._points.setText(str(points))
        self._bar.present((share, is_own), name, counted(points, "{count} point", "{count} points"))
