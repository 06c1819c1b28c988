"""The title screen."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from functools import partial

from fivecrowns.bots.characters import character
from fivecrowns.commands import Command
from fivecrowns.game.players import Level
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.screens.home import title_art
from fivecrowns.ui.screens.home.latest_game import continue_button, unfinished
from fivecrowns.ui.screens.home.opening import destinations
from fivecrowns.ui.toolkit.scrolling import ScrollingScene
from fivecrowns.words import common, lessons
from fivecrowns.words.challenges.hub import CHALLENGES
from fivecrowns.words.home import setup
from fivecrowns.words.home import title as words
from fivecrowns.words.home.menus import SETTINGS
from fivecrowns.words.match.rule_book import RULES
from fivecrowns.words.solitaire.table import SOLITAIRE
from fivecrowns.words.text import NOTHING, Text

_Do = Enum("_Do", "SAVED_GAMES COMPUTER TOGETHER CHALLENGES SOLITAIRE LEARN RECORD QUIT UNREADABLE")
_LARGE_NAME = replace(ui.NAME, size=ui.FIGURE.size)


class Title(ScrollingScene):
    quiet = True
    _grading = True

    def __init__(self, app: ui.Host) -> None:
        super().__init__(app)
        self._go = partial(destinations, app)

    def follow(self) -> None:
        store = self.app.store
        self._grading = True
        self._latest = next(iter(unfinished(store).items()), None)
        self._unreadable = store.unreadable()
        self._lesson = self.app.settings.lesson % lessons.HOW_MANY
        self._offers_lessons = self._lesson or not (self.app.settings.lessons_offered or store.people.all())

    def build(self) -> Iterator[ui.Widget]:
        ways_in = ui.column(self._continue(), *self._games())
        self._menu = ui.column(ways_in, self._small_things(), self._notice(), gap=ui.Gap.WIDE)
        return self.placed()

    def placed(self) -> Iterator[ui.Widget]:
        poster, menu = title_art.places(self.app.canvas)
        yield ui.Drawing(poster, title_art.draw_poster, common.FIVE_CROWNS())
        yield from self.scroll.place(self._menu, self.metrics, menu)

    def update(self, seconds: float) -> bool:
        """Grades finished games while the screen is idle, and stops reading the disk once all are done."""
        if self._grading:
            self._grading = self.app.progress.catch_up() or bool(self.app.progress.ungraded)
        return bool(self._grading and self.app.progress.tracker.unread)  # Busy frames read the record sooner.

    def draw_backdrop(self, canvas: Canvas) -> None:
        title_art.draw_backdrop(canvas)

    def interrupt(self) -> None:
        super().interrupt()
        self.focus = None  # Enter then continues the latest game when the player comes back.

    def escape(self) -> None:
        """Does nothing, because there is no screen to go back to."""

    def _continue(self) -> ui.Node | None:
        if not self._latest:
            return None
        others = Command(_Do.SAVED_GAMES, words.SAVED_GAMES(), lambda: self._go().saved_games())
        key, game = self._latest
        latest = continue_button(self.app.store, game, lambda: self._go().resume_game(key))
        chest = ui.art(ui.Icon.CHEST, ui.Size.TINY), ui.text(others.label, ui.NOTE)
        return ui.row(latest, ui.snug(ui.tile(others, ui.column(*chest, gap=ui.Gap.NONE))), gap=ui.Gap.TIGHT)

    def _games(self) -> Iterator[ui.Node]:
        go, opponent = self._go, partial(portrait_of, character(Level.CASUAL, ()))
        alone = Command(_Do.COMPUTER, setup.PLAY_THE_COMPUTER(), lambda: go().play_the_computer())
        together = Command(_Do.TOGETHER, setup.PLAY_TOGETHER(), lambda: go().play_together())
        challenges = Command(_Do.CHALLENGES, CHALLENGES(), lambda: go().challenges())
        solitaire = Command(_Do.SOLITAIRE, SOLITAIRE(), lambda: go().solitaire())
        yield _way_in(alone, opponent, NOTHING, primary=not self._latest)
        yield _way_in(together, ui.Icon.PEOPLE, words.WAYS_TOGETHER())
        yield ui.row(ui.picture_button(challenges, ui.Icon.FLAG), ui.picture_button(solitaire, ui.Icon.CARDS))
        if self._offers_lessons:
            place = lessons.WHICH(number=self._lesson + 1, total=lessons.HOW_MANY)
            yield ui.picture_button(self._learn(), ui.Icon.LAMP, place if self._lesson else lessons.OFFER())

    def _learn(self) -> Command:
        return Command(_Do.LEARN, lessons.LEARN(), lambda: self._go().lessons())

    def _small_things(self) -> ui.Node:
        def open_(id_: ui.Everywhere) -> None:
            self.app.everywhere()[id_].run()  # Asking for these any sooner would import their screens.

        commands = (
            *([] if self._offers_lessons else [self._learn()]),
            Command(ui.Everywhere.RULES, RULES(), partial(open_, ui.Everywhere.RULES)),
            Command(_Do.RECORD, words.FAMILY_RECORD(), lambda: self._go().family_record()),
            Command(ui.Everywhere.SETTINGS, SETTINGS(), partial(open_, ui.Everywhere.SETTINGS)),
            Command(_Do.QUIT, words.QUIT(), self.app.quit),
        )
        return ui.flow((ui.button(each, style=ui.NOTE) for each in commands), ui.Gap.TIGHT)

    def _notice(self) -> ui.Node | None:
        if not (paths := self._unreadable):
            return None
        has_folders = any(path.suffix != ".json" for path in paths)
        text = words.SOME_FILES_UNREAD() if has_folders else words.FILES_UNREAD(len(paths))
        return ui.button(Command(_Do.UNREADABLE, text, lambda: self._go().unreadable_files()), style=ui.NOTE)


def _way_in(command: Command, picture: ui.Art, note: Text, *, primary: bool = False) -> ui.Node:
    face = ui.line(ui.art(picture, ui.Size.MEDIUM), ui.with_note(command.label, note, _LARGE_NAME))
    return ui.tile(command, face, primary=primary, reading=note)
