"""The table of an ordinary game, which opens each round's result and the winner screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace as changed
from enum import Enum

from msgspec.structs import replace

from fivecrowns.commands import Command, Id, Key
from fivecrowns.game.players import Player, Setup
from fivecrowns.play.match import prompts
from fivecrowns.play.match.flow import Flow, Stage
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.play.setup.lineup import remembered
from fivecrowns.preferences import DisplayPreferences, Viewer
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.screens.challenges.hub import after_a_challenge
from fivecrowns.ui.screens.challenges.page import GameOpeners
from fivecrowns.ui.screens.game.passing import PassingTable
from fivecrowns.ui.screens.menus.finishing import play_on
from fivecrowns.ui.screens.menus.pause import pause
from fivecrowns.ui.screens.phones.session import phone_table_of
from fivecrowns.ui.screens.phones.silence import SilentPhoneTimer
from fivecrowns.ui.screens.phones.using import resume_phones
from fivecrowns.ui.screens.results.play_again import play_again
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.screens.results.winner import GameWinner
from fivecrowns.ui.screens.review.review import ReviewPage
from fivecrowns.ui.screens.scores.score_sheet import scores_at_the_table
from fivecrowns.ui.table.side_panels import Comment, SidePanel
from fivecrowns.words.coach.review import REVIEW
from fivecrowns.words.common import DAILY_GAME, FIVE_CROWNS, GAME_HAS_MOVED
from fivecrowns.words.dates import day
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.devices.phones import WAKE_UP
from fivecrowns.words.home.setup import PLAYERS
from fivecrowns.words.home.title import MOVED
from fivecrowns.words.lists import commas
from fivecrowns.words.match import table as words
from fivecrowns.words.match.seat import UNDO, UNDO_FOR
from fivecrowns.words.text import Text

_Do = Enum("_Do", "HIDE REVIEW")
_BIG_SCREEN_DISPLAY = DisplayPreferences(text_size=150)


def start_game(app: ui.Host, setup: Setup) -> "TableScene":
    seated = replace(setup, players=remembered(setup.players, app.store, PEOPLE_PORTRAITS))
    table = TableScene(app, Flow.begin(seated, app.worker, app.store))
    if phones := phone_table_of(app):
        phones.sit(table.flow)
    app.go(table)
    return table


def resume_match(app: ui.Host, key: str) -> None:
    if flow := Flow.resume(key, app.worker, app.store):
        app.go(TableScene(app, flow))
        resume_phones(app, flow)
    elif not app.store.is_unreadable(key):
        app.go(ui.notice(app, GAME_HAS_MOVED(), MOVED()))
    else:
        app.go_home()  # The title screen reports unreadable files.


TABLES = GameOpeners(start_game, resume_match)


class TableScene(PassingTable):
    def __init__(self, app: ui.Host, flow: Flow) -> None:
        super().__init__(app, flow)
        self._silence = SilentPhoneTimer(app)
        self.explains_the_aim = False
        flow.start()

    def update(self, seconds: float) -> bool:
        self._open_stage_scene()
        if self is self.app.scene:
            self._silence.update(seconds)
        return self is self.app.scene and super().update(seconds)

    def viewers(self) -> Sequence[Viewer]:
        people = super().viewers()
        if not self.flow.hands.is_big_screen:
            return people
        comfort = replace(_BIG_SCREEN_DISPLAY, language=self.app.language_of(people))
        return [*people, Player(FIVE_CROWNS(), comfort=comfort)]

    def side_panels(self) -> Iterator[SidePanel]:
        table, layout, seat = self.match.table, self.cards.layout, self.seat
        if self.explains_the_aim and seat and not (seat.hint or table.laid or table.scores or layout.strip):
            left, right = map(layout.on_the_felt, layout.sides)
            yield Comment(left, words.WHAT_TO_COLLECT(), words.FIRST_MELDS())
            yield Comment(right, words.HOW_TO_WIN(), words.THE_AIM())
        yield from super().side_panels()

    def in_words(self) -> Iterator[Text]:
        if self.explains_the_aim:  # This person has not seen the set-up page.
            yield CAPTIONED(caption=PLAYERS(), cards=commas(self.match.names))
        yield from super().in_words()

    def headings(self) -> tuple[Text, list[Text]]:
        title, notes = super().headings()
        return title, [DAILY_GAME(), day(daily)] if (daily := self.match.daily) else notes

    def prompt(self) -> Text:
        if self._silence.seat is not None:
            return WAKE_UP(name=self.match.names[self._silence.seat])
        return prompts.for_big_screen(self.match) if self.flow.hands.is_big_screen else super().prompt()

    def seat_commands(self) -> Mapping[Id, Command]:
        back = self.flow.hands.take_back
        if back and self.awaited is not None:
            back = changed(back, button=None)  # The next person might press B by mistake.
        return {**super().seat_commands(), **({back.id: back} if back else {})}

    def menus(self) -> Sequence[Command]:
        return scores_at_the_table(self.app, self.match), ui.menu(self.escape)

    def tools(self, commands: Mapping[Id, Command]) -> list[Command]:
        hide = self._hide()
        return [commands[Play.HINT], *[hide] * hide.enabled]

    def undo(self, commands: Mapping[Id, Command]) -> Command:
        """A hand that is face down has no Undo of its own, but its discard can still be taken back."""
        undo = commands[Play.UNDO]
        return (
            undo
            if undo.enabled or Play.TAKE_BACK not in commands
            else changed(commands[Play.TAKE_BACK], label=self._whose_undo())
        )

    def shortcuts(self) -> Iterator[Command]:
        yield from super().shortcuts()
        commands = self.seat_commands()
        yield from (commands[id_] for id_ in (Play.UNDO, Play.TAKE_BACK, Play.HINT) if id_ in commands)
        yield from (scores_at_the_table(self.app, self.match), self._hide())

    def escape(self) -> None:
        pause(self.app, self.match, self.flow)

    def _whose_undo(self) -> Text:
        discard = self.match.open_discard
        return UNDO_FOR(name=self.match.names[discard.seat]) if discard and not self.match.alone else UNDO()

    def _hide(self) -> Command:
        shared = self.flow.hands.are_secret
        return Command(
            _Do.HIDE,
            words.HIDE(),
            self.flow.hide_hand,
            enabled=shared,
            keys=(Key("x"),),
            help=words.HIDE_KEY(),
        )

    def _open_stage_scene(self) -> None:
        match self.flow.stage:
            case Stage.RESULT:
                self.app.open(RoundResult(self, self._open_stage_scene))
            case Stage.WINNER:
                self._show_winner()

    def _show_winner(self) -> None:
        app, match, sheet = self.app, self.match, self.match.sheet

        def more() -> tuple[Command, ...]:
            review = Command(
                _Do.REVIEW, REVIEW(), lambda: app.open(ReviewPage(app, sheet, match.analysis, match.helped))
            )
            onward = after_a_challenge(app, sheet, match.key, TABLES) or play_again(app, sheet, start_game)
            return review, *play_on(sheet, self._play_on), onward

        app.go(GameWinner(app, self.flow, more))

    def _play_on(self) -> None:
        table = TableScene(self.app, self.flow)  # It is made first, so that it shows the deal.
        self.flow.play_on()
        self.app.go(table)
