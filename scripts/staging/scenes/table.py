"""Scenes of the table at one computer."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QPropertyAnimation
from PySide6.QtGui import QImage

from fireworks.bots import Conventions, Level, Sharp
from fireworks.engine import Game, Hint, HouseRules, Mode, Play
from fireworks.games.lesson_steps import Do, Topic
from fireworks.games.record import Player, Record
from fireworks.model.aids import Aid
from fireworks.text.bots import BOT_NAMES
from fireworks.ui.table.lesson import LessonTable
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.theme import USUAL_WINDOW
from fireworks.ui.window import Window
from staging.games import LONG_NAMES, NAMES, largest, layered_finesse, played
from staging.scenes.stage import scene, seated, settled


@scene
async def table(window: Window) -> None:
    """The first late position of a good game in which the mover has just been given a hint."""
    for record in _late_in_a_good_game(Mode.RAINBOWS):
        last = record.game.turns[-1].move
        if isinstance(last, Hint) and last.seat == record.game.board.current:
            await seated(window, record)
            return


@scene
async def choosing_a_hint(window: Window) -> None:
    screen = await seated(window, played(3, Mode.WILDCARDS, 31, seed=3))
    screen.model.select(list(screen.hands.cards)[1])


@scene
async def turn(window: Window) -> None:
    """The first late position in which a bot in the mover's seat would play a hinted card that fits."""
    window.settings.bot_pace_ms = 60_000
    window.resize(USUAL_WINDOW)
    for record in _late_in_a_good_game(Mode.STANDARD):
        game, mover = record.game, record.game.board.current
        move = Sharp().decide(game.view(mover)).move
        if isinstance(move, Play) and game.after(move).board.score > game.board.score:
            bots = [Player(name, Level.SHARP) for name in BOT_NAMES[:2]]
            await seated(window, replace(record, players=(*bots[:mover], Player("Ann"), *bots[mover:])))
            return


def _late_in_a_good_game(mode: Mode) -> Iterator[Record]:
    game = Game.deal(3, mode=mode, seed=2)
    team = dict.fromkeys(range(3), Level.SHARP)
    bots = [Level.SHARP.bot(team, conventions=Conventions.BASIC) for _ in team]
    while not game.board.ending:
        game = game.after(bots[game.board.current].decide(game.view(game.board.current)).move)
        if game.board.score >= 16:
            yield Record(tuple(map(Player, NAMES[:3])), game)


async def frames_of_a_turn(window: Window) -> list[tuple[QImage, int]]:
    """The player picks the card and plays it. Each picture comes with its milliseconds."""
    table, step = window.current, 40
    assert isinstance(table, TableScreen)
    move, frames = Sharp().decide(table.model.view).move, [(window.grab().toImage(), 1200)]
    assert isinstance(move, Play)
    table.model.select(move.card)
    await settled()
    frames.append((window.grab().toImage(), 1200))
    window.theme = replace(window.theme, motion=True)
    table.model.submit(move)
    for slide in table.findChildren(QPropertyAnimation):
        slide.setCurrentTime(slide.duration())
    while table.animator.overlay.effects:
        table.animator.overlay.advance((len(frames) - 2) * step)
        frames.append((window.grab().toImage(), step))
    return [*frames, (window.grab().toImage(), 2000)]


@scene
async def curtain(window: Window) -> None:
    await seated(window, played(3, Mode.WILDCARDS, 26, seed=3), lifted=False)


@scene
async def two_players(window: Window) -> None:
    screen = await seated(window, played(2, Mode.STANDARD, 21))
    screen.model.select(screen.model.view.hand[1].id)


@scene
async def largest_table(window: Window) -> None:
    screen = await seated(window, largest())
    cards = [card for hand in screen.model.view.hands for card in hand if card.face]
    screen.model.select(max(cards, key=lambda card: card.face is not None and card.face.suit == "rainbow").id)


@scene
async def six_players(window: Window) -> None:
    record = played(6, Mode("Brown & Omni (6 Suits)"), 20, 2, LONG_NAMES, rules=HouseRules(extra_cards=1))
    screen = await seated(window, record)
    screen.model.select(max(screen.hands.cards, key=lambda card: len(screen.model.offers_at(card))))


@scene
async def expert(window: Window) -> None:
    """Every aid, with notes on the player's own cards."""
    for aid in Aid:
        setattr(window.settings, aid, True)
    screen = await seated(window, played(5, Mode.WILDCARDS, 22, seed=3))
    view = screen.model.view
    for card, note in zip(view.hand, ("cm", "r3", "f", "kt"), strict=True):
        screen.model.aids.notebook.write(view.seat, card.id, note)
    screen.model.select(None)


@scene
async def replay(window: Window) -> None:
    window.navigator.replay(played(3, Mode.STANDARD, 200))
    assert isinstance(window.current, TableScreen)
    window.current.model.look_at(30)


@scene
async def another_line(window: Window) -> None:
    await replay(window)
    assert isinstance(window.current, TableScreen)
    window.current.model.try_a_line()
    window.current.model.select(next(iter(window.current.hands.cards)))


@scene
async def lesson(window: Window) -> None:
    window.navigator.lesson()


@scene
async def finesse_lesson(window: Window) -> None:
    window.navigator.lesson("finesse")
    assert isinstance(window.current, LessonTable)
    window.current.lesson.go_on()


@scene
async def lesson_hint(window: Window) -> None:
    table = _lesson_until(window, Topic.HINT)
    await settled()
    assert isinstance(table.lesson.step, Do)
    table.model.select(table.lesson.step.card)


@scene
async def lesson_end(window: Window) -> None:
    _lesson_until(window, Topic.THE_END)


def _lesson_until(window: Window, topic: Topic) -> LessonTable:
    window.navigator.lesson()
    table = window.current
    assert isinstance(table, LessonTable)
    while (step := table.lesson.step).topic is not topic:
        table.model.submit(step.move) if isinstance(step, Do) else table.lesson.go_on()
    return table


@scene
async def question(window: Window) -> None:
    table = await seated(window, played(3, Mode.STANDARD, 24))
    table.ask_to_give_up()


@scene
async def coach(window: Window) -> None:
    table = await seated(window, layered_finesse())
    table.coach.ask.trigger()


@scene
async def dragging(window: Window) -> None:
    table = await seated(window, played(3, Mode.STANDARD, 24))
    card, widget = next(iter(table.hands.own.cards.items()))
    tokens = table.board.tokens
    table.dragging.drag(card, widget, tokens.mapToGlobal(tokens.rect().center()))


@scene
async def suggested_hint(window: Window) -> None:
    await _suggested(window, turns=3)


@scene
async def suggestion(window: Window) -> None:
    window.settings.aid_chops = True
    await _suggested(window, turns=24)


async def _suggested(window: Window, turns: int) -> None:
    table = await seated(window, played(3, Mode.STANDARD, turns))
    table.model.suggest()
    while not table.model.advice:
        await settled()
