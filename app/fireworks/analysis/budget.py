"""What stops a search: a number of steps, and a deadline."""

from collections.abc import Callable

_STEPS_A_GLANCE = 64  # at the clock


class OutOfSteps(Exception):
    pass


class Budget:
    def __init__(self, is_late: Callable[[], bool] = lambda: False) -> None:
        self._is_late = is_late
        self._spent = self._allowed = 0

    def allow(self, steps: int) -> None:
        self._allowed = self._spent + steps

    def spend(self, overdraft: int = 0) -> None:
        """One step. Raises OutOfSteps."""
        self._spent += 1
        if self._spent > self._allowed + overdraft or (
            self._spent % _STEPS_A_GLANCE == 0 and self._is_late()
        ):
            raise OutOfSteps
