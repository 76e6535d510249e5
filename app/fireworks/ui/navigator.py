"""The one module that knows every screen. Screens see it as `screen.Navigator`."""

from fireworks.games.deal import Deal
from fireworks.games.record import Record, SavedGame
from fireworks.model.room import RoomModel
from fireworks.net.protocol.relays import Relay
from fireworks.net.server.reachability import NetworkOptions
from fireworks.play.lesson_plans import LessonName
from fireworks.play.local import LocalGame
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.ui.room.hosting import ask_and_open_lobby, open_lobby, recover, reopen
from fireworks.ui.room.join import JoinScreen
from fireworks.ui.room.navigator import RoomNavigator
from fireworks.ui.screen import AppContext
from fireworks.ui.screens.bots_dialog import BotsDialog
from fireworks.ui.screens.help import AboutDialog, HelpDialog
from fireworks.ui.screens.history import HistoryScreen
from fireworks.ui.screens.home import HomeScreen
from fireworks.ui.screens.new_game import NewGameScreen
from fireworks.ui.screens.preferences import PreferencesDialog
from fireworks.ui.table.lesson import LessonTable
from fireworks.ui.table.replay import ReplayTable


class ScreenNavigator:
    def __init__(self, context: AppContext) -> None:
        self._context = context

    def home(self) -> None:
        self._context.go(HomeScreen(self._context))

    def new_game(self) -> None:
        self._context.go(NewGameScreen(self._context))

    def local_game(self, record: Record, save_slot: SaveSlot | None = None) -> None:
        save_slot = save_slot or SaveSlot(self._context.library, SaveKind.LOCAL)
        game = LocalGame(record, save_slot, self._context.settings.bot_pace)
        RoomNavigator(self._context, RoomModel(game, save_slot))

    def play_with_bots(self) -> None:
        BotsDialog(self._context.current, self._context.settings, self.local_game)

    def lesson(self, name: LessonName = "first") -> None:
        self._context.go(LessonTable(self._context, name))

    def host(self) -> None:
        ask_and_open_lobby(self._context)

    def lobby(self, name: str, network: NetworkOptions, deal: Deal | None = None) -> None:
        open_lobby(self._context, name, deal, network)

    def host_again(self, save_slot: SaveSlot) -> None:
        reopen(self._context, save_slot)

    def recover_table(self, asked: NetworkOptions) -> bool:
        return recover(self._context, asked)

    def join(
        self, invite: str = "", name: str = "", relays: tuple[Relay, ...] = (), *, at_once: bool = False
    ) -> None:
        self._context.go(screen := JoinScreen(self._context, invite, name, relays))
        if at_once:
            screen.join()

    def join_again(self, save_slot: SaveSlot) -> None:
        screen = JoinScreen(self._context)
        screen.return_with(save_slot)
        self._context.go(screen)

    def history(self) -> None:
        self._context.go(HistoryScreen(self._context))

    def replay(self, record: SavedGame, *, review: bool = False, turn: int = 0) -> None:
        self._context.go(table := ReplayTable(self._context, record))
        table.model.look_at(turn)
        if review:
            table.model.show_review(0)

    def how_to_play(self) -> None:
        HelpDialog(self._context.current.window())

    def preferences(self) -> None:
        PreferencesDialog(
            self._context.current.window(), self._context.settings, self._context.apply_preferences
        )

    def about(self) -> None:
        AboutDialog(self._context.current.window())
