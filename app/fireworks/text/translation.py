"""`tr`, which translates every text that a player reads."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, cast

P = ParamSpec("P")

_translate: Callable[[str], str] = str
_cache_clearers: list[Callable[[], None]] = []


def translate_with(translate: Callable[[str], str]) -> None:
    """The window points this at Qt's translators. Without it, text stays English."""
    global _translate
    _translate = translate
    for clear in _cache_clearers:
        clear()


def cached_per_language(words: Callable[P, str]) -> Callable[P, str]:
    """For words that every card asks for whenever one is picked."""
    cached = lru_cache(maxsize=256)(words)
    _cache_clearers.append(cached.cache_clear)
    return cast(Callable[P, str], cached)


def tr(text: str, /, **values: object) -> str:
    """Translate a literal, then fill in its `{fields}`. Values are never read as templates."""
    return _translate(text).format(**values)


def counted(count: int, one: str, many: str, /, **values: object) -> str:
    """Like `tr`, with a literal for one thing and a literal for several. `{count}` is filled in."""
    return tr(one if count == 1 else many, count=count, **values)
