"""Writing and reading a Record's journal: who came and went, who made each move, and what was taken back."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from fireworks.engine import Hinted, Seat
from fireworks.engine.replay import position_at
from fireworks.engine.view import Position
from fireworks.games.names import shown_name
from fireworks.games.record import Journal, JournalEntry, OutOfTime, Player, Record, SeatChange, TakeBack

_MOST_OF_A_KIND = 40  # of the entries that no move depends on, so that a bad connection can't fill a frame


def player_at(players: Sequence[Player], journal: Journal, seat: Seat, turn: int) -> Player:
    """Who held a seat once `turn` moves had been made."""
    changes = (each for each in journal if isinstance(each, SeatChange) and each.seat == seat)
    return next((change.before for change in changes if change.turn > turn), players[seat])


def mover_of(players: Sequence[Player], journal: Journal, seat: Seat, turn: int) -> Player:
    """Who made the move of this turn. A bot that stood in goes by the name of the seat's player."""
    player = player_at(players, journal, seat, turn)
    bots = (each.bot for each in journal if isinstance(each, OutOfTime) and each.turn == turn)
    return Player(player.name, next(bots, player.bot))


def movers(players: Sequence[Player], journal: Journal, position: Position) -> list[Player]:
    return [mover_of(players, journal, turn.seat, number) for number, turn in enumerate(position.turns)]


def last_persons_turn(
    position: Position, players: Sequence[Player], journal: Journal, programs: Collection[Seat | None]
) -> int | None:
    """The only turn that can be taken back. `programs` are the seats of bots that are guests."""
    made = zip(position.turns, movers(players, journal, position), strict=True)
    turns = [number for number, (turn, by) in enumerate(made) if not (by.bot or turn.seat in programs)]
    return turns[-1] if turns and not position.board.ending else None


def is_a_stand_in(player: Player, players: Sequence[Player], journal: Journal) -> bool:
    """Whether this is a bot that plays under a person's name."""
    changes = [each for each in journal if isinstance(each, SeatChange)]
    everyone = [*players, *(each.before for each in changes), *(each.after for each in changes)]
    return player.bot is not None and Player(player.name) in everyone


def take_backs(journal: Journal) -> int:
    return max((each.number for each in journal if isinstance(each, TakeBack)), default=0)


def furthest_turn(record: Record) -> int:
    """The most moves that have ever stood."""
    return max(
        [record.game.board.turn, *(each.reached for each in record.journal if isinstance(each, TakeBack))]
    )


def with_entry(record: Record, entry: JournalEntry) -> Record:
    alike = [each for each in record.journal if type(each) is type(entry)]
    journal = list(record.journal)
    if len(alike) >= _MOST_OF_A_KIND and not isinstance(entry, SeatChange | OutOfTime):
        journal.remove(alike[0])
    return replace(record, journal=(*journal, entry))


def with_player(record: Record, seat: Seat, player: Player) -> Record:
    """Several changes to a seat between two moves are written as one."""
    turn = record.game.board.turn
    before = record.players[seat]
    journal = []
    for entry in reversed(record.journal):
        if isinstance(entry, SeatChange) and (entry.turn, entry.seat) == (turn, seat):
            before = entry.before
        else:
            journal.append(entry)
    change = [] if before == player else [SeatChange(turn, seat, before, player)]
    players = (*record.players[:seat], player, *record.players[seat + 1 :])
    return replace(record, players=players, journal=(*reversed(journal), *change))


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
    named = [each.seat for each in journal if isinstance(each, SeatChange)]
    named += [
        seat for each in journal if isinstance(each, TakeBack) for seat in each.saw_own_card + each.was_told
    ]
    return all(seat in seats for seat in named)


def cleaned_journal(journal: Journal) -> Journal:
    """One that comes from a file or another computer, with its names made fit to show."""

    def clean(entry: JournalEntry) -> JournalEntry:
        if isinstance(entry, SeatChange):
            before, after = (
                replace(each, name=shown_name(each.name)) for each in (entry.before, entry.after)
            )
            return replace(entry, before=before, after=after)
        return entry if isinstance(entry, OutOfTime) else replace(entry, name=shown_name(entry.name))

    return tuple(map(clean, journal))


def cleaned_record(record: Record) -> Record:
    """A whole game from another computer, fit to be shown. Notes are private, so it brings none."""
    players = tuple(replace(player, name=shown_name(player.name)) for player in record.players)
    return replace(record, players=players, journal=cleaned_journal(record.journal), notes=())
