"""The real table, with a panel that guides a newcomer through a fixed deal."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Hinted
from fireworks.games.lesson_plans import LessonName, lesson_after
from fireworks.games.lesson_steps import LEARNER, Do, Done, Read, Step, Topic
from fireworks.model.hint_history import turns_since_moved
from fireworks.model.lesson import LessonModel
from fireworks.text import lessons as words
from fireworks.text.translation import tr
from fireworks.ui.screen import AppContext
from fireworks.ui.table.finale import SkipButton
from fireworks.ui.table.lesson_guide import Guide
from fireworks.ui.table.lesson_pointer import LessonPointer
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.layouts import show_if

_GUIDE_LINES = 20


class LessonTable(TableScreen):
    shows_the_log = False
    side_share = 0.27

    def __init__(
        self,
        context: AppContext,
        lesson: LessonName,
        under_way: LessonModel | None = None,
        *,
        way_back: Callable[[], object] | None = None,
    ) -> None:
        """`way_back` leads to a table that waits for the learner. It is then the last step."""
        self._way_back = way_back
        self.lesson = under_way or LessonModel(lesson, context.settings)
        super().__init__(context, self.lesson.session)
        self._name = lesson
        self.open_again = lambda: context.go(LessonTable(context, lesson, self.lesson, way_back=way_back))
        self._step: Step | None = None
        self._picked: CardId | None = None
        self.guide = Guide(self._go_on, way_back or context.go_home)
        self.guide.skip.set_label(tr("Back to the table") if way_back else tr("Skip the lesson"))
        self.onward = self.guide.onward
        self.side.addWidget(self.guide)
        self.result_choices.hide()
        self.finale.hindsight.hide()
        self.leave_button.setVisible(way_back is None)
        self.pointer = LessonPointer(self, self._target)
        self.finale.ended.connect(self.onward.restart_delay)
        self.finale.ended.connect(self.onward.setFocus)
        self.model.changed.connect(self._guide)
        self.model.selection_changed.connect(self._guide)

    def enter(self) -> None:
        super().enter()
        self._guide()

    def preferences_changed(self) -> None:
        super().preferences_changed()
        self._guide()

    def keeps_the_side(self) -> bool:
        return True

    def side_within(self, room: QRect) -> QRect:
        """It keeps its place from step to step. Only words that need more room make it grow, upwards."""
        side = QRect(room)
        needed = self.side.totalHeightForWidth(room.width() - self.fontMetrics().height())  # by a scroll bar
        side.setHeight(min(room.height(), max(needed, _GUIDE_LINES * self.fontMetrics().height())))
        side.moveBottom(room.bottom())
        return side

    def _onward(self) -> tuple[str, Callable[[], object]]:
        """The main button's label, and what it does."""
        navigator = self.context.navigator
        match self.lesson.step:
            case Done() if self._way_back:
                return tr("Back to the table"), self._way_back
            case Done(Topic.GIVEN_UP):
                return tr("Start again"), lambda: navigator.lesson(self._name)
            case Done(topic) if topic is not Topic.THE_END and (following := lesson_after(self._name)):
                return tr("Next lesson"), lambda: navigator.lesson(following)
            case Done():
                return tr("Play with bots"), navigator.play_with_bots
            case _:
                return tr("Next"), self.lesson.go_on

    def _go_on(self) -> None:
        self.model.look_at(None)
        self.model.select(None)
        self._onward()[1]()

    def _guide(self) -> None:
        step = self.lesson.step
        self.guide.show_progress(*self.lesson.progress)
        self.onward.set_label(self._onward()[0])
        show_if(self.onward, not isinstance(step, Do))
        show_if(self.guide.skip, not isinstance(step, Done))
        self.model.taught = step.move if isinstance(step, Do) else None
        if step != self._step:
            self._step = step
            if isinstance(step, Done) and step.topic is not Topic.GIVEN_UP:
                self.context.settings.finish_lesson(self._name)
            self.onward.restart_delay()
            if isinstance(step, Do):
                self.hands.cards.get(step.card, self).setFocus()
            elif not isinstance(self.focusWidget(), SkipButton):
                self.onward.setFocus()
        if self.model.selected != self._picked:
            self._picked = self.model.selected
            if isinstance(step, Do) and (button := self._button_for(step)):
                button.setFocus()  # which previews the lesson's hint, and not the card's first
        self.guide.news.present(self._news())
        self.guide.say(*self._words())
        self.arrangement.refresh()
        self.pointer.is_only_to_look = isinstance(step, Read) and step.card is not None
        self.pointer.refresh()

    def _news(self) -> str:
        """What the teammates have just played or discarded. Their hints speak for themselves."""
        view = self.model.view
        turns = turns_since_moved(view, LEARNER) if self.model.is_live else ()
        return " ".join(self.model.narrator.sentence(turn) for turn in turns if not isinstance(turn, Hinted))

    def _words(self) -> tuple[str, str]:
        """What to know, and what to do."""
        step = self.lesson.step
        wrong_move = self.lesson.wrong_move
        if isinstance(step, Done):
            return words.last_words(self._name, step.topic), ""
        if isinstance(step, Read):
            return words.too_soon_sentence() if wrong_move else words.explanation(step.topic), ""
        if not self.model.is_live:
            return words.looking_back_sentence(), ""
        why = words.explanation(step.topic)
        if self.model.selected is None and wrong_move:
            why = words.wrong_move_sentence(wrong_move, step.move)
        elif self.model.selected is not None and not self._button_for(step):
            why = words.other_card_sentence()
        return why, words.instruction(step, self.session.view)

    def _button_for(self, step: Do) -> QWidget | None:
        return next((each for each in self.choices.buttons if each.offer.move == step.move), None)

    def _target(self) -> QWidget | None:
        step = self.lesson.step
        board = self.board
        if not self.model.is_live:
            return None
        if isinstance(step, Do):
            return self._button_for(step) or self.hands.cards.get(step.card)
        sights: dict[Topic, QWidget] = {
            Topic.WELCOME: board.stacks_panel,
            Topic.PLAYED: board.stacks_panel,
            Topic.MEANT: board.stacks_panel,
            Topic.HINTED: board.hints_corner,
            Topic.DISCARDED: board.discard_tray,
            Topic.BOMBED: board.bombs_corner,
            Topic.LAST_ROUND: board.deck,
        }
        if isinstance(step, Read) and step.card is not None:
            return self.hands.cards.get(step.card)
        return sights.get(step.topic, self.onward) if isinstance(step, Read) else None
