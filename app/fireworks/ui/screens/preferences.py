"""Every preference, in one overlay. A change takes effect at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from fireworks.model.aids import BEGINNER, EXPERT, Aid
from fireworks.model.outside_access import relays_setting
from fireworks.model.preferences import Preferences
from fireworks.model.saved_games import Trouble
from fireworks.text.translation import tr
from fireworks.ui.appearance import LANGUAGES, chosen_language, chosen_theme_name, default_theme_name
from fireworks.ui.art.preferences import draw_aids, draw_theme
from fireworks.ui.screens.who_is_coming import with_relays
from fireworks.ui.theme import THEMES
from fireworks.ui.widgets.disclosure import Disclosure
from fireworks.ui.widgets.fields import Choice, field
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.switch import Switch
from fireworks.ui.widgets.tiles import Tile


class PreferencesOverlay(Overlay):
    def __init__(self, parent: QWidget, settings: Preferences, apply: Callable[[], object]) -> None:
        super().__init__(parent, title := tr("Preferences"))
        self._settings = settings
        self._apply = apply
        self._mistyped = ""
        self._themes: dict[str, Tile] = {}
        self._presets: dict[frozenset[Aid], Tile] = {}
        self._aids: dict[Aid, Switch] = {}
        columns = row((column(self._looks(), STRETCH), 1), (column(self._play(), STRETCH), 1), gap=28)
        self._refresh()
        self.present(Text(title, "heading"), container(columns, "preferences"), close=tr("Done"))

    def reject(self) -> None:
        """The first try to close with a mistyped relay only shows the mistake."""
        self._set_relays()
        if self.relay_trouble.isHidden() or self._mistyped == self.relays.text():
            super().reject()
        else:
            self._mistyped = self.relays.text()
            self._about_relays.button.setChecked(True)
            self.relays.setFocus()

    def _looks(self) -> QLayout:
        names = {"dark": tr("Night"), "light": tr("Day"), "contrast": tr("High contrast")}
        for theme, name in names.items():
            sky = Picture(draw_theme, THEMES[theme], "sample")
            self._themes[theme] = _tile(sky, name, "", partial(self._choose_theme, theme))
        self.language = Choice(
            tr("Language"), {"": tr("Follow the system"), **LANGUAGES}, self._settings.language
        )
        self.language.currentIndexChanged.connect(self._choose_language)
        note = Text(tr("Languages other than English are machine translations."), "aside", wrap=True)
        looks = column(
            Text(tr("LOOK AND SOUND"), "caption"),
            row(*((tile, 1) for tile in self._themes.values())),
            _labelled(self.language),
            note,
            self._switch("large_text", tr("Larger text")),
            self._switch("reduced_motion", tr("Reduce motion")),
            self._switch("sound", tr("Play sounds")),
        )
        note.setVisible(chosen_language(self._settings) != "en")
        return column(looks, column(Text(tr("WITH FRIENDS"), "caption"), self._relays(), gap=2), gap=16)

    def _play(self) -> QLayout:
        presets = {
            BEGINNER: (tr("Beginner"), tr("Plain cards, and a warning before a sure mistake")),
            EXPERT: (tr("Expert"), tr("Odds and marks on the cards, and no warnings")),
        }
        for aids, (name, line) in presets.items():
            self._presets[aids] = _tile(
                Picture(draw_aids, aids, "sample"), name, line, partial(self._choose_aids, aids)
            )
        labels = {
            Aid.WARNINGS: tr("Warn before a sure bomb or a lost last copy"),
            Aid.COUNTING: tr("Count cards for me, with odds"),
            Aid.MARKS: tr("Mark last copies and dead cards; show pace"),
            Aid.CHOPS: tr("Mark each player’s next discard"),
        }
        self._aids = {aid: self._switch(aid, label) for aid, label in labels.items()}
        paces = {3000: tr("Slowly"), 1500: tr("Steadily"), 700: tr("Quickly"), 0: tr("At once")}
        pace = Choice(tr("Bots move"), paces, self._settings.bot_pace_ms)
        pace.currentIndexChanged.connect(lambda: self._set("bot_pace_ms", pace.value))
        clicks = tr(
            "A left click plays a card or hints its colour. A right click discards it or hints its number."
        )
        return column(
            Text(tr("AT THE TABLE"), "caption"),
            row(*((tile, 1) for tile in self._presets.values())),
            Disclosure(tr("Single aids"), *self._aids.values(), is_open=self._aids_in_use() not in presets),
            _labelled(pace),
            self._switch("one_click_moves", tr("One click makes a move"), clicks),
        )

    def _relays(self) -> Disclosure:
        self.relays = field(tr("Relays"), tr("The public relays"), self._settings.relays, 1000)
        self.relays.editingFinished.connect(self._set_relays)
        self.relay_trouble = Text(style="warning", wrap=True)
        self.relay_trouble.hide()
        self._agreed = Switch(tr("Use the public relays when I host friends anywhere"), self._agree)
        own = Text(tr("To use your own, list their addresses."), "aside", wrap=True)
        self._about_relays = Disclosure(
            tr("Relays: how distant friends reach you"), self._agreed, own, self.relays, self.relay_trouble
        )
        return self._about_relays

    def _switch(self, name: str, label: str, detail: str = "") -> Switch:
        return Switch(label, partial(self._set, name), getattr(self._settings, name), detail)

    def _aids_in_use(self) -> frozenset[Aid]:
        return frozenset(aid for aid in Aid if getattr(self._settings, aid))

    def _refresh(self) -> None:
        in_use = self._aids_in_use()
        for theme, tile in self._themes.items():
            tile.setChecked(theme == chosen_theme_name(self._settings))
        for aids, tile in self._presets.items():
            tile.setChecked(aids == in_use)
        for aid, switch in self._aids.items():
            switch.setChecked(aid in in_use)
        self._agreed.setChecked(self._settings.public_relays_answer == "yes")

    def _choose_theme(self, theme: str) -> None:
        """The one that the system would give is stored as no choice, and so goes on following the system."""
        self._set("theme", "" if theme == default_theme_name() else theme)

    def _choose_aids(self, aids: frozenset[Aid]) -> None:
        for aid in Aid:
            setattr(self._settings, aid, aid in aids)
        self._take_effect()

    def _choose_language(self) -> None:
        """It closes first, so that the screen below is rebuilt with its own focus, and then opens anew."""
        self.accept()
        self._settings.language = self.language.value
        self._apply()
        PreferencesOverlay(self.window(), self._settings, self._apply).language.setFocus()

    def _set_relays(self) -> None:
        try:
            relays = relays_setting(self.relays.text())
        except Trouble as trouble:
            announce(self, str(trouble))
            self.relay_trouble.present(str(trouble))
        else:
            self.relay_trouble.present("")
            self._set("relays", relays)

    def _agree(self, on: bool) -> None:
        if on:
            self._refresh()  # it stays off until the terms are accepted
            with_relays(self, self._settings, self._take_effect, ask_again=True)
        else:
            self._set("public_relays_answer", "no")

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self._take_effect()

    def _take_effect(self) -> None:
        self._refresh()
        self._apply()


def _tile(picture: QWidget, name: str, line: str, choose: Callable[[], object]) -> Tile:
    parts = column(picture, Text(name, "name", wrap=True, centred=True), gap=4, margin=8)
    if line:
        parts.addWidget(Text(line, "aside", wrap=True, centred=True))
    parts.addStretch()
    tile = Tile(name, parts, choose)
    tile.setCheckable(True)
    tile.setAccessibleDescription(line)
    return tile


def _labelled(control: QWidget) -> QLayout:
    return row(Text(control.accessibleName()), (control, 1), gap=12, margin=(5, 2))
