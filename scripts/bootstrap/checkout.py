"""Where the checkout is. Importing this lets the scripts use the app's Qt-free modules before any install."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

if str(ROOT / "app") not in sys.path:
    sys.path.insert(0, str(ROOT / "app"))
