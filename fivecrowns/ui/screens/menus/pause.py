"""The menu of a game, at the table or on the score pad."""

from enum import Enum
from functools import partial

from fivecrowns.play.command import Command, do_nothing
from fivecrowns.play.company import Company
from fivecrowns.play.match import Match
from fivecrowns.ui.screens.menus.comings import Comings
from fivecrowns.ui.screens.menus.people_and_help import PeopleAndHelp
from fivecrowns.ui.screens.phones.using import phones_command
from fivecrowns.ui.toolkit.common import ok, save_and_leave
from fivecrowns.ui.toolkit.dialog import Menu, Question
from fivecrowns.ui.toolkit.host import Everywhere
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.words import company as words
from fivecrowns.words import ladder
from fivecrowns.words.menus import PEOPLE_AND_HELP, PLAY_ON
from fivecrowns.words.text import NOTHING, lines, sentences

_Do = Enum("_Do", "HABIT PEOPLE_AND_HELP COMINGS FINISH_NOW PLAY_ON")


def pause(app: Host, game: Company) -> None:
    def finish_now() -> None:
        app.close(menu)
        game.finish_now()

    def back_to(match: Match) -> Match:
        app.close(menu)
        return match

    def offer() -> list[Command]:
        items = [app.everywhere()[id_] for id_ in (Everywhere.RULES, Everywhere.SETTINGS, Everywhere.KEYS)]
        if isinstance(game, Match):
            items.insert(
                0, Command(_Do.PEOPLE_AND_HELP, PEOPLE_AND_HELP(), lambda: app.open(PeopleAndHelp(app, game)))
            )
        if not game.tally.over:
            if isinstance(game, Match) and game.people:
                items.insert(0, phones_command(app, partial(back_to, game)))
            if not (isinstance(game, Match) and game.sheet.is_a_challenge):
                items.insert(
                    0, Command(_Do.COMINGS, words.WHO_IS_PLAYING(), lambda: app.open(Comings(app, game)))
                )
            finish = Command(_Do.FINISH_NOW, words.FINISH_NOW(), finish_now)
            items.append(Command(finish.id, finish.label, partial(_ask_to_finish, app, game, finish)))
        if isinstance(game, Match) and (rung := game.sheet.rung):
            name = ladder.HABIT_OF(name=game.names[-1])
            text = lines(ladder.habit(rung), NOTHING, ladder.tip(rung))
            items.insert(0, Command(_Do.HABIT, name, lambda: app.open(Question(app, name, text, [ok()]))))
        return [*items, save_and_leave(app.go_home)]

    app.open(menu := Menu(app, offer))


def _ask_to_finish(app: Host, game: Company, finish: Command) -> None:
    tally = game.tally
    if not tally.scores:
        app.open(Question(app, words.NOT_YET(), sentences(words.NO_ROUND_YET(), words.OR_SAVE()), [ok()]))
        return
    void = words.ROUND_IS_VOID() if game.next_deal > len(tally.scores) else NOTHING
    if isinstance(game, Match) and game.sheet.is_a_challenge:
        void = words.CHALLENGE_IS_VOID()
    text = sentences(words.DECIDED_BY(len(tally.counted)), void, words.OR_SAVE())
    app.open(Question(app, words.FINISH_TITLE(), text, [finish, Command(_Do.PLAY_ON, PLAY_ON(), do_nothing)]))
