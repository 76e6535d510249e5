"""A guest trusts no host: its text is cleaned, and each event must be one that the rules could have made."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from fireworks.engine import (
    RANKS,
    Card,
    Dealt,
    Discarded,
    Drawn,
    Event,
    Face,
    Hinted,
    Onlooker,
    Played,
    Revealed,
    Stopped,
    View,
    Viewer,
)
from fireworks.engine.events import seen_by
from fireworks.engine.replay import whole_game
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.gamefile.journal import cleaned_journal, fits_the_seats
from fireworks.gamefile.names import clean_name, one_line, shown_name
from fireworks.gamefile.record import TakeBack
from fireworks.net.protocol.framing import Violation
from fireworks.table import messages as m
from fireworks.table.client import Presence, RoomClient
from fireworks.table.session import Session


def checked(update: m.Update, client: RoomClient) -> m.Update:
    """The update, fit to be shown. Raises Violation."""
    match update:
        case m.Farewell() | m.Welcome():
            return replace(update, app=clean_name(update.app))
        case m.Waiting() | m.Moved():
            return update
        case _ if client.presence is not Presence.PRESENT:
            raise Violation("it sent a table before a welcome")
        case m.Status():
            return checked_status(update, client.session)
        case m.Chat(lines):
            return replace(update, lines=tuple(map(clean_line, lines)))
        case m.Nudged():
            return replace(update, by=shown_name(update.by))
        case m.Events():
            _check_events(update, client)
    return update


def checked_status(status: m.Status, session: Session | None) -> m.Status:
    seats, proposal = range(len(status.players)), status.proposal
    asked = [proposal.about] if proposal and isinstance(proposal.about, TakeBack) else []
    if (
        len(status.people) > m.MOST_PEOPLE
        or len(seats) > MAX_PLAYERS
        or not MIN_PLAYERS <= status.capacity <= MAX_PLAYERS
        or any(seat not in seats for knock in status.knocks for seat in knock.seats)
        or any(seat not in seats for person in status.people for seat in person.seats)
        or any(person.wants not in (None, *person.seats) for person in status.people)
        or not fits_the_seats((*status.journal, *asked), seats)
        or len(set(status.viewers) & set(seats)) != len(status.viewers)
        or any(person.seat not in (None, *seats) for person in status.people)
    ):
        raise Violation("the table is impossible")
    if session and status.game == session.game and len(seats) not in (0, len(session.players)):
        raise Violation("the table changed size during a game")
    return replace(
        status,
        people=tuple(replace(person, name=shown_name(person.name)) for person in status.people),
        players=tuple(replace(player, name=shown_name(player.name)) for player in status.players),
        knocks=tuple(replace(knock, name=shown_name(knock.name)) for knock in status.knocks),
        journal=cleaned_journal(status.journal),
        proposal=replace(proposal, about=replace(asked[0], name=shown_name(asked[0].name)))
        if proposal and asked
        else proposal,
        paused_by=clean_name(status.paused_by),
    )


def clean_line(line: m.ChatLine) -> m.ChatLine:
    return m.ChatLine(shown_name(line.name), one_line(line.text, m.CHAT_LENGTH), line.watcher)


def _check_events(update: m.Events, client: RoomClient) -> None:
    status, session = client.status, client.session
    if update.start == 0:
        view = checked_opening(update.viewer, update.events)
    elif session and (held := session.views.get(update.viewer)) and update.start == len(held.events):
        view = checked_events(held, update.events)
    else:
        raise Violation("events are missing")
    if not status or (update.game, view.board.setup.players) != (status.game, len(status.players)):
        raise Violation("the events are of another game")
    due = status.viewers[len(client.early_events) :][:1]
    if due not in ((), (update.viewer,)) or any(not _are_twins(update, each) for each in client.early_events):
        raise Violation("the events of this computer's seats differ")


def _are_twins(one: m.Events, other: m.Events) -> bool:
    public = [[seen_by(Onlooker.ROOM, event) for event in each.events] for each in (one, other)]
    return one.start == other.start and public[0] == public[1]


def checked_opening(viewer: Viewer, events: Sequence[Event]) -> View:
    dealt = events[0] if events else None
    if not isinstance(dealt, Dealt) or viewer not in (*dealt.setup.seats, Onlooker.WATCHER):
        raise Violation("the game has no deal, or no such seat")
    size = dealt.setup.hand_size
    ids = [[card.id for card in hand] for hand in dealt.hands]
    if ids != [list(range(seat * size, (seat + 1) * size)) for seat in dealt.setup.seats]:
        raise Violation("the hands are misdealt")
    view = View.fold(viewer, [dealt])
    if not all(_is_shown_rightly(view, seat, card) for seat, hand in enumerate(dealt.hands) for card in hand):
        raise Violation("a dealt card is wrong")
    return checked_events(view, events[1:])


def checked_events(view: View, events: Sequence[Event]) -> View:
    for event in events:
        if not _can_follow(view, event):
            raise Violation("an event breaks the rules")
        view = view.after(event)
    if view.board.ending:
        _check_the_whole(view)
    return view


def _can_follow(view: View, event: Event) -> bool:
    board = view.board
    if board.ending or isinstance(event, Revealed | Dealt):
        return isinstance(event, Revealed) and _can_be_revealed(view, event)
    if isinstance(event, Stopped):
        return True
    if event.seat != board.current:
        return False
    return _can_be_hinted(view, event) if isinstance(event, Hinted) else _can_leave_the_hand(view, event)


def _can_be_revealed(view: View, revealed: Revealed) -> bool:
    is_due = view.board.ending is not None and not isinstance(view.events[-1], Revealed)
    return is_due and sorted(revealed.deck) == sorted(view.board.mode.faces)


def _can_be_hinted(view: View, hint: Hinted) -> bool:
    board = view.board
    if not board.hints or hint.to == hint.seat or hint.to not in board.setup.seats:
        return False
    hand, touches = view.hands[hint.to], board.mode.touches
    return (
        hint.about in (*board.mode.colours, *RANKS)
        and 0 < len(hint.touched) == len(set(hint.touched) & {card.id for card in hand})
        and all(
            any(touches(hint.about, face) == (card.id in hint.touched) for face in _possible(card))
            for card in hand
        )
    )


def _can_leave_the_hand(view: View, turn: Played | Discarded) -> bool:
    board, face, drawn = view.board, turn.face, turn.drawn
    card = next((card for card in view.hands[turn.seat] if card.id == turn.card), None)
    if (
        card is None
        or face not in _possible(card)
        or board.copies_left(face) <= (face.rank <= board.top(face.suit))
    ):
        return False
    if isinstance(turn, Played) and turn.fits != board.fits(face):
        return False
    if drawn is None:
        return not board.deck_size
    is_next = board.deck_size > 0 and drawn.id == len(board.mode.faces) - board.deck_size
    return is_next and _is_shown_rightly(view, turn.seat, drawn)


def _possible(card: Card) -> Collection[Face]:
    return (card.face,) if card.face else card.told.candidates


def _is_shown_rightly(view: View, holder: int, card: Drawn) -> bool:
    return card.face is None if holder == view.viewer else card.face in view.board.mode.faces


def _check_the_whole(view: View) -> None:
    try:
        sound = whole_game(view).events_for(view.viewer) == view.events
    except ValueError:
        sound = False
    if not sound:
        raise Violation("the deck does not match the game")
