"""The parts of the one screen that sets a game up, which is `ui/room/lobby.py`."""
