"""Writing and reading a Record's journal: who came and went, who made each move, and what was taken back."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from msgspec.structs import replace

from fireworks.engine import Hinted, Seat
from fireworks.engine.replay import position_at
from fireworks.engine.view import Position
from fireworks.games.names import shown_name
from fireworks.games.notes import fitting_notes
from fireworks.games.record import Journal, JournalEntry, OutOfTime, Player, Record, SeatChange, TakeBack

E = TypeVar("E", bound=JournalEntry)

_MOST_OF_A_KIND = 40  # of the entries that no move depends on, so that a bad connection can't fill a frame


def of_kind(kind: type[E], journal: Journal) -> list[E]:
    return [each for each in journal if isinstance(each, kind)]


def changes_to(seat: Seat, journal: Journal) -> list[SeatChange]:
    return [each for each in of_kind(SeatChange, journal) if each.seat == seat]


def player_at(players: Sequence[Player], journal: Journal, seat: Seat, turn: int) -> Player:
    """Who held a seat once `turn` moves had been made."""
    return next((each.before for each in changes_to(seat, journal) if each.turn > turn), players[seat])


def mover_of(players: Sequence[Player], journal: Journal, seat: Seat, turn: int) -> Player:
    """Who made the move of this turn. A bot that stood in goes by the name of the seat's player."""
    player = player_at(players, journal, seat, turn)
    bots = (each.bot for each in of_kind(OutOfTime, journal) if each.turn == turn)
    return Player(player.name, next(bots, player.bot))


def last_persons_turn(
    position: Position, players: Sequence[Player], journal: Journal, programs: Collection[Seat]
) -> int | None:
    """The only turn that can be taken back. `programs` are the seats of bots that are guests."""
    turns = [
        number
        for number, turn in enumerate(position.turns)
        if turn.seat not in programs and not mover_of(players, journal, turn.seat, number).bot
    ]
    return turns[-1] if turns and not position.board.ending else None


def is_a_stand_in(player: Player, players: Sequence[Player], journal: Journal) -> bool:
    """Whether this is a bot that plays under a person's name."""
    changes = of_kind(SeatChange, journal)
    everyone = [*players, *(each.before for each in changes), *(each.after for each in changes)]
    return player.bot is not None and Player(player.name) in everyone


def take_backs(journal: Journal) -> int:
    return max((each.number for each in of_kind(TakeBack, journal)), default=0)


def furthest_turn(record: Record) -> int:
    """The most moves that have ever stood."""
    return max([record.board.turn, *(each.reached for each in of_kind(TakeBack, record.journal))])


def with_entry(record: Record, entry: JournalEntry) -> Record:
    alike = of_kind(type(entry), record.journal)
    journal = list(record.journal)
    if len(alike) >= _MOST_OF_A_KIND and not isinstance(entry, SeatChange | OutOfTime):
        journal.remove(alike[0])
    return replace(record, journal=(*journal, entry))


def with_player(record: Record, seat: Seat, player: Player) -> Record:
    """Several changes to a seat between two moves are written as one."""
    turn = record.board.turn
    this_turn = [each for each in changes_to(seat, record.journal) if each.turn == turn]
    before = this_turn[0].before if this_turn else record.players[seat]
    journal = [each for each in record.journal if each not in this_turn]
    if before != player:
        journal.append(SeatChange(turn, seat, before, player))
    players = (*record.players[:seat], player, *record.players[seat + 1 :])
    return replace(record, players=players, journal=tuple(journal))


def take_back_to(position: Position, journal: Journal, turn: int, name: str) -> TakeBack:
    """What going back to this turn would leave known."""
    undone = position.turns[turn:]
    cards = [each for each in undone if not isinstance(each, Hinted)]
    return TakeBack(
        turn,
        position.board.turn,
        name,
        take_backs(journal) + 1,
        saw_own_card=tuple(dict.fromkeys(each.seat for each in cards)),
        was_told=tuple(dict.fromkeys(each.to for each in undone if isinstance(each, Hinted))),
        cards_drawn=sum(each.drawn is not None for each in cards),
    )


def taken_back(record: Record, take_back: TakeBack) -> Record:
    """Whoever has come or gone since that turn stays so."""
    turn = take_back.turn
    kept = [each for each in record.journal if not isinstance(each, OutOfTime) or each.turn < turn]
    earlier = replace(
        record,
        game=position_at(record.game, turn),
        reasons=tuple(each for each in record.reasons if each.turn < turn),
        suggested=tuple(each for each in record.suggested if each < turn),
        journal=tuple(replace(each, turn=min(each.turn, turn)) for each in kept),
    )
    return with_entry(earlier, take_back)


def fits_the_seats(journal: Journal, seats: range) -> bool:
    named = [each.seat for each in of_kind(SeatChange, journal)]
    for each in of_kind(TakeBack, journal):
        named += each.saw_own_card + each.was_told
    return all(seat in seats for seat in named)


def cleaned_journal(journal: Journal) -> Journal:
    """One that comes from a file or another computer, with its names made fit to show."""

    def clean(entry: JournalEntry) -> JournalEntry:
        if isinstance(entry, SeatChange):
            return replace(entry, before=_cleaned_player(entry.before), after=_cleaned_player(entry.after))
        return entry if isinstance(entry, OutOfTime) else replace(entry, name=shown_name(entry.name))

    return tuple(map(clean, journal))


def cleaned_record(record: Record) -> Record:
    """A whole game from another computer, fit to be shown."""
    players = tuple(map(_cleaned_player, record.players))
    notes = fitting_notes(record.notes, record)
    return replace(record, players=players, journal=cleaned_journal(record.journal), notes=notes)


def _cleaned_player(player: Player) -> Player:
    return replace(player, name=shown_name(player.name))
