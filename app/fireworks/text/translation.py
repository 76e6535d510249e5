"""`tr`, which translates every text that a player reads."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    """The window points this at Qt's translators. Without it, text stays English."""
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate a literal, then fill in its `{fields}`. Values are never read as templates."""
    return _translate(text).format(**values)


def counted(count: int, one: str, many: str, /, **values: object) -> str:
    """Like `tr`, with a literal for one thing and a literal for several. `{count}` is filled in."""
    return tr(one if count == 1 else many, count=count, **values)
