"""Every language has every text, and room for it in the smallest window."""

import re
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAction

import translating
from fireworks.bots import Conventions, Level
from fireworks.engine import TABLETOP, Mode, Suit
from fireworks.games.options import GameOptions
from fireworks.model.launch_requests import HostGame
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import PUBLIC_RELAYS
from fireworks.play.known_rooms import KnownRooms
from fireworks.text.translation import tr
from fireworks.ui import appearance
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.theme import SMALLEST_WINDOW
from staging.games import largest, layered_finesse, played
from tests.ui.hands_on import clipped, dialog, lift, on, press, settle, sit, words
from tests.ui.reviewed import REVIEWED, usual_review
from translating import FOLDER, TRANSLATED

each_language = pytest.mark.parametrize("language", TRANSLATED)


@pytest.fixture(scope="module")
def texts():
    return translating.sources()


@pytest.fixture(scope="module")
def games():
    """The largest table, and the same table once its game is over."""
    game = over = largest().game
    while not over.board.ending:
        over = over.after(over.legal_moves()[-1])
    return game, over


@pytest.fixture
def translated(window, language):
    window.settings.language = language
    window.apply_preferences()
    yield window
    window.settings.language = "en"
    appearance.install_language("en")


def marks(text):
    fields = {field for _, field, _, _ in Formatter().parse(text) if field is not None}
    return fields, sorted(re.findall(r"\*+|[`&]", text))


def test_every_language_on_offer_has_a_catalogue():
    assert set(appearance.LANGUAGES) == {"en", *TRANSLATED}


def test_text_that_is_not_a_literal_is_refused(tmp_path):
    (tmp_path / "words.py").write_text('tr("fine")\ncounted(2, "one", f"{many}")')
    with pytest.raises(translating.NotLiteralError, match=r"words\.py:2"):
        translating.sources(tmp_path)


def test_an_update_keeps_what_is_used_and_drops_the_rest(tmp_path):
    catalogue = tmp_path / "de.ts"
    catalogue.write_bytes((FOLDER / "de.ts").read_bytes())
    translating.update(catalogue, ["Cancel", "Brand new"])
    assert translating.read(catalogue) == {"Cancel": "Abbrechen"}
    assert "Brand new" in catalogue.read_text("utf-8")


@each_language
def test_no_text_is_missing_or_left_over(language, texts):
    assert set(translating.read(FOLDER / f"{language}.ts")) == set(texts), "run scripts/translations.py"


@each_language
def test_fields_and_marks_are_kept(language):
    catalogue = translating.read(FOLDER / f"{language}.ts")
    assert not [text for source, text in catalogue.items() if marks(source) != marks(text)]


@each_language
def test_the_compiled_file_is_up_to_date(qapp, language):
    catalogue, compiled = translating.read(FOLDER / f"{language}.ts"), QTranslator()
    assert compiled.load(str(FOLDER / f"{language}.qm"))
    found = {source: compiled.translate("Fireworks", source) for source in catalogue}
    assert found == catalogue, "run scripts/translations.py"


def tour(window, game, over):
    """Goes from screen to screen, and yields a name and the window to look at."""
    yield "home", window
    window.navigator.preferences()
    press(window, tr("Single aids"))
    yield "preferences", dialog(window)
    dialog(window).reject()
    window.navigator.new_game()
    yield "pass and play", window
    for _ in range(4):
        press(window, f"+ {tr('A bot')}")
    yield "six seats", window
    press(window, tr("More decks…"))
    yield "ladder", dialog(window)
    dialog(window).pages.setCurrentIndex(1)
    yield "builder", dialog(window)
    dialog(window).reject()
    window.navigator.play_with_bots()
    yield "bots", window
    press(window, tr("Today’s deal"))
    yield "today's deal", window
    window.navigator.host()
    yield "who is coming", dialog(window)
    dialog(window).reject()
    KnownRooms(window.settings).remember(Invite((), bytes(16), bytes(10), PUBLIC_RELAYS), "Bob")
    window.navigator.join()
    yield "join", window
    window.current.invite.setText("K7QD-2MXF")
    window.current.join()
    yield "relays' terms", dialog(window)
    dialog(window).reject()
    window.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", 0)))
    on(window, LobbyScreen)
    window.current.set_up.configure(GameOptions(rules=TABLETOP, conventions=Conventions.ALL), "1")
    yield "lobby", window
    press(window, tr("Change…"))
    for page in range(dialog(window).pages.count()):
        dialog(window).pages.setCurrentIndex(page)
        yield f"options {page}", dialog(window)
    dialog(window).reject()
    press(window, tr("Connection…"))
    yield "connection", dialog(window)
    dialog(window).reject()
    window.current.room.add_bot(Level.STEADY)
    window.current.room.deal()
    on(window, NetworkTable)
    yield "hosted table", window
    press(window, tr("Players"))
    yield "players", dialog(window)
    dialog(window).reject()
    window.navigator.lobby(
        HostGame("Ann", NetworkOptions("127.0.0.1", 0, outsiders=True, relays=PUBLIC_RELAYS))
    )
    yield "lobby that nobody outside can reach", window
    window.games.library.add(played(2, Mode.LIMITED_WILDCARDS, 200))
    window.navigator.history()
    yield "history", window
    table = sit(window, game)
    yield "covered", window
    lift(table)
    yield "lifted", window
    table.model.select(
        next(card for card, each in table.hands.cards.items() if Suit.RAINBOW in (each.state.face or ()))
    )
    yield "wildcard", window
    next(each for each in window.findChildren(QAction) if each.text() == tr("Keyboard shortcuts")).trigger()
    yield "shortcuts", dialog(window)
    dialog(window).reject()
    sit(window, over)
    yield "game over", window
    window.navigator.puzzles()
    yield "puzzles", window
    press(window, tr("Solve a puzzle"))
    yield "puzzle", window
    window.navigator.replay(REVIEWED, review=True)
    review = window.current.review
    review.reviewer.reviewed.emit(usual_review())
    yield "review", window
    review.try_again()
    yield "trying again", window
    review.show(len(review.slips))
    yield "summing up", window
    window.current.model.try_a_line()
    yield "line", window
    window.navigator.lessons()
    yield "lessons", dialog(window)
    dialog(window).reject()
    window.navigator.lesson()
    yield "lesson", window
    window.navigator.lesson("finesse")
    window.current.lesson.go_on()
    window.current.coach.ask.trigger()
    yield "coach in a lesson", window
    window.navigator.local_game(layered_finesse())
    lift(table := window.current)
    table.model.select(table.model.view.hands[1][0].id)
    yield "preview", window
    table.coach.ask.trigger()
    yield "coach", window
    window.navigator.replay(played(3, Mode.STANDARD, 200))
    window.current.model.go_to_the_first_disagreement()
    yield "beliefs", window


@each_language
@pytest.mark.parametrize("large_text", [False, True])
def test_nothing_is_clipped(translated, language, large_text, games):
    translated.settings.large_text = large_text
    translated.apply_preferences()
    assert translating.read(FOLDER / f"{language}.ts")["With bots"] in words(translated)
    faults = {}
    for name, top in tour(translated, *games):
        settle()
        too_big = [] if top.size().boundedTo(SMALLEST_WINDOW) == top.size() else [top.size()]
        if found := clipped(top) + too_big:
            faults[name] = found
    assert not faults
