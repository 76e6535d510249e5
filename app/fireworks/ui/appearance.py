"""Chooses the theme and the language: by the player's preferences, or else by the system's."""

import sys

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

from fireworks.model.preferences import Preferences
from fireworks.text.translation import translate_with
from fireworks.ui.assets import resource
from fireworks.ui.theme import THEMES, Theme

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "ja": "日本語"}
_LARGE_TEXT = 1.5


def chosen_theme(settings: Preferences) -> Theme:
    return replace(
        THEMES[chosen_theme_name(settings)],
        motion=not settings.reduced_motion,
        text_scale=_LARGE_TEXT if settings.large_text else 1,
    )


def chosen_theme_name(settings: Preferences) -> str:
    return settings.theme if settings.theme in THEMES else default_theme_name()


def default_theme_name() -> str:
    """The night sky, even on a light desktop, unless the system asks for high contrast."""
    return "contrast" if _wants_high_contrast() else "dark"


def chosen_language(settings: Preferences) -> str:
    system = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next(name for name in (settings.language, *system, "en") if name in LANGUAGES)


def install_language(language: str) -> None:
    """Qt's translators belong to the application, so this changes every window's language."""
    app = QCoreApplication.instance()
    assert app
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for file in (f"{qts_own}/qtbase_{language}.qm", resource(f"translations/{language}.qm")):
        if (translator := QTranslator(app)).load(str(file)):
            app.installTranslator(translator)
    translate_with(lambda text: QCoreApplication.translate("Fireworks", text))


def _wants_high_contrast() -> bool:
    hints = QGuiApplication.styleHints()
    if hasattr(hints, "accessibility"):
        return hints.accessibility().contrastPreference().name == "HighContrast"
    if sys.platform == "darwin":  # an older one, whose Qt 6.9 can't tell
        import objc  # noqa: PLC0415 (only a Mac has it)

        workspace = objc.lookUpClass("NSWorkspace").sharedWorkspace()
        return bool(workspace.accessibilityDisplayShouldIncreaseContrast())
    return False
