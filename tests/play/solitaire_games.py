"""Saved games of solitaire, played as the adviser would."""

from functools import cache

from fivecrowns.play.solitaire_game import SolitaireGame
from fivecrowns.solitaire.record import new_record
from fivecrowns.solitaire.winnable import played_by_adviser

line = cache(played_by_adviser)


def played(store, deal, moves=None):
    game = SolitaireGame.begin(store.solitaire, new_record(deal))
    for move in line(deal).moves[:moves]:
        game.play(move)
    store.writer.finish()
    return game


def resumed(store):
    return SolitaireGame.resume(store.solitaire, next(iter(store.solitaire.unfinished())))
