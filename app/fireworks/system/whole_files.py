"""Replaces a file whole or not at all."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PRIVATE = 0o600
ORDINARY = 0o666  # less the user's umask


@contextmanager
def drafting(file: Path, mode: int, draft_name: str | None = None) -> Iterator[Path]:
    """An empty draft, which takes the file's place if the block succeeds. Raises OSError.

    A writer that holds a lock can name its draft, so that one left by a crash is cleared away next time.
    """
    draft = file.with_name(draft_name or f".fireworks-{threading.get_native_id()}.tmp")
    draft.unlink(missing_ok=True)
    try:
        draft.touch(mode)
        yield draft
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
