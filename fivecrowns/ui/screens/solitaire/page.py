"""The solitaire start page: the kinds of deal, and the player with their statistics."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Refused
from fivecrowns.core.cards import Card, parse_cards
from fivecrowns.core.deal_number import BadDealNumber, deal_number
from fivecrowns.game.players import Player
from fivecrowns.play.solitaire.dealer import Dealer
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.play.solitaire.player import SoloPlayer, usual_solo_player
from fivecrowns.solitaire.record import deal_of_the_day, replay
from fivecrowns.storage.games.solitaire import SavedSolitaire
from fivecrowns.storage.statistics.solitaire import tally
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.ui.cards.players import named_portrait
from fivecrowns.ui.screens.people.picker import ask_who_is_playing
from fivecrowns.ui.screens.solitaire.dealing import Start, ask_to_give_up, deal_next
from fivecrowns.ui.screens.solitaire.scene import open_solitaire
from fivecrowns.words import common
from fivecrowns.words.refusals import why
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.text import NOTHING, Text, facts, verbatim

_Unfinished = tuple[str, SavedSolitaire]  # The string is the game's key.
_Do = Enum("_Do", "WHO NEW_DEAL WINNABLE_ONLY DAILY NUMBER PLAY_IT")
_BEGUN, _FACE_DOWN, _COURTS = parse_cards("6H 7H JK"), (None, None, None), parse_cards("JT QT KT")


def resume_solitaire(app: ui.Host, key: str) -> None:
    if game := SolitaireGame.resume(app.store.solitaire, key):
        open_solitaire(app, game)
    else:
        app.go(ui.notice(app, common.GAME_HAS_MOVED(), words.MOVED()))


def play_deal(app: ui.Host, person: str | None, number: int) -> None:
    """Starts the numbered deal, or resumes it if it is the person's unfinished game."""
    if (old := _unfinished_game(app, person)) and old[1].record.deal == number:
        resume_solitaire(app, old[0])
    else:
        dealer = Dealer(app.store.solitaire, app.worker)
        _replace_game(app, old, lambda start: start(dealer.numbered(number, person)))


class SolitairePage(ui.Page):
    primary_in_body = True

    def __init__(self, app: ui.Host) -> None:
        super().__init__(app)
        self._games = app.store.solitaire
        self._dealer = Dealer(self._games, app.worker)
        self._number = ui.Entry()
        games = *self._games.endings_of(None), *self._games.unfinished().values()
        nameless = any(not game.person for game in games)
        usual = None if nameless else usual_solo_player(app.store)
        self._seat(usual.person if usual else self._games.dealing.value.person)

    def viewers(self) -> Sequence[Player]:
        return self._solo_player.viewers

    def update(self, seconds: float) -> bool:
        self._dealer.look_ahead()
        ui.offer_number_pad(self)
        return False

    def title(self) -> Text:
        return words.SOLITAIRE()

    def heading(self) -> ui.Node:
        names = (verbatim(player.name) for player in self._solo_player.viewers)
        return ui.text(facts([self.title(), *names]), ui.HEADING, spoken=self.title())

    def body(self) -> ui.Node:
        return ui.column(
            ui.paper(ui.text(words.HOW())), ui.row(*self._deals()), ui.row(self._options(), self._record())
        )

    def _deals(self) -> Iterator[ui.Node]:
        def tile(command: Command, cards: Sequence[Card | None], note: Text, *, primary: bool) -> ui.Node:
            return ui.stretched(
                ui.picture_tile(
                    command, card_row(cards, size=ui.Size.HUGE, spoken=False), note, primary=primary
                )
            )

        app, today = self.app, deal_of_the_day(date.today())
        if self._unfinished:
            resume = ui.carry_on(partial(resume_solitaire, app, self._unfinished[0]))
            yield tile(resume, _BEGUN, self._progress, primary=True)
        new = Command(_Do.NEW_DEAL, words.NEW_DEAL(), self._deal_next)
        yield tile(new, _FACE_DOWN, NOTHING, primary=not self._unfinished)
        daily = Command(
            _Do.DAILY, words.DEAL_OF_THE_DAY(), partial(play_deal, app, self._solo_player.key, today)
        )
        yield tile(daily, _COURTS, words.WON() if today in self._won_deals else NOTHING, primary=False)

    def _options(self) -> ui.Node:
        only = self._dealer.winnable_only
        flip = partial(self._games.dealing.change, winnable_only=not only)
        typed = Command(_Do.NUMBER, common.DEAL_NUMBER(), self._deal_typed)
        play = ui.snug(ui.button(Command(_Do.PLAY_IT, words.PLAY_IT(), self._deal_typed)))
        return ui.panel(
            ui.switch(Command(_Do.WINNABLE_ONLY, words.WINNABLE_ONLY(), flip), on=only),
            ui.row(ui.text_box(typed, self._number, common.DEAL_NUMBER()), play),
        )

    def _record(self) -> ui.Node:
        ask = partial(ask_who_is_playing, self.app, self._change_player)
        if player := self._solo_player.player:
            change = Command(_Do.WHO, words.IS_PLAYING(name=player.name), ask)
            who = ui.tile(change, named_portrait(player, words.SOMEONE_ELSE()))
        else:
            who = ui.button(Command(_Do.WHO, words.GIVE_YOUR_NAME(), ask))
        figures = zip(self._tally, words.FIGURES, strict=True)
        return ui.panel(who, ui.flow((ui.figure(value, name()) for value, name in figures), ui.Gap.WIDE))

    def _change_player(self, person: str | None) -> None:
        self._games.dealing.change(person=person)
        self._seat(person)

    def _seat(self, person: str | None) -> None:
        self._solo_player = SoloPlayer(self.app.store, person)
        finished = self._games.endings_of(self._solo_player.key)
        self._tally = tally(finished)
        self._won_deals = {game.record.deal for game in finished if game.score == 0}
        self._unfinished = _unfinished_game(self.app, self._solo_player.key)
        self._progress = words.progress(replay(self._unfinished[1].record)) if self._unfinished else NOTHING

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


def _unfinished_game(app: ui.Host, person: str | None) -> _Unfinished | None:
    games, person = app.store.solitaire, app.store.people.key_of(person)
    return next((each for each in games.unfinished().items() if games.played_by(each[1]) == person), None)


def _replace_game(app: ui.Host, old: _Unfinished | None, deal: Callable[[Start], object]) -> None:
    def start(game: SolitaireGame) -> None:
        if old:
            app.store.solitaire.put_away(*old)
        open_solitaire(app, game)

    ask_to_give_up(app, old[1] if old else None, partial(deal, start), even_if_unplayed=True)
