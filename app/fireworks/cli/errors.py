"""How a command says no."""

USAGE = 2


class CommandError(Exception):
    """Something that the user can mend. It ends the command with its message, and no traceback."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status
