"""What is said about joining, hosting and being dropped."""

from fireworks import __version__
from fireworks.net.protocol import PROTOCOL
from fireworks.net.protocol.addresses import Address
from fireworks.net.protocol.invite import Unreadable
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import MOST_RELAYS, PUBLIC_RELAYS, NotARelay, Relay
from fireworks.net.server.reachability import Outlook
from fireworks.net.transport.port_mapping import Obstacle
from fireworks.net.transport.relay import RelayState
from fireworks.net.transport.tls import NoKeyFile
from fireworks.room.updates import ChatLine, DisconnectReason, Farewell, Knock
from fireworks.text.names import bidi_isolated
from fireworks.text.translation import tr

PUBLIC_TERMS = {  # of those who run the public relays
    "Least Authority": "https://github.com/LeastAuthority/destiny/blob/main/TERMS.md",
    "Magic Wormhole": "https://github.com/magic-wormhole/magic-wormhole/blob/master/docs/introduction.rst",
}


def farewell_sentence(farewell: Farewell) -> str:
    """What happened, and what to try."""
    if farewell.reason is DisconnectReason.VERSION:
        return tr(
            "The host has Fireworks {theirs} and you have {ours}, which can’t play together here. Whoever "
            "has the older one must update.",
            theirs=farewell.app or "?",
            ours=__version__,
        )
    return {
        DisconnectReason.NOBODY_THERE: tr(
            "Nothing answered at that address. Check that the host’s lobby is open and that their firewall "
            "lets Fireworks in. From another network, the host must let outside friends join."
        ),
        DisconnectReason.LOCAL_NETWORK_DENIED: tr(
            "macOS may be keeping Fireworks off your network. If it asks, choose Allow. Otherwise turn "
            "Fireworks on in System Settings › Privacy and Security › Local Network."
        ),
        DisconnectReason.NOT_FIREWORKS: tr(
            "Something answered there, but it is not Fireworks. Check the address and the port."
        ),
        DisconnectReason.NO_INTERNET: tr(
            "This computer seems to have no internet connection. Check its network."
        ),
        DisconnectReason.NO_RELAY: tr(
            "No relay can be reached. They may be down, or this network may block them. Try another network, "
            "or ask the host to use another relay."
        ),
        DisconnectReason.RELAYS_NOT_ALLOWED: relays_not_allowed_sentence(),
        DisconnectReason.NOBODY_HOSTING: tr(
            "Nobody is hosting that table now, or it is open only to the host’s own network."
        ),
        DisconnectReason.CODE_UNANSWERED: tr(
            "No table answers to that code. Check each character with the host. If it is right, their table "
            "is closed or has lost its relay for a moment."
        ),
        DisconnectReason.REVOKED: tr("The host has revoked that invite. Ask them for the new one."),
        DisconnectReason.WRONG_INVITE: tr(
            "That invite is not for the table that is open there now. Ask the host for a new one."
        ),
        DisconnectReason.INVITE_ONLY: tr("That table admits by invite only. Ask for its invite."),
        DisconnectReason.FULL: tr("The table is full. Ask the host to make room."),
        DisconnectReason.UNDER_WAY: tr(
            "A game is under way, with no seat to give. Try again when it ends, or join to watch."
        ),
        DisconnectReason.TURNED_AWAY: tr("The host did not let you in. Ask them for an invite."),
        DisconnectReason.NO_ANSWER: tr(
            "The host did not answer. Tell them that you are knocking, or ask for an invite."
        ),
        DisconnectReason.BUSY: tr("Too many people are knocking. Try again in a moment."),
        DisconnectReason.NO_WATCHERS: tr(
            "The host does not allow watchers. Ask them to, or join as a player."
        ),
        DisconnectReason.SEEN_TOO_MUCH: tr(
            "This computer has already watched this game or held another seat in it, so it would know too "
            "much. Wait for the next game."
        ),
        DisconnectReason.REMOVED: tr("The host removed you from the table."),
        DisconnectReason.SEAT_GIVEN_AWAY: tr("The host gave your seat to someone else while you were away."),
        DisconnectReason.JOINED_AGAIN: tr("Your place at this table has been opened in another window."),
        DisconnectReason.ANOTHER_TABLE: tr(
            "The host has opened a new table, which you can join like any other. If they continue an "
            "unfinished game, your seat in it is kept."
        ),
        DisconnectReason.CLOSED: tr("The host has left, and the table is closed."),
        DisconnectReason.PAUSED: tr(
            "The host has left. If they open this game again, you will be back in your seat."
        ),
        DisconnectReason.BROKEN_HOST: tr(
            "The host sent something that makes no sense, so you have left. Ask them to restart or update "
            "Fireworks."
        ),
        DisconnectReason.UNKNOWN: tr(
            "The host sent you away, for a reason that only a newer Fireworks knows. Update yours."
        ),
    }[farewell.reason]


def unreadable_sentence(why: Unreadable) -> str:
    return {
        Unreadable.EMPTY: tr("Paste an invite, or type a table code or the host’s address."),
        Unreadable.DAMAGED: tr("That invite is cut short or changed. Copy the whole of it again."),
        Unreadable.NEWER: tr("That invite is from a newer Fireworks. Update yours."),
        Unreadable.NEITHER: tr(
            "That is not an invite, a table code such as K7QD-2MXF, or an address such as 192.168.1.20."
        ),
    }[why]


def not_a_relay_sentence(fault: NotARelay) -> str:
    if not str(fault):
        return tr("There can be at most {count} relays.", count=MOST_RELAYS)
    return tr(
        "“{word}” is not a relay’s address, such as tcp://example.org:4001 or wss://example.org.", word=fault
    )


