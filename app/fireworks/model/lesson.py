"""A lesson for this player, with teammates who are named in their language."""

from fireworks.games.lesson_plans import PLANS, LessonName
from fireworks.play.lesson import Lesson
from fireworks.storage.settings import Settings
from fireworks.text.lessons import teammate_names
from fireworks.text.names import default_name


class LessonModel(Lesson):
    def __init__(self, name: LessonName, settings: Settings) -> None:
        super().__init__(PLANS[name], settings.own_name or default_name(0), teammate_names())
