"""Reads solitaire one pile at a time, because all eleven at once would be 88 cards."""

from collections.abc import Iterator

from fivecrowns.commands import Command, Id, number_in
from fivecrowns.solitaire.state import PILES
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.screens.solitaire.commands import Do, Place
from fivecrowns.ui.screens.solitaire.scene import SolitaireTable
from fivecrowns.ui.speech.questions import questions
from fivecrowns.ui.speech.reader import Reader
from fivecrowns.ui.speech.speaker import Speaker
from fivecrowns.words.cards import named, ranks, spoken
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.devices import speech as words
from fivecrowns.words.lists import commas
from fivecrowns.words.match.table import UNDONE, wilds
from fivecrowns.words.solitaire import table as solitaire_words
from fivecrowns.words.solitaire.piles import pile_aloud
from fivecrowns.words.text import NOTHING, Text, sentences


class SolitaireReader(Reader):
    scene: SolitaireTable

    def __init__(self, scene: SolitaireTable, speaker: Speaker) -> None:
        super().__init__(scene, speaker)
        self._moves = len(scene.game.saved.record.moves)
        self._placed = scene.cards.placed
        self._arriving = True

    def follow(self, done: Id | None) -> None:
        scene = self.scene
        before, self._moves = self._moves, len(scene.game.saved.record.moves)
        was_on, self._placed = self._placed, scene.cards.placed
        if self._moves != before:
            self.speaker.announce(self._last_move() if self._moves > before else UNDONE())
        if self._placed and self._placed != was_on:
            self.speaker.announce(self._pile(self._placed))
        if done is Do.HINT and scene.hinted():  # Without a hint yet, there is nothing to repeat.
            self._told = self._told[:-1]
        fresh = self._fresh_text()
        coached, self._arriving = self._arriving and not scene.app.by_controller, False
        self.speaker.announce(*fresh, words.PILE_KEYS() if coached and scene.game.state.turned else NOTHING)
        # A new prompt or hint has already named the card or the pile, or else the focus has not moved.
        self._follow_focus(aloud=not (fresh and done))

    def come_back(self) -> None:
        """Also repeats the prompt, because it names the card."""
        super().come_back()
        self._told = self._told[:-1]

    def text(self) -> list[Text]:
        scene = self.scene
        said = scene.in_words()
        if said in map(solitaire_words.discard_prompt, solitaire_words.Wording):
            said = scene.worded(words.CHOOSE_A_DISCARD())
        return [solitaire_words.SOLITAIRE(), solitaire_words.progress(scene.game.state), said]

    def lines(self) -> list[Text]:
        controls = (each for each in self.scene.controls.values() if isinstance(each, ui.Button))
        return [*self.text(), self._scores(), *map(self._pile, PILES), *map(self.name, controls)]

    def name(self, control: ui.Widget) -> Text:
        if size := number_in(control.id, Place.PILE):
            return self._pile(size, control.describe().state)
        return super().name(control)

    def how(self) -> Text:
        return words.HOW_TO_PLAY_SOLITAIRE()

    def commands(self) -> Iterator[Command]:
        return questions(
            self.speaker,
            cards=(words.PILE_KEY, lambda: self._pile(self.scene.cards.close_up.size)),
            top=self._turned,
            wild=lambda: wilds(self.scene.cards.close_up.size),
            scores=self._scores,
            moves=self._last_move,
        )

    def _pile(self, size: int, note: Text = NOTHING) -> Text:
        name, scene = solitaire_words.PILE(ranks=ranks(size)), self.scene
        if not scene.game.state.leftover(size):
            return commas((name, solitaire_words.CLOSED()))
        cards = pile_aloud(scene.cards.views[size].groups, size)
        return CAPTIONED(caption=commas(filter(None, (name, note))), cards=cards)

    def _turned(self) -> Text:
        turned = self.scene.game.state.turned
        return (
            CAPTIONED(caption=solitaire_words.YOUR_CARD(), cards=spoken(turned))
            if turned
            else words.NO_HAND()
        )

    def _scores(self) -> Text:
        state = self.scene.game.state
        left = solitaire_words.LEFT_OVER(state.score), words.CARDS_TO_COME(len(state.to_come))
        return commas((solitaire_words.progress(state), *left))

    def _last_move(self) -> Text:
        if not (moves := self.scene.game.saved.record.moves):
            return words.NO_MOVES()
        pile, closed = moves[-1].pile, not self.scene.game.state.leftover(moves[-1].pile)
        return sentences(
            words.YOU_DISCARDED(card=named(moves[-1].discard)), self._pile(pile) if closed else NOTHING
        )
