"""Which relays the player's preferences choose, for hosting and for looking codes up."""

from fireworks.net.protocol.invite import Invite, read_invite
from fireworks.net.protocol.relays import PUBLIC_RELAYS, NotARelay, Relay, any_is_public, parse_relays
from fireworks.storage.settings import Settings


def preferred_relays(settings: Settings) -> tuple[Relay, ...]:
    """No relay at all if the setting is damaged, since its owner did not want the public ones."""
    try:
        return parse_relays(settings.relays.split() or ["public"])
    except NotARelay:
        return ()


def needs_consent(settings: Settings) -> bool:
    """Whether hosting would use a public relay, about which the host has not been asked yet."""
    return not settings.public_relays_answer and any_is_public(preferred_relays(settings))


def hosting_relays(settings: Settings, wanted: tuple[Relay, ...] | None = None) -> tuple[Relay, ...]:
    """The preferred ones, or those `wanted`, without public ones that the host has not agreed to."""
    agreed = settings.public_relays_answer == "yes"
    relays = preferred_relays(settings) if wanted is None else wanted
    return tuple(relay for relay in relays if agreed or relay not in PUBLIC_RELAYS)


def read_typed_invite(text: str, settings: Settings, relays: tuple[Relay, ...] = ()) -> Invite:
    """`relays` come from the command line. Without them, a code is looked up at the preferred ones.

    Raises BadInvite.
    """
    invite = read_invite(text)
    return invite.with_relays(relays or (preferred_relays(settings) if invite.code else ()))
