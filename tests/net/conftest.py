import gc
from contextlib import ExitStack

import pytest

from tests.net.namespaces import Network


@pytest.fixture
def network(tmp_path):
    gc.collect()  # Qt crashes if another thread collects the timers of an earlier test's loop
    with ExitStack() as cleanup:
        yield Network(cleanup, tmp_path)
