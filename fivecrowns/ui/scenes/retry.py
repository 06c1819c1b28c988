"""A costly moment of a finished game, set up again. The answer comes only after a try, or on request."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from fivecrowns.coach.grades import grade
from fivecrowns.coach.review import Decision
from fivecrowns.core.grouping import arranged
from fivecrowns.game.actions import Discard, Draw, PutBack
from fivecrowns.game.players import Level, Player
from fivecrowns.game.record import Game
from fivecrowns.play.match import Match
from fivecrowns.ui.dialog import Question
from fivecrowns.ui.table.card_table import CardTable
from fivecrowns.ui.widgets.buttons import Action
from fivecrowns.words.coach import contrast

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class Retry(CardTable):
    def __init__(
        self, app: "App", players: Sequence[Player], game: Game, decision: Decision, replay: Action
    ) -> None:
        seat, size = decision.move.seat, game.table.hand_size
        alone = tuple(
            replace(p, level=None if s == seat else Level.CASUAL, away=False) for s, p in enumerate(players)
        )
        match, hand = Match(alone, game, app.thinker), game.state.hands[seat]
        # A card just drawn stays last, so that the order does not suggest a discard.
        match.reorder((*arranged(hand[:size], game.table.wild, discarding=False), *hand[size:]))
        super().__init__(app, match)
        self._game, self._decision, self._replay = game, decision, replay
        self._again = partial(Retry, app, players, game, decision, replay)

    def prompt(self) -> str:
        drawing = isinstance(self._decision.move, Draw)
        question = "which pile would you take from?" if drawing else "what would you discard?"
        warning = "Last turn! " if self._game.table.last_turn else ""
        return f"{warning}Try again: {question}"

    def menus(self) -> Mapping[str, Action]:
        return {"Log": self.open_log, "Answer": partial(self._explain, "The better move"), "Back": self.close}

    def move_on(self) -> None:
        """Nobody else plays: the first move made is judged."""
        made = self.match.record.actions[len(self._game.record.actions) :]
        tried = made[0] if made else None
        if isinstance(tried, PutBack):
            self._restart().remark.say("This moment is about the discard: choose a card to throw.")
            self.app.refresh()
        elif not isinstance(tried, Draw | Discard):
            return
        elif tried == self._decision.move:
            self._explain("That is what you played")
        elif not grade(self._game.state.view(tried.seat), tried).why:
            self._explain("Yes, that is better!")
        else:
            self._explain("There is a better move")

    def _explain(self, title: str) -> None:
        played = self._decision.grade
        assert played.why
        better, worse = contrast(played.why)
        text = f"{better}\n\n{worse} That was your move, and it cost about {played.lost:.1f} points."
        answers = {"Try once more": self._restart, "See all hands": self._open_replay, "Done": self.close}
        self.app.open(Question(self.app, title, text, answers, escape=self.close))

    def _restart(self) -> "Retry":
        self.close()
        self.app.open(again := self._again())
        return again

    def _open_replay(self) -> None:
        self.close()
        self._replay()
