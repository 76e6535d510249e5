"""Every colour and size. The sheets in `resources/styles/` apply them to Qt's own widgets."""

import re

from msgspec import Struct
from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QMainWindow, QWidget

from fireworks.ui.assets import resource

USUAL_WINDOW = QSize(1100, 660)  # the smallest that has everything at its full size
SMALLEST_WINDOW = QSize(960, 520)
SMALLEST_TEXT = 11
_SHEETS = ("controls", "screens", "pages", "table", "finale")

SUIT_COLOURS = {
    "red": "#ff6b6b",
    "yellow": "#ffd43b",
    "green": "#3ddc84",
    "blue": "#5aa9ff",
    "white": "#f1f3fa",
    "rainbow": "#e9d8ff",
    "black": "#b8bcc8",
    "aurora": "#5ff2c8",
    "pink": "#ff9bd7",
    "dark-pink": "#ff5fb0",
    "glass": "#aeeef0",
    "grey": "#d5dae0",
    "brown": "#c98f5a",
    "dark-brown": "#e0a060",
    "omni": "#c58bff",
    "dark-omni": "#b79cff",
    "null": "#989da8",
    "dark-null": "#8fb4c4",
    "mud": "#aaa55c",
    "cocoa": "#f0b49a",
    "pearl": "#ffe0d6",
    "mauve": "#e2b6e0",
}
DARK_FACES = {
    "black": "#0c0c10",
    "aurora": "#07504a",
    "dark-pink": "#7a1048",
    "grey": "#555a63",
    "dark-brown": "#4d2c10",
    "dark-omni": "#40198a",
    "dark-null": "#1f333d",
    "cocoa": "#6e342c",
    "mauve": "#684a6e",
}
"""The suits with one of each card. Their own colour is that of their rim and their firework."""
RAINBOW = ("#ff6b6b", "#ffd43b", "#3ddc84", "#5aa9ff", "#c58bff")
SUNLIGHT = "#ffdf9e"


class CardColours:
    """The colours of cards and tokens, which are the same in every theme."""

    ON_FACE = "#12152b"
    BACK = "#252c5c"
    BACK_EDGE = "#5560a6"
    PLATE = "#10152d"
    INK = "#f1f3fa"
    FAINT = "#9aa3cf"
    TOUCHED = "#fff6e6"
    SPOTLIGHT = "#7482ff"
    FINESSED = "#f3a6ff"
    TOKEN = "#56d8ff"
    STRIKE = "#ff5d5d"
    FLAME = "#ff7a45"
    PAPER = "#f3ead2"
    SPARK = "#ffe08a"


class Theme(Struct, frozen=True):
    """How a window looks. Drawing functions are given it, and widgets get it from `theme_of`."""

    sky: str
    horizon: str
    dusk: str  # the sky just above the hills
    hills: str
    meadow: str  # the ground just below the hills
    foreground: str  # the ground at the window's foot
    panel: str
    field: str  # the inside of a text field
    raised: str
    edge: str  # of what is raised
    hover: str
    line: str
    text: str
    quiet: str
    faint: str  # of placeholders, and of what is disabled
    accent: str
    accent_hover: str
    on_accent: str
    highlight: str  # the accent as text or as a thin line
    danger: str
    success: str
    chance: str  # the dot of a point that could have been kept
    focus: str
    motion: bool = True
    text_scale: float = 1
    is_light: bool = False
    is_plain: bool = False  # with no scenery and no glows


DARK = Theme(
    sky="#070a1c",
    horizon="#131a3c",
    dusk="#35286e",
    hills="#171945",
    meadow="#131a3c",
    foreground="#070a1c",
    panel="#171d3a",
    field="#0b0f26",
    raised="#283063",
    edge="#283063",
    hover="#353f80",
    line="#333c70",
    text="#eef0fb",
    quiet="#aeb6da",
    faint="#8089b4",
    accent="#ffc857",
    accent_hover="#ffda8a",
    on_accent="#1a1405",
    highlight="#ffc857",
    danger="#ff9d85",
    success="#6fe3a5",
    chance="#ff9a62",
    focus="#ffffff",
)
LIGHT = Theme(
    sky="#b7d8f8",
    horizon="#e0eefb",
    dusk="#ffe9d2",
    hills="#b4d3cf",
    meadow="#d6ebcf",
    foreground="#fbfbee",
    panel="#ffffff",
    field="#f3f5fc",
    raised="#d6e0fa",
    edge="#aebeee",
    hover="#c1cff6",
    line="#9fb2d4",
    text="#14203c",
    quiet="#3d4c70",
    faint="#646f94",
    accent="#ffc857",
    accent_hover="#ffda8a",
    on_accent="#1a1405",
    highlight="#873c00",
    danger="#9a1f08",
    success="#0b5c33",
    chance="#e8590c",
    focus="#14203c",
    is_light=True,
)
CONTRAST = Theme(
    sky="#000000",
    horizon="#000000",
    dusk="#000000",
    hills="#000000",
    meadow="#000000",
    foreground="#000000",
    panel="#000000",
    field="#000000",
    raised="#30303a",
    edge="#a0a0a8",
    hover="#44445a",
    line="#d0d0d0",
    text="#ffffff",
    quiet="#f0f0f0",
    faint="#a0a0a8",
    accent="#ffe600",
    accent_hover="#fff480",
    on_accent="#000000",
    highlight="#ffe600",
    danger="#ffc0b0",
    success="#a0ffc8",
    chance="#ff9a62",
    focus="#00ffff",
    is_plain=True,
)
THEMES = {"dark": DARK, "light": LIGHT, "contrast": CONTRAST}


class ThemedWindow(QMainWindow):
    theme: Theme

    def overlay_centre(self) -> QPoint:
        return self.rect().center()

    def overlay_dimming(self) -> float:
        return 0


def theme_of(widget: QWidget) -> Theme:
    """The theme of the window that holds the widget or its menu. Outside any window it is the dark one."""
    top = widget.window()
    while parent := top.parentWidget():
        top = parent.window()
    return top.theme if isinstance(top, ThemedWindow) else DARK


def zoom_for(window: QSize) -> float:
    """How much to enlarge or shrink everything. It moves in steps, since each step restyles every widget."""
    room = min(window.width() / USUAL_WINDOW.width(), window.height() / USUAL_WINDOW.height())
    return max(1.0, int(room * 0.92 * 8) / 8) if room >= 1 else max(0.75, int(room * 8) / 8)


def style_sheet(theme: Theme, zoom: float) -> str:
    sheet = "".join(resource(f"styles/{name}.qss").read_text("utf-8") for name in _SHEETS)
    sheet = re.sub(r"\$(\w+)", lambda name: getattr(theme, name[1]), sheet)
    sheet = sheet.replace("@", f"{resource('').as_posix()}/")

    def enlarged(size: re.Match[str]) -> str:
        if size[1]:
            return f"{size[1]}{int(max(int(size[2]) * zoom, SMALLEST_TEXT) * theme.text_scale)}px"
        return f"{max(1, int(int(size[2]) * zoom))}px"

    return re.sub(r"(font-size: )?(\d+)px", enlarged, sheet)
