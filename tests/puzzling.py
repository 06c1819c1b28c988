"""Gives a person puzzles to solve, and mistakes of their own."""

from datetime import date

from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.state import Phase
from fivecrowns.play.match.match import Match
from fivecrowns.ui.screens.puzzles.page import PuzzlesPage
from fivecrowns.ui.screens.puzzles.table import PuzzleTable
from fivecrowns.words.match.seat import DISCARD_IT
from tests.play.challenging import on_day
from tests.seating import IdleWorker, InstantWorker, played, prepared, seated


def discard_a_joker(store, player, deal=1, seats=2, day=date(2026, 1, 1)):
    """Plays a game of one round, in which discarding the king would have gone out."""
    game = prepared("8H 9H JK", top="QS", stock="KC", seats=seats, rules=Rules(last_round=1), deal=deal)
    game = game.play(Draw(0, Pile.STOCK)).play(Discard(0, Card("JK")))
    game = played(game, lambda table: table.phase is Phase.OVER)
    with on_day(day):
        Match((player, *seated(seats)[1:]), game, InstantWorker(), store.games).settle()
    store.settle()  # The record reads the disk, which another thread writes.


def open_puzzles(user, player):
    user.app.worker = IdleWorker()
    user.app.open(PuzzlesPage(user.app, player))
    user.wait(1)


def await_a_puzzle(user):
    for _ in range(500):
        if isinstance(scene := user.app.scene, PuzzleTable) and not scene.match.verdict:
            user.send(seconds=0.5)
            return scene.match.puzzle
        user.send(seconds=0.1)
    raise AssertionError("no puzzle came")


def answer(user, right):
    puzzle = user.app.scene.match.puzzle
    match next(each for each, verdict in puzzle.verdicts.items() if verdict.right == right):
        case Draw(pile=pile):
            user.click(pile)
        case Discard(card=card):
            user.drag(user.at(user.card(card)), user.at(Pile.DISCARD))
            if user.find(DISCARD_IT):  # The card had just been taken.
                user.click(DISCARD_IT)
        case said:
            user.key("y" if said else "n")
    user.send(seconds=0.5)
