"""Whether friends on other networks may reach a hosted room, whether they can, and through which relays."""

from fireworks.model.saved_games import Trouble
from fireworks.net.protocol.addresses import parse_address
from fireworks.net.protocol.relays import PUBLIC_RELAYS, NotARelay, Relay, parse_relays
from fireworks.net.server.reachability import Outlook, Reachability
from fireworks.play.relay_choice import hosting_relays, needs_consent, preferred_relays
from fireworks.storage.settings import Settings
from fireworks.text.network import (
    mapping_sentence,
    not_a_relay_sentence,
    outlook_advice,
    outlook_sentence,
    relay_line,
)
from fireworks.text.translation import tr


class OutsideAccess:
    def __init__(self, reach: Reachability, settings: Settings) -> None:
        self._reach = reach
        self._settings = settings
        self._preferred = hosting_relays(settings)
        self._switched_off: tuple[Relay, ...] = ()  # they may have come from the command line

    @property
    def is_on(self) -> bool:
        return self._reach.options.outsiders or bool(self._reach.relays)

    @property
    def can_be_changed(self) -> bool:
        return not self._reach.options.relay_only

    @property
    def is_troubled(self) -> bool:
        return self.is_on and self._reach.outlook not in (Outlook.TESTING, Outlook.OPEN)

    @property
    def is_closed(self) -> bool:
        """Only a public address could help."""
        return self._reach.outlook is Outlook.CLOSED

    @property
    def has_lost_its_relays(self) -> bool:
        return bool(self._reach.relays) and self._reach.outlook in (Outlook.CLOSED, Outlook.OFFLINE)

    @property
    def could_use_public_relays(self) -> bool:
        unused = set(preferred_relays(self._settings)) & set(PUBLIC_RELAYS) - set(self._reach.options.relays)
        return bool(unused) and self.is_troubled and self.can_be_changed

    @property
    def public_address(self) -> str:
        return str(self._reach.options.public_address or "")

    def summary(self) -> str:
        return outlook_sentence(self._reach.outlook) if self.is_on else tr("Works on this network only")

    def details(self) -> str:
        reach = self._reach
        lines = [relay_line(each.relay, each.state) for each in reach.relays]
        if reach.mapping and (reach.outside_addresses or self.is_troubled):
            lines.append(mapping_sentence(reach.mapping.outcome))
        return "\n".join([*lines, outlook_advice(reach.outlook, reach.options)]).strip()

    def set_public_address(self, text: str) -> bool:
        """False if the text is neither empty nor an address."""
        address = parse_address(text, self._reach.options.port)
        self._reach.set_public_address(address)
        return address is not None or not text.strip()

    def switch_off(self) -> None:
        self._switched_off = self._reach.options.relays
        self._reach.let_outsiders_in(False)

    def switch_back_on(self) -> bool:
        """With relays that only a command had named. False if there were none, and nothing is done."""
        if set(self._switched_off) <= {*PUBLIC_RELAYS, *preferred_relays(self._settings)}:
            return False
        self._reach.let_outsiders_in(True, self._switched_off)
        return True

    def switch_on(self) -> None:
        """With the relays that the preferences allow."""
        self._reach.let_outsiders_in(True, hosting_relays(self._settings))

    def follow_preferences(self) -> None:
        """A room for friends anywhere moves to other relays as soon as the host prefers them."""
        relays = hosting_relays(self._settings)
        if relays != self._preferred and self._reach.options.outsiders and self.can_be_changed:
            self.switch_on()
        self._preferred = relays


def must_ask_about_relays(settings: Settings) -> bool:
    return needs_consent(settings)


def relays_setting(typed: str) -> str:
    """The setting for the relays that a player has typed. Raises Trouble."""
    words = typed.replace(",", " ").split()
    try:
        parse_relays(words)
    except NotARelay as fault:
        raise Trouble(not_a_relay_sentence(fault)) from None
    return " ".join(words)
