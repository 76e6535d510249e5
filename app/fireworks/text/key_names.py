"""The keys that differ on a Mac, whose function keys set its brightness and volume.

On a Mac, Qt reads Ctrl as the Command key, and Meta as the Control key.
"""

import sys

from fireworks.text.translation import tr

IS_A_MAC = sys.platform == "darwin"
_ON_A_MAC = {"F1": "Ctrl+?", "F2": "Ctrl+/", "F6": "Ctrl+L", "F11": "Ctrl+Meta+F", "Ctrl+W": "Ctrl+Shift+H"}


def for_this_system(keys: str) -> str:
    return _ON_A_MAC.get(keys, keys) if IS_A_MAC else keys


def enter_key() -> str:
    return tr("Return") if IS_A_MAC else tr("Enter")
