"""Words for a screen reader to say."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def describe(widget: QWidget, text: str) -> None:
    """What is said after the name. Never empty, or Qt would give the tooltip instead, markup and all."""
    widget.setAccessibleDescription(text or " ")


def announce(source: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
