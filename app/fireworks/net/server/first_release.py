"""What a guest without the game-night feature is told in place of the updates that it can't read.

The host does not know such a guest's language, so the few sentences here are in English.
"""

from collections.abc import Iterator
from dataclasses import replace

from fireworks.gamefile.record import TakeBack
from fireworks.table import messages as m


class FirstReleaseFilter:
    def __init__(self) -> None:
        self._last_told: tuple[int, int] | None = None  # a game, and the number of a take-back in it
        self._told_to_wait: int | None = None  # in this game
        self._you: m.PersonId | None = None
        self._seat: int | None = None
        self._said: list[m.ChatLine] = []  # with the latest status

    def passed(self, update: m.Update) -> Iterator[m.Update]:
        match update:
            case m.Welcome(you):
                self._you = you
                yield update
            case m.Status():
                updates = list(self._status(update))
                self._said = [line for each in updates if isinstance(each, m.Chat) for line in each.lines]
                yield from updates
            case m.Chat(replaces=True):  # which would wipe out what it has just been told
                yield replace(update, lines=(*update.lines, *self._said)[-m.CHAT_LINES :])
            case m.Nudged(by, seat) if seat == self._seat:
                yield _chat(f"{by} nudges you: it is your turn.")
            case m.Moved(invite):
                yield _chat("The table has moved to another computer. Join it with this invite:")
                yield from (
                    _chat(invite[at : at + m.CHAT_LENGTH]) for at in range(0, len(invite), m.CHAT_LENGTH)
                )
                yield m.Farewell(m.DisconnectReason.CLOSED)
            case _ if not isinstance(update, m.GameNightUpdate):
                yield update

    def _status(self, status: m.Status) -> Iterator[m.Update]:
        self._seat = next((person.seat for person in status.people if person.id == self._you), None)
        take_backs = [each for each in status.journal if isinstance(each, TakeBack)]
        # It would wait for those who sit out, and let a game with a take-back set a best.
        people = [
            replace(each, watching=each.watching or (each.sits_out and each.id != self._you))
            for each in status.people
        ]
        is_known, capacity = (
            status.chosen_deal or bool(take_backs),
            min(status.capacity, m.FIRST_RELEASES_SEATS),
        )
        yield replace(status, people=tuple(people), chosen_deal=is_known, capacity=capacity)
        is_waiting = any(each.id == self._you and each.seat is None and not each.watching for each in people)
        if status.is_playing and is_waiting and self._told_to_wait != status.game:
            self._told_to_wait = status.game
            yield _chat("A game is under way. The host can give you a seat in it, or deal you in next time.")
        if (
            self._seat is not None
            and take_backs
            and (latest := (status.game, take_backs[-1].number)) != self._last_told
        ):
            self._last_told, last = latest, take_backs[-1]
            seen = " Cards that those moves showed are back in the hands and the deck." * bool(
                last.saw_own_card
            )
            yield _chat(
                f"{last.name} took a move back, so the game has gone back to turn {last.turn + 1}.{seen}"
            )


def _chat(text: str) -> m.Chat:
    return m.Chat((m.ChatLine("Fireworks", text),))
