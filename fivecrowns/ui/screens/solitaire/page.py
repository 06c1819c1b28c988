"""The solitaire start page: the kinds of deal, and the player with their help level and statistics."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.commands import Command, Refused
from fivecrowns.core.deal_number import BadDealNumber, deal_number
from fivecrowns.game.players import Player
from fivecrowns.play.solitaire.dealer import Dealer
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.play.solitaire.player import SoloPlayer, usual_solo_player
from fivecrowns.solitaire.record import deal_of_the_day, replay
from fivecrowns.storage.games.solitaire import SavedSolitaire
from fivecrowns.storage.statistics.solitaire import Tally, tally
from fivecrowns.ui import theme
from fivecrowns.ui.cards.players import PlayerTile
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.screens.solitaire.dealing import Start, ask_to_give_up, deal_next
from fivecrowns.ui.screens.solitaire.levels_of_help import levels_of_help
from fivecrowns.ui.screens.solitaire.scene import sit_down
from fivecrowns.ui.toolkit.buttons import Button, Switch
from fivecrowns.ui.toolkit.common import back, carry_on, ok
from fivecrowns.ui.toolkit.dialog import Page
from fivecrowns.ui.toolkit.number_pad import offer_number_pad
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel, figures, labels
from fivecrowns.ui.toolkit.styles import BODY, NAME, NOTE, PARAGRAPH, SUBHEADING, WARNING
from fivecrowns.ui.toolkit.text_field import Entry, TextField
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common
from fivecrowns.words.challenges.daily import STREAK
from fivecrowns.words.refusals import why
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.text import Text, facts

AskWho = Callable[[Host, Callable[[str | None], object]], object]  # The callback gets a person's key.
_Unfinished = tuple[str, SavedSolitaire]  # The string is the game's key.
_Do = Enum("_Do", "WHO NEW_DEAL WINNABLE_ONLY DAILY NUMBER PLAY_IT")


def resume_solitaire(app: Host, key: str) -> None:
    if game := SolitaireGame.resume(app.store.solitaire, key):
        sit_down(app, game)
    else:
        app.go(Question(app, common.GAME_HAS_MOVED(), words.MOVED(), [ok()]))


def play_deal(app: Host, person: str | None, number: int) -> None:
    """Starts the numbered deal, or resumes it if it is the person's unfinished game."""
    if (old := _unfinished_game(app, person)) and old[1].record.deal == number:
        resume_solitaire(app, old[0])
    else:
        dealer = Dealer(app.store.solitaire, app.worker)
        _replace_game(app, old, lambda start: start(dealer.numbered(number, person)))


