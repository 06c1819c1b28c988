"""The page of a person's puzzles: their level, what the coach has noticed, and the buttons to start."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from fivecrowns.bots.characters import character
from fivecrowns.coach.mistake_kinds import commonest
from fivecrowns.coach.puzzle_search import LEVELS, Topic
from fivecrowns.coach.puzzles import Ask
from fivecrowns.commands import Command, Item
from fivecrowns.core.cards import Card, parse_cards
from fivecrowns.game.players import Level, Player
from fivecrowns.play.challenges.puzzle_chooser import PuzzleChooser, mistakes_in, recent_games
from fivecrowns.play.challenges.puzzles import STEPS, STEPS_WHEN_CHOSEN, solved, standing
from fivecrowns.preferences import Viewer
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.ui.cards.players import portrait
from fivecrowns.ui.screens.puzzles.table import PuzzleTable
from fivecrowns.words.challenges import puzzles as words
from fivecrowns.words.text import Text

_Do = Enum("_Do", "START LEVEL")
_EXAMPLES: dict[Ask, Sequence[Card | None]] = {
    Ask.DISCARD: parse_cards("7H 8H 8T KS"),
    Ask.PILE: (None, Card("QD")),
    Ask.GO_OUT: parse_cards("9C JK JC 5D"),
}


def example(ask: Ask, size: ui.Size) -> ui.Node:
    return card_row(_EXAMPLES[ask], size=size, spoken=False)


class PuzzlesPage(ui.Page):
    def __init__(self, app: ui.Host, player: Player) -> None:
        super().__init__(app)
        assert player.person
        self._player, self._person = player, player.person
        self._choosers: dict[Topic, PuzzleChooser] = {}
        self._awaited: PuzzleChooser | None = None  # The page is waiting for this chooser's first puzzle.
        self._attempts, self._chosen_level = -1, 0
        app.progress.catch_up()

    def viewers(self) -> Sequence[Viewer]:
        return [self._player]

    def follow(self) -> None:
        store = self.app.store
        self._standing, self._solved = standing(store, self._person), solved(store, self._person)
        self._games = recent_games(self.app.progress, self._person)
        self._looking = self.app.progress.tracker.unread or not all(game.marks for game in self._games)
        self._habit = None if self._looking else commonest(each.claim for each in mistakes_in(self._games))
        if self._attempts != (attempts := len(store.attempts.of(self._person))):
            self._attempts, self._choosers = attempts, {}  # The puzzles they had found may now be solved.
            self._chosen_level = 0

    def update(self, seconds: float) -> bool:
        if not self._awaited:
            self._chooser(None).look_ahead()
            if self.app.progress.catch_up():
                self.app.refresh()
        elif posed := self._awaited.pose():
            chooser, self._awaited = self._awaited, None
            self.app.open(PuzzleTable(self.app, chooser, posed))
        return False

    def title(self) -> Text:
        return words.PUZZLES()

    def body(self) -> ui.Node:
        kinds = (
            ui.picture_tile(self._start(words.NAMES[ask](), ask), example(ask, ui.Size.HUGE)) for ask in Ask
        )
        return ui.column(self._how_far(), ui.row(*map(ui.stretched, kinds)), self._coach())

    def buttons(self) -> Sequence[Command]:
        return ui.back(self.close), self._start(words.START(), None)

    def _how_far(self) -> ui.Node:
        level, steps = (self._chosen_level, STEPS_WHEN_CHOSEN) if self._chosen_level else self._standing
        levels = ui.choices(
            _Do.LEVEL, {each: words.LEVEL(level=each) for each in LEVELS}, level, self._choose
        )
        bar = ui.progress_bar(1 if level == LEVELS[-1] else steps / STEPS)
        own = ui.line(portrait(self._player, ui.Size.MEDIUM), ui.column(levels, bar), gap=ui.Gap.WIDE)
        count = ui.snug(ui.figure(self._solved, words.SOLVED(), ui.HEADING))
        return ui.panel(ui.row(own, count, gap=ui.Gap.WIDE))

    def _coach(self) -> ui.Node:
        face = portrait(character(Level.EXPERT, ()), ui.Size.MEDIUM)
        practice = ui.snug(ui.button(self._start(words.PRACTICE(), self._habit[0]))) if self._habit else None
        return ui.row(ui.line(face, ui.paper(ui.text(self._noticed()))), practice)

    def _noticed(self) -> Text:
        if self._habit:
            return words.commonest(*self._habit)
        return (words.STILL_LOOKING if self._looking else words.NO_HABIT if self._games else words.NO_GAMES)()

    def _start(self, label: Text, topic: Topic) -> Command:
        waiting = self._awaited and self._awaited.topic is topic
        return Command(
            Item(_Do.START, topic), words.FINDING() if waiting else label, partial(self._await, topic)
        )

    def _choose(self, level: int) -> None:
        self._chosen_level = 0 if level == self._standing.level else level
        self._choosers, self._awaited = {}, None

    def _await(self, topic: Topic) -> None:
        self._awaited = self._chooser(topic)

    def _chooser(self, topic: Topic) -> PuzzleChooser:
        if topic not in self._choosers:
            app = self.app
            self._choosers[topic] = PuzzleChooser(
                app.store, app.worker, app.progress, self._player, topic, self._chosen_level
            )
        return self._choosers[topic]
