"""The page for choosing house rules. The rare ones are on a second tab."""

import math
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from functools import partial

from msgspec.structs import replace

from fivecrowns.commands import Command, Item, Refused
from fivecrowns.core.cards import parse_cards
from fivecrowns.core.deal_number import BadDealNumber, deal_number
from fivecrowns.core.rules import HEAD_STARTS, ROUNDS, hand_size
from fivecrowns.game.players import Player
from fivecrowns.play.setup.lineup import Lineup
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.ui.cards.players import named_portrait
from fivecrowns.words import common
from fivecrowns.words.home.setup import ANY_DEAL
from fivecrowns.words.match import house_rules as words
from fivecrowns.words.refusals import why
from fivecrowns.words.text import Text

_Set = Enum("_Set", "TAB RULE NUMBER HEAD_START DEAL")
_USUAL_CAP, _CAPS = 50, range(5, 201, 5)
_HEAD_STARTS = HEAD_STARTS[::10]
_CARD_OF_ROUND = dict(enumerate(parse_cards("3T 4H 5C 6D 7S 8T 9H 10C JD QS KT"), start=1))
_COSTLY_CARDS = parse_cards("JK KH QC JT")


class HouseRules(ui.Page):
    def __init__(self, app: ui.Host, lineup: Lineup) -> None:
        super().__init__(app)
        self._lineup, self._deal = lineup, ui.Entry(str(lineup.deal or ""))
        self._shows_rare = False

    def update(self, seconds: float) -> bool:
        ui.offer_number_pad(self)
        return False

    def title(self) -> Text:
        return words.HOUSE_RULES()

    def top(self) -> ui.Node:
        tabs = {False: words.USUAL_RULES(), True: words.RARE_RULES()}
        return ui.choices(_Set.TAB, tabs, self._shows_rare, partial(setattr, self, "_shows_rare"))

    def body(self) -> ui.Node:
        window = self.app.canvas.rect
        arranged = ui.column if window.h > window.w else ui.row
        if self._shows_rare:
            return arranged(self._rare_rounds(), self._head_starts())
        return arranged(self._rounds(), self._scoring())

    def buttons(self) -> Sequence[Command]:
        return [ui.done(self._done)]

    def escape(self) -> None:
        """Closes the page even if the deal number is invalid, in which case the number is ignored."""
        with suppress(BadDealNumber):
            self._lineup.deal = deal_number(self._deal.text)
        self.close()

    def _done(self) -> None:
        try:
            self._lineup.deal = deal_number(self._deal.text)
        except BadDealNumber as error:
            self._shows_rare, self.focus = True, _Set.DEAL
            raise Refused(why(error)) from None
        self.close()

    def _rounds(self) -> ui.Node:
        cards = card_row(
            [_CARD_OF_ROUND[each] for each in self._lineup.rules.rounds], size=ui.Size.LARGE, spoken=False
        )
        open_hands = None if self._lineup.real_cards else self._switch("open_hands")
        last = ui.fields([self._round("last_round", words.LAST_ROUND())])
        return ui.panel(cards, last, open_hands, self._switch("tiebreak"), title=words.THE_ROUNDS())

    def _scoring(self) -> ui.Node:
        points = None
        if cap := self._lineup.rules.cap:
            name, reading = words.BY_FIELD["cap"].name(), words.AT_MOST(number=cap)
            points = ui.stepper(
                Item(_Set.NUMBER, "cap"), name, reading, cap, _CAPS, partial(self._change, "cap")
            )
        cards = card_row(_COSTLY_CARDS, size=ui.Size.LARGE, spoken=False)
        switches = self._switch("only_jokers"), self._switch("cap", _USUAL_CAP, None)
        return ui.panel(cards, *switches, points, title=words.THE_SCORING())

    def _rare_rounds(self) -> ui.Node:
        ends = self._round("first_round", words.FIRST_ROUND()), self._round("last_round", words.LAST_ROUND())
        box = ui.text_box(Command(_Set.DEAL, common.DEAL_NUMBER(), self._done), self._deal, ANY_DEAL())
        deal = ui.column(
            ui.fields([(common.DEAL_NUMBER(), box)]), ui.text(common.SAME_NUMBER(), ui.NOTE), gap=ui.Gap.TIGHT
        )
        switches = self._switch("odd_rounds"), self._switch("shuffled_rounds")
        return ui.panel(
            ui.fields(ends), *switches, None if self._lineup.real_cards else deal, title=words.THE_ROUNDS()
        )

    def _head_starts(self) -> ui.Node:
        about = words.HEAD_START_IS()
        people = ui.column(*map(self._head_start, self._lineup.people), gap=ui.Gap.TIGHT)
        flag = ui.art(ui.Icon.FLAG, ui.Size.TINY, up_to=ui.Size.LARGE)
        return ui.panel(
            flag, ui.text(about), ui.stretched(people), title=words.BY_FIELD["head_starts"].name()
        )

    def _head_start(self, player: Player) -> ui.Node:
        points, name = self._lineup.head_start(player), words.HEAD_START_OF(name=player.name)
        reading = words.POINTS_AHEAD(points) if points else words.NO_HEAD_START()
        id_, give = Item(_Set.HEAD_START, player.person), partial(self._give, player, points)
        stepper = ui.stepper(id_, name, reading, points, _HEAD_STARTS, give)
        return ui.row(ui.unspoken(named_portrait(player)), stepper, gap=ui.Gap.TIGHT)

    def _round(self, field: str, name: Text) -> tuple[Text, ui.Node]:
        value, change = getattr(self._lineup.rules, field), partial(self._choose_round, field)
        reading = words.ROUND_AND_CARDS(hand_size(value), round=value)
        return name, ui.stepper(Item(_Set.NUMBER, field), name, reading, value, range(1, ROUNDS + 1), change)

    def _switch(self, field: str, on: int = True, off: bool | None = False) -> ui.Node:
        wording, is_on = words.BY_FIELD[field], bool(getattr(self._lineup.rules, field))
        toggle = partial(self._change, field, off if is_on else on)
        return ui.switch(
            Command(Item(_Set.RULE, field), wording.name(), toggle), on=is_on, note=wording.line()
        )

    def _choose_round(self, field: str, round_: int) -> None:
        """Sets the first or last round, moving the other end if they would cross. Odd rounds step by two."""
        rules = self._lineup.rules
        if rules.odd_rounds and not round_ % 2:
            round_ += round_ - getattr(rules, field)
        first, last = min(rules.first_round, round_), max(rules.last_round, round_)
        self._lineup.rules = replace(rules, **{"first_round": first, "last_round": last, field: round_})

    def _change(self, field: str, value: int | None) -> None:
        rules = self._lineup.rules
        if field == "odd_rounds" and value:
            first = rules.first_round | 1
            rules = replace(rules, first_round=first, last_round=max(first, rules.last_round - 1 | 1))
        self._lineup.rules = replace(rules, **{field: value})

    def _give(self, player: Player, before: int, points: int) -> None:
        """Sets a head start, rounded to a whole step, since a new game length may leave it between two."""
        to_a_step = math.floor if points > before else math.ceil
        self._lineup.give_head_start(player, to_a_step(points / _HEAD_STARTS.step) * _HEAD_STARTS.step)