class SolitairePage(Page):
    def __init__(self, app: Host, ask_who: AskWho) -> None:
        super().__init__(app)
        self._ask_who = ask_who
        self._games = app.store.solitaire
        self._dealer = Dealer(self._games, app.worker)
        self._number = Entry()
        app.progress.catch_up()  # The daily streak must be up to date.
        games = *self._games.endings_of(None), *self._games.unfinished().values()
        nameless = any(not game.person for game in games)
        usual = None if nameless else usual_solo_player(app.store)
        self._seat(usual.person if usual else self._games.dealing.value.person)

    def viewers(self) -> Sequence[Player]:
        return self._solo_player.viewers

    def update(self, seconds: float) -> bool:
        self._dealer.look_ahead()
        offer_number_pad(self)
        return False

    def title(self) -> Text:
        return words.SOLITAIRE()

    def body(self, area: FRect) -> Iterator[Widget]:
        how, panels = column(area, [56, 0])
        yield Label(how.inflate(-100, 0), words.HOW(), PARAGRAPH)
        deals, right = row(panels, [420, 0])
        who, help_, statistics = column(right, [56, 112, 0], gap=8)
        yield from (Panel(deals), Panel(help_), Panel(statistics))
        yield from self._deals(deals.inflate(-40, -20))
        yield self._who(who)
        heading, levels = column(help_.inflate(-40, -10), [30, 0], gap=4)
        yield Label(heading, words.LEVEL_OF_HELP(), SUBHEADING)
        yield from levels_of_help(self._solo_player, levels)
        yield from self._statistics(statistics.inflate(-40, -20))

    def foot(self, area: FRect) -> Iterator[Widget]:
        """Yields only Back, because the page's main button is in the body."""
        yield Button(row(area, [theme.BUTTON_WIDTH])[0], back(self.close))

    def _who(self, rect: FRect) -> Button:
        ask = partial(self._ask_who, self.app, self._change_player)
        if player := self._solo_player.player:
            change = Command(_Do.WHO, words.IS_PLAYING(name=player.name), ask)
            return PlayerTile(rect, change, player, words.SOMEONE_ELSE())
        return Button(rect, Command(_Do.WHO, words.GIVE_YOUR_NAME(), ask), size=theme.TEXT_LARGE)

    def _change_player(self, person: str | None) -> None:
        self._games.dealing.change(person=person)
        self._seat(person)

    def _seat(self, person: str | None) -> None:
        self._solo_player = SoloPlayer(self.app.store, person)
        self._finished = self._games.endings_of(self._solo_player.key)
        self._unfinished = _unfinished_game(self.app, self._solo_player.key)

    def _deals(self, area: FRect) -> Iterator[Widget]:
        heights = [70] * bool(self._unfinished) + [48, 54, 70, 40, 26]
        *top, new, winnable, daily, numbered, note = column(area, heights, gap=12 if self._unfinished else 22)
        if self._unfinished:
            key, saved = self._unfinished
            about = facts([words.deal_name(saved), words.progress(replay(saved.record))])
            yield from _noted_button(
                top[0], carry_on(partial(resume_solitaire, self.app, key)), about, primary=True
            )
        deal = Command(_Do.NEW_DEAL, words.NEW_DEAL(), self._deal_next)
        yield Button(new, deal, primary=not top, size=theme.TEXT_LARGE)
        only = self._dealer.winnable_only
        toggle = partial(self._games.dealing.change, winnable_only=not only)
        yield Switch(
            winnable,
            Command(_Do.WINNABLE_ONLY, words.WINNABLE_ONLY(), toggle),
            reading=words.WINNABLE_NOTE(),
            chosen=only,
        )
        today = deal_of_the_day(date.today())
        won = tally([game for game in self._finished if game.record.deal == today]).won
        deal = Command(
            _Do.DAILY, words.DEAL_OF_THE_DAY(), partial(play_deal, self.app, self._solo_player.key, today)
        )
        about = words.WON_TODAY() if won else words.SAME_FOR_ALL()
        streak = self.app.progress.streaks(self._solo_player.key).current
        yield from _noted_button(daily, deal, facts([about, STREAK(streak)]) if streak > 1 else about)
        label, field, go = row(numbered, [0, 150, 84], gap=8)
        yield Label(label.move(8, 0), common.DEAL_NUMBER(), NAME)
        typed = Command(_Do.NUMBER, common.DEAL_NUMBER(), self._deal_typed)
        yield TextField(field, typed, self._number, words.NUMBER_GOES_HERE())
        yield Button(go, Command(_Do.PLAY_IT, words.PLAY_IT(), self._deal_typed))
        if self.refusal:
            yield Label(note.inflate(20, 14), self.refusal, WARNING)
        else:
            yield Label(note, common.SAME_NUMBER(), NOTE)

    def _statistics(self, area: FRect) -> Iterator[Widget]:
        kinds = [[game for game in self._finished if game.winnable is kind] for kind in (False, True)]
        widths = [0, 110, 110]
        heading, titles, *lines = column(area, [30, 22, *[0] * len(words.FIGURES)], gap=4)
        yield Label(
            heading, words.YOUR_RECORD() if self._solo_player.key else words.NAMELESS_RECORD(), SUBHEADING
        )
        yield from labels(row(titles, widths)[1:], (kind() for kind in words.KINDS_OF_DEAL), NOTE)
        for line, name, *values in zip(
            lines, words.FIGURES, *(_figures(tally(games)) for games in kinds), strict=True
        ):
            yield Panel(line, theme.SHADE_FAINT)
            label, *cells = row(line, widths)
            yield Label(label.inflate(-24, 0), name(), replace(BODY, align=LEFT, wrap=True))
            yield from figures(cells, values)

    def _deal_next(self) -> None:
        app, person = self.app, self._solo_player.key
        _replace_game(app, self._unfinished, partial(deal_next, app, self._dealer, person))

    def _deal_typed(self) -> None:
        self.focus = _Do.NUMBER
        try:
            number = deal_number(self._number.text)
        except BadDealNumber as error:
            raise Refused(why(error)) from None
        if not number:
            raise Refused(words.TYPE_A_NUMBER())
        play_deal(self.app, self._solo_player.key, number)


def _unfinished_game(app: Host, person: str | None) -> _Unfinished | None:
    games, person = app.store.solitaire, app.store.people.key_of(person)
    return next((each for each in games.unfinished().items() if games.played_by(each[1]) == person), None)


def _replace_game(app: Host, old: _Unfinished | None, deal: Callable[[Start], object]) -> None:
    def start(game: SolitaireGame) -> None:
        if old:
            app.store.solitaire.put_away(*old)
        sit_down(app, game)

    ask_to_give_up(app, old[1] if old else None, partial(deal, start))


def _noted_button(rect: FRect, command: Command, note: Text, *, primary: bool = False) -> Iterator[Widget]:
    button, under = column(rect, [48, 0], gap=2)
    yield Button(button, command, primary=primary, size=theme.TEXT_LARGE)
    yield Label(under, note, NOTE)


def _figures(sums: Tally) -> list[int | None]:
    """Returns the statistics in the order of `words.FIGURES`."""
    average = None if sums.average_score is None else round(sums.average_score)
    return [sums.played, sums.won_alone, sums.won_aided, sums.longest_streak, average]