def relays_not_allowed_sentence() -> str:
    return tr("Fireworks is set to listen on this computer only, so it uses no relay on another.")


def public_relays_sentences() -> str:
    return tr(
        "Over the internet, free public servers may pass the game along. Least Authority and the Magic "
        "Wormhole project run them. They see the players’ internet addresses and when they send something, "
        "but never a card, a name or the chat."
    )


def guests_terms_sentences() -> str:
    return tr(
        "This table may be reached through relays: free public servers that Least Authority and the Magic "
        "Wormhole project run. They see your internet address and when you send something, but never a card, "
        "a name or the chat. If you join, their terms apply to you, and you won’t be asked again."
    )


def terms_line() -> str:
    """In English, for a command with no window."""
    return f"The public relays' terms apply: {' and '.join(PUBLIC_TERMS.values())}"


def invite_message(invite: str, download: str | None) -> str:
    """For a friend who has never heard of Fireworks."""
    where = tr("Get it at {address}", address=download) if download else tr("Ask me for the download.")
    lines = (
        tr("Come and play Hanabi, the cooperative card game, with me!"),
        f"1. {tr('Install Fireworks. It needs no account.')} {where}",
        f"2. {tr('Open it, and paste this whole message.')}",
    )
    return "\n".join([*lines, invite])


def outlook_sentence(outlook: Outlook) -> str:
    return {
        Outlook.TESTING: tr("Checking the connection…"),
        Outlook.OPEN: tr("Works from any network"),
        Outlook.PORT_ONLY: tr("Friends outside may get in by the invite, but not by a code."),
        Outlook.OFFLINE: tr("Friends outside can’t reach you now."),
        Outlook.CLOSED: tr("Friends outside can’t reach you now."),
    }[outlook]


def outlook_advice(outlook: Outlook, options: NetworkOptions) -> str:
    if outlook is Outlook.CLOSED and options.relay_only:
        return tr("Check that the relay is running, or host again with another.")
    if outlook is Outlook.CLOSED and not options.relays:
        return tr("No relay is in use. Use one, or forward a port and type your public address here.")
    return {
        Outlook.PORT_ONLY: tr("Copy the invite again, so that it has your public address."),
        Outlook.OFFLINE: tr("This computer seems to have no internet connection. Check its network."),
        Outlook.CLOSED: tr(
            "Try another network, name another relay in Preferences, or forward a port and type your public "
            "address here."
        ),
    }.get(outlook, "")


def relay_line(relay: Relay, state: RelayState) -> str:
    name = _relay_name(relay)
    return {
        RelayState.TESTING: tr("Relay {name}: testing…", name=name),
        RelayState.WORKING: tr("Relay {name}: works.", name=name),
        RelayState.FAILING: tr("Relay {name}: does not answer.", name=name),
        RelayState.NO_INTERNET: tr("Relay {name}: no internet.", name=name),
        RelayState.NOT_ALLOWED: tr("Relay {name}: not allowed.", name=name),
    }[state]


def way_name(way: Address | Relay) -> str:
    return str(way) if isinstance(way, Address) else tr("the relay {name}", name=_relay_name(way))


def _relay_name(relay: Relay) -> str:
    return relay.address.host if relay in PUBLIC_RELAYS else str(relay.address)


def mapping_sentence(outcome: Address | Obstacle | None) -> str:
    if outcome is None:
        return tr("Asking your router for a port…")
    if isinstance(outcome, Address):
        return tr("Your router has opened {address}.", address=outcome)
    return {
        Obstacle.NO_ROUTER: tr("No router answered by UPnP."),
        Obstacle.REFUSED: tr("Your router refused to open a port."),
        Obstacle.CARRIER_NAT: tr(
            "Your provider shares one public address among its customers (carrier NAT)."
        ),
        Obstacle.NOT_INSTALLED: tr(
            "This copy of Fireworks has no UPnP, so it can’t ask your router for a port."
        ),
        Obstacle.SWITCHED_OFF: tr("Fireworks is set to listen on this computer only."),
    }[outcome]


def cannot_host_sentence(error: OSError | NoKeyFile) -> str:
    if isinstance(error, NoKeyFile):
        return tr("Hosting needs a small temporary file, which can’t be written: {reason}.", reason=error)
    reason = (error.strerror or str(error)).partition(" (")[0]
    return tr("Can’t listen on {place}: {reason}.", place=error.filename, reason=reason)


def rewound_sentence(turn: int) -> str:
    return tr(
        "The last moves were not saved, so the game has gone back to turn {turn}. Some of you may have seen "
        "cards that are back in your hands.",
        turn=turn + 1,
    )


def knock_sentence(knock: Knock) -> str:
    name = bidi_isolated(knock.name)
    if knock.watch:
        return tr("{name} knocks, and asks to watch.", name=name)
    if knock.invited:
        return tr("{name} has the invite, and asks for a seat.", name=name)
    return tr("{name} knocks, and asks for a seat.", name=name)


def chat_line_text(line: ChatLine) -> str:
    if line.watcher:
        return tr("{name} (watching): {text}", name=bidi_isolated(line.name), text=line.text)
    return tr("{name}: {text}", name=bidi_isolated(line.name), text=line.text)


def protocol_name() -> str:
    """In English, for a bug report."""
    return f"protocol {PROTOCOL}"


def versions_line(host_version: str) -> str:
    return tr("Your Fireworks: {ours} · the host’s: {theirs}", ours=__version__, theirs=host_version)
