"""Teammates that a person can understand. docs/api.md is the guide.

What this package exports is public and stays compatible. Its modules are internal.
"""

from fireworks.bots.agreement import Conventions
from fireworks.bots.bot import Bot, Decision, Reason, Why, play
from fireworks.bots.levels import Level, Sharp, Steady

__all__ = ["Bot", "Conventions", "Decision", "Level", "Reason", "Sharp", "Steady", "Why", "play"]
