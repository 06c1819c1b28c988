"""The dialog of one crown and its card back, which also announces a newly earned one."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from fivecrowns.commands import Command
from fivecrowns.core.cards import Suit
from fivecrowns.game.players import Player
from fivecrowns.play.challenges.crowns import Crown, Goal, choose_back
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import tick
from fivecrowns.ui.screens.challenges.art import card_back, crown_picture
from fivecrowns.words.challenges import crowns as words
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import Text

_Do = Enum("_Do", "USE")


class CrownNotifier:
    """Checks for new crowns when a `quiet` scene opens, and again as games are graded there."""

    def __init__(self, app: ui.Host) -> None:
        self._app = app
        self._looked_at: object = None

    def update(self) -> None:
        app = self._app
        if not app.scene.quiet:
            self._looked_at = None
        elif (now := (app.progress.tracker.statistics, app.progress.ungraded)) != self._looked_at:
            self._looked_at = now
            if news := app.crowns.take_news():
                self._announce(*news)

    def _announce(self, key: str, crown: Crown) -> None:
        if person := self._app.store.people.read(key):
            self._app.sound("crown")
            self._app.open(CrownDialog(self._app, person.seated(key), crown))


class CrownDialog(ui.Dialog):
    def __init__(self, app: ui.Host, player: Player, crown: Crown) -> None:
        super().__init__(app)
        self._player, self._crown = player, crown

    def viewers(self) -> list[Player]:
        return [self._player]

    def title(self) -> Text:
        return words.crown_of(self._crown.suit)

    def body(self) -> ui.Node:
        crown, suit = self._crown, self._crown.suit
        prize = ui.line(crown_picture(suit, crown.earned, ui.Size.HUGE), card_back(suit, ui.Size.HUGE))
        alone, together = words.GOALS[suit]
        if crown.earned:
            praise = ui.text(words.WELL_DONE(name=self._player.name), ui.SUBHEADING)
            goal, wording = (crown.alone, alone) if crown.alone.share >= 1 else (crown.together, together)
            done = ui.picture(tick, ui.Size.TINY)
            feat = ui.line(done, ui.text(wording(need=goal.need), ui.SIDE_TEXT))
            return ui.column(prize, praise, feat, ui.text(words.WHAT_IT_BRINGS()))
        return ui.column(
            prize,
            _goal(crown.alone, alone),
            ui.text(words.OR()),
            _goal(crown.together, together),
            ui.text(words.FAMILY_GAME(), ui.NOTE),
        )

    def buttons(self) -> Sequence[Command]:
        suit = self._crown.suit
        if self._player.comfort.back is suit:
            return [Command(_Do.USE, words.USE_THE_USUAL(), partial(self._choose, None)), ui.back(self.close)]
        if not self._crown.earned:
            return [ui.back(self.close)]
        use = Command(_Do.USE, words.USE_THIS_BACK(), partial(self._choose, suit))
        return [Command(ui.Common.CANCEL, words.NOT_NOW(), self.close), use]

    def _choose(self, suit: Suit | None) -> None:
        choose_back(self.app.store, self._player.person, suit)
        self.close()


def _goal(goal: Goal, wording: Phrase) -> ui.Node:
    so_far = ui.text(words.so_far(wording, goal.have, goal.need), ui.NOTE) if goal.have else None
    return ui.column(
        ui.text(wording(need=goal.need), ui.STRONG), ui.progress_bar(goal.share), so_far, gap=ui.Gap.TIGHT
    )
