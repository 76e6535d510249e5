"""A name in Hebrew or Arabic must not reorder the words around it."""

from tests.ui.hands_on import cut_off, dealt, gathered, join, press, sees

NAME = "שרה"
ISOLATED = f"\u200e\u2068{NAME}\u2069"


def test_in_the_list_of_those_who_are_away(open_window, monkeypatch):
    host, guest = gathered(open_window, "Ann", NAME)
    cut_off(guest, monkeypatch)
    sees(host, f"Waiting for those who are away: {ISOLATED}.")


def test_in_the_offer_of_a_seat(open_window):
    host, guest = gathered(open_window, "Ann", NAME)
    dealt([host, guest])
    guest.navigator.home()
    join(latecomer := open_window(), host.current.room.invite, "Cleo")
    sees(latecomer, f"Ask for {ISOLATED}’s seat")
    sees(host, f"Give {ISOLATED}’s seat")


def test_in_the_list_of_known_tables(open_window):
    _, guest = gathered(open_window, NAME, "Bob")
    guest.navigator.home()
    press(guest, "Join")
    sees(guest, f"{ISOLATED}’s table")
