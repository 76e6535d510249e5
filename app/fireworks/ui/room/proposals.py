"""The notices of a proposal: to give up, to take a move back, or to move the table."""

from functools import partial

from fireworks.games.record import TakeBack
from fireworks.model.host import HostModel
from fireworks.model.room import RoomModel
from fireworks.room.commands.proposals import Consent, Vote
from fireworks.room.updates import HandOver, ProposalStatus
from fireworks.text.evening import what_is_undone
from fireworks.text.library import kept_in_history_sentence
from fireworks.text.names import bidi_isolated, listed
from fireworks.text.translation import counted, tr
from fireworks.ui.screen import Screen
from fireworks.ui.screens.who_is_coming import with_relays
from fireworks.ui.widgets.notices import Notice, Rank


def proposal_notice(screen: Screen, room: RoomModel) -> Notice | None:
    if not (proposal := room.status.proposal):
        return _giving_up(room)
    if isinstance(proposal.about, TakeBack):
        return _taking_back(room, proposal, proposal.about)
    return _moving(screen, room, proposal, proposal.about)


def hand_over_notice(screen: Screen, room: HostModel) -> Notice | None:
    """How a hand-over has ended, for the host who asked for it."""
    if failure := room.why_it_is_still_here():
        return Notice(failure, {tr("Close"): room.dismiss_hand_over})
    if not room.is_waiting_for_the_new_host:
        return None
    said = [moved_sentence(), tr("You need not wait.")]
    if room.client.session:
        said.append(kept_in_history_sentence())
    return Notice(" ".join(said), {tr("Home"): screen.context.go_home}, rank=Rank.CONNECTION)


def moved_sentence() -> str:
    return tr("The table is the new host’s now. Waiting for their Fireworks to say that it has opened…")


def _giving_up(room: RoomModel) -> Notice | None:
    session = room.client.session
    seated = [each for each in room.client.own_people if each.seat is not None]
    if not (session and seated and room.may(Vote)):
        return None
    if seated[0].gives_up:
        return Notice(
            tr("You have asked to give up. The others must agree."), {tr("Keep playing"): session.play_on}
        )
    if names := [person.name for person in room.status.people if person.gives_up]:
        text = counted(
            len(names), "{names} wants to give up.", "{names} want to give up.", names=listed(names)
        )
        answers = {tr("Give up too"): session.give_up, tr("Keep playing"): session.play_on}
        return Notice(text, answers, face=room.face_of(names[0]))
    return None


def _taking_back(room: RoomModel, proposal: ProposalStatus, asked: TakeBack) -> Notice:
    own = room.client.own_people
    no = partial(room.answer, proposal, False)
    face = room.face_of(asked.name)
    if (session := room.client.session) and any(person.id in proposal.waiting_for for person in own):
        text = tr("{name} asks to take a move back.", name=bidi_isolated(asked.name))
        details = what_is_undone(asked, session.view, session.players, room.own_seat)
        answers = {tr("Agree"): partial(room.answer, proposal, True), tr("Refuse"): no}
        return Notice(text, answers, proposal.id, face=face, details=details, suggests=True)
    names = listed([person.name for person in room.status.people if person.id in proposal.waiting_for])
    is_mine = any(person.name == asked.name for person in own)
    text = tr("A take-back waits for {names} to agree.", names=names)
    return Notice(text, {tr("Cancel"): no} if is_mine else {}, proposal.id, face=face)


def _moving(screen: Screen, room: RoomModel, proposal: ProposalStatus, to: HandOver) -> Notice | None:
    agree = partial(room.answer, proposal, True)
    no = partial(room.answer, proposal, False)
    name = bidi_isolated(room.status.name_of(to.to))
    if any(person.id in proposal.waiting_for for person in room.client.own_people):
        ask_first = partial(with_relays, screen, screen.context.settings, agree)
        text = tr(
            "The host is leaving, and asks you to host this table. The game will then run on your computer."
        )
        return Notice(
            text, {tr("Host it"): ask_first if to.public_relays else agree, tr("Refuse"): no}, proposal.id
        )
    cancel = {tr("Cancel"): no} if isinstance(room, HostModel) and room.may(Consent) else {}
    if room.status.is_moving:
        return Notice(tr("The table is moving to {name}’s computer…", name=name), cancel, proposal.id)
    return Notice(tr("{name} has been asked to host this table.", name=name), cancel, proposal.id)
