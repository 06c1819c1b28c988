"""A costly moment of a finished game, set up again. The answer comes only after a try, or on request."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from msgspec.structs import replace

from fivecrowns.coach.grades import grade
from fivecrowns.coach.review import Decision
from fivecrowns.core.arranging import arranged
from fivecrowns.game.actions import Discard, Draw, PutBack
from fivecrowns.game.players import Level, Player
from fivecrowns.game.record import Game
from fivecrowns.play.command import Action, Command
from fivecrowns.play.match import Match
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.toolkit.common import back, done
from fivecrowns.ui.toolkit.dialog import Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.words import review as words
from fivecrowns.words.coach import contrast
from fivecrowns.words.seat import LAST_TURN
from fivecrowns.words.text import NOTHING, Text, lines, sentences

_Do = Enum("_Do", "ANSWER TRY_ONCE_MORE SEE_ALL_HANDS")


class Retry(CardTable):
    def __init__(
        self, app: Host, players: Sequence[Player], game: Game, decision: Decision, replay: Action
    ) -> None:
        number, size = decision.move.seat, game.table.hand_size
        alone = (
            replace(p, level=None if s == number else Level.CASUAL, away=False) for s, p in enumerate(players)
        )
        match = Match(tuple(alone), game, app.thinker)
        seat, cards = match.seats[number], game.state.hands[number]
        # A card just drawn stays last, so that the order does not suggest a discard.
        seat.reorder(seat.hand.find((*arranged(cards[:size], game.table.wild), *cards[size:])))
        super().__init__(app, match)
        self._game, self._decision, self._replay = game, decision, replay
        self._again = partial(Retry, app, players, game, decision, replay)

    def prompt(self) -> Text:
        question = words.WHICH_PILE() if isinstance(self._decision.move, Draw) else words.WHICH_DISCARD()
        return sentences(LAST_TURN() if self._game.table.last_turn else NOTHING, question)

    def menus(self) -> Sequence[Command]:
        answer = Command(_Do.ANSWER, words.ANSWER(), lambda: self._explain(words.THE_BETTER_MOVE()))
        return self.log_command(), answer, back(self.close)

    def move_on(self) -> None:
        """Nobody else plays: the first move made is judged."""
        made = self.match.record.actions[len(self._game.record.actions) :]
        tried = made[0] if made else None
        if isinstance(tried, PutBack):
            self._restart().refuse(words.ABOUT_THE_DISCARD())
            self.app.refresh()
        elif not isinstance(tried, Draw | Discard):
            return
        elif tried == self._decision.move:
            self._explain(words.AS_YOU_PLAYED())
        elif not grade(self._game.state.view(tried.seat), tried).why:
            self._explain(words.THAT_IS_BETTER())
        else:
            self._explain(words.THERE_IS_BETTER())

    def _explain(self, title: Text) -> None:
        played = self._decision.grade
        assert played.why
        better, worse = contrast(played.why)
        text = lines(better, NOTHING, sentences(worse, words.YOUR_MOVE_COST(points=played.lost)))
        answers = (
            Command(_Do.TRY_ONCE_MORE, words.TRY_ONCE_MORE(), self._restart),
            Command(_Do.SEE_ALL_HANDS, words.SEE_ALL_HANDS(), self._open_replay),
            done(self.close),
        )
        self.app.open(Question(self.app, title, text, answers, escape=self.close))

    def _restart(self) -> "Retry":
        self.close()
        self.app.open(again := self._again())
        return again

    def _open_replay(self) -> None:
        self.close()
        self._replay()
