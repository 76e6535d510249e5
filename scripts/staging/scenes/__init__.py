"""Each scene takes a fresh window to one screen."""

from staging.scenes import cards, daily, finale, history, hosted, pages, puzzles, review, start, table  # noqa: F401 (they define the scenes)
