"""The player's settings, with those that only the screens read. Each is saved as soon as it is set."""

from fireworks.storage.settings import OptionsSetting, Setting, Settings

_MOST_PORTRAITS = 50


class Preferences(Settings):
    names = Setting("names", ["", ""])
    seat_bots = Setting("seat_bots", [""])
    bot_level = Setting("bot_level", "steady")
    bot_count = Setting("bot_count", 2)
    bot_names = Setting("bot_names", list[str]())
    bot_levels = Setting("bot_levels", list[str]())  # a bot that has none here has `bot_level`
    options_with_bots = OptionsSetting("_with_bots")
    last_way = Setting("last_way", "bots")
    finished_lessons = Setting("finished_lessons", list[str]())
    puzzle_set = Setting("puzzle_set", "")  # of conventions; empty follows the last game
    friends_anywhere = Setting("friends_anywhere", True)
    joins_by_public_relays = Setting("joins_by_public_relays", False)  # having seen their terms
    _portraits = Setting("faces", list[str]())  # each is a face, a space and a name; the latest first

    theme = Setting("theme", "")  # empty for the night sky, or high contrast if the system has that
    language = Setting("language", "")  # empty follows the system
    large_text = Setting("large_text", False)
    reduced_motion = Setting("reduced_motion", False)
    sound = Setting("sound", True)
    one_click_moves = Setting("one_click_moves", False)
    window_place = Setting("window_place", "")

    aid_warnings = Setting("aid_warnings", True)
    aid_counting = Setting("aid_counting", False)
    aid_marks = Setting("aid_marks", False)
    aid_chops = Setting("aid_chops", False)

    def finish_lesson(self, name: str) -> None:
        self.finished_lessons = sorted({name, *self.finished_lessons})

    def portrait_of(self, name: str) -> str:
        """Empty if nobody of this name has chosen one here."""
        chosen = (each.partition(" ") for each in self._portraits)
        return next((portrait for portrait, _, owner in chosen if owner == name), "")

    def remember_portrait(self, name: str, portrait: str) -> None:
        others = [each for each in self._portraits if each.partition(" ")[2] != name]
        self._portraits = [f"{portrait} {name}", *others][:_MOST_PORTRAITS]
