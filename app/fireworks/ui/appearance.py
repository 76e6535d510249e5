"""From the settings and the system to the theme and the language.

Asking Qt what the system prefers is slow, so the first paint goes by its answer at the last start.
"""

import sys

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from fireworks.storage.settings import Settings
from fireworks.ui.assets import resource
from fireworks.ui.theme import DARK, THEMES, Look

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "ja": "日本語"}
_LARGE_TEXT = 1.18

_translators: list["QtCore.QTranslator"] = []


def take_up(settings: Settings) -> None:
    Look.theme = THEMES.get(settings.theme or settings.system_theme, DARK)
    Look.motion = not settings.reduced_motion
    Look.text_scale = _LARGE_TEXT if settings.large_text else 1
    language = settings.language or settings.system_language
    if language in LANGUAGES and language != Look.language:
        Look.language = language
        _speak(language)


def ask_the_system(settings: Settings) -> None:
    hints = QGuiApplication.styleHints()
    # Qt 6.10 can tell whether the system asks for high contrast.
    contrast = (
        hasattr(hints, "accessibility") and hints.accessibility().contrastPreference().name == "HighContrast"
    )
    light = hints.colorScheme() is QtCore.Qt.ColorScheme.Light
    spoken = (name.partition("-")[0] for name in QtCore.QLocale.system().uiLanguages())
    theme, language = (
        "contrast" if contrast or _windows_has_high_contrast() else "light" if light else "dark",
        next(filter(LANGUAGES.__contains__, spoken), "en"),
    )
    if (theme, language) != (settings.system_theme, settings.system_language):
        settings.system_theme, settings.system_language = theme, language


def _windows_has_high_contrast() -> bool:
    if sys.platform != "win32":
        return False
    import winreg

    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\Accessibility\HighContrast") as key:
            return bool(int(winreg.QueryValueEx(key, "Flags")[0]) & 1)
    except (OSError, ValueError):
        return False


def _speak(language: str) -> None:
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    qts_own = QtCore.QLibraryInfo.path(QtCore.QLibraryInfo.LibraryPath.TranslationsPath)
    for file in (f"{qts_own}/qtbase_{language}.qm", resource(f"translations/{language}.qm")):
        if (translator := QtCore.QTranslator()).load(str(file)):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)
