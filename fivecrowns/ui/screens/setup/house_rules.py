"""The page for choosing house rules, and the dialog for head starts."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from fivecrowns.commands import Command, Item, Refused
from fivecrowns.core.deal_number import BadDealNumber, deal_number
from fivecrowns.core.rules import HEAD_STARTS, ROUNDS, hand_size
from fivecrowns.play.setup.lineup import Lineup
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.geometry import column, grid, row
from fivecrowns.ui.toolkit.buttons import Button, Switch, stepper
from fivecrowns.ui.toolkit.common import done
from fivecrowns.ui.toolkit.dialog import Dialog, Page
from fivecrowns.ui.toolkit.number_pad import offer_number_pad
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import NAME, NOTE, PARAGRAPH, SUBHEADING, WARNING
from fivecrowns.ui.toolkit.text_field import Entry, TextField
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common
from fivecrowns.words.home.setup import ANY_DEAL
from fivecrowns.words.lists import listed
from fivecrowns.words.match import house_rules as words
from fivecrowns.words.refusals import why
from fivecrowns.words.text import Text, sentences, verbatim

_Set = Enum("_Set", "RULE NUMBER HEAD_STARTS HEAD_START DEAL")
_USUAL_CAP, _CAPS = 50, range(5, 201, 5)
_HEAD_STARTS = HEAD_STARTS[::10]
_HEADING, _SWITCH, _STEPPER = 30, 58, 44  # These are heights.
_IN_ONE_COLUMN = 7


class HouseRules(Page):
    def __init__(self, app: Host, lineup: Lineup) -> None:
        super().__init__(app)
        self._lineup, self._deal = lineup, Entry(str(lineup.deal or ""))

    def update(self, seconds: float) -> bool:
        offer_number_pad(self)
        return False

    def title(self) -> Text:
        return words.HOUSE_RULES()

    def body(self, area: FRect) -> Iterator[Widget]:
        left, right = row(area, [0, 0])
        yield from (Panel(left), Panel(right))
        yield from self._rounds(left.inflate(-28, -24))
        yield from self._scoring(right.inflate(-28, -24))

    def buttons(self) -> Sequence[Command]:
        return [done(self._done)]

    def escape(self) -> None:
        """Closes the page even if the deal number is invalid, in which case the number is ignored."""
        with suppress(BadDealNumber):
            self._lineup.deal = deal_number(self._deal.text)
        self.close()

    def _done(self) -> None:
        try:
            self._lineup.deal = deal_number(self._deal.text)
        except BadDealNumber as error:
            self.focus = _Set.DEAL
            raise Refused(why(error)) from None
        self.close()

    def _rounds(self, area: FRect) -> Iterator[Widget]:
        heights = [_HEADING, _STEPPER, _STEPPER, _SWITCH, _SWITCH, _SWITCH, 0, _STEPPER, 40]
        heading, first, last, odd, shuffled, open_hands, _, deal, note = column(area, heights)
        yield Label(heading, words.THE_ROUNDS(), SUBHEADING)
        for line, field, name in (
            (first, "first_round", words.FIRST_ROUND()),
            (last, "last_round", words.LAST_ROUND()),
        ):
            label, buttons = row(line.inflate(-16, 0), [0, 290])
            value, change = getattr(self._lineup.rules, field), partial(self._choose_round, field)
            reading = words.ROUND_AND_CARDS(hand_size(value), round=value)
            yield Label(label, name, NAME)
            yield from stepper(
                buttons, Item(_Set.NUMBER, field), name, reading, value, range(1, ROUNDS + 1), change
            )
        yield self._switch(odd, "odd_rounds")
        yield self._switch(shuffled, "shuffled_rounds")
        if not self._lineup.real_cards:
            yield self._switch(open_hands, "open_hands")
            label, box = row(deal.inflate(-16, 0), [0, 200])
            yield Label(label, common.DEAL_NUMBER(), NAME)
            yield TextField(box, Command(_Set.DEAL, common.DEAL_NUMBER(), self._done), self._deal, ANY_DEAL())
            yield (
                Label(note, self.refusal, WARNING)
                if self.refusal
                else Label(note, common.SAME_NUMBER(), NOTE)
            )

    def _scoring(self, area: FRect) -> Iterator[Widget]:
        rules = self._lineup.rules
        heights = [_HEADING, _SWITCH, _SWITCH, _SWITCH, _STEPPER, 0, _STEPPER, 40]
        heading, jokers, tiebreak, cap, points, _, head_start, who = column(area, heights)
        yield Label(heading, words.THE_SCORING(), SUBHEADING)
        yield self._switch(jokers, "only_jokers")
        yield self._switch(tiebreak, "tiebreak")
        yield self._switch(cap, "cap", _USUAL_CAP, None)
        if rules.cap:
            name, reading = words.BY_FIELD["cap"].name(), words.AT_MOST(number=rules.cap)
            id_, change = Item(_Set.NUMBER, "cap"), partial(self._change, "cap")
            yield from stepper(points.inflate(-160, 0), id_, name, reading, rules.cap, _CAPS, change)
        setup, give = self._lineup.setup, partial(self.app.open, HeadStarts(self.app, self._lineup))
        anyone = any(player.person for player in setup.players)
        yield Button(
            head_start.inflate(-160, 0),
            Command(_Set.HEAD_STARTS, words.GIVE_A_HEAD_START(), give, enabled=anyone),
        )
        names = [player.name for seat, player in enumerate(setup.players) if setup.rules.head_start(seat)]
        note = words.WITH_A_HEAD_START(names=listed(names)) if names else words.BY_FIELD["head_starts"].line()
        yield Label(who, note, dataclasses.replace(NOTE, wrap=True))

    def _switch(self, rect: FRect, field: str, on: int = True, off: bool | None = False) -> Switch:
        wording, chosen = words.BY_FIELD[field], bool(getattr(self._lineup.rules, field))
        toggle = partial(self._change, field, off if chosen else on)
        return Switch(
            rect,
            Command(Item(_Set.RULE, field), wording.name(), toggle),
            reading=wording.line(),
            chosen=chosen,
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


class HeadStarts(Dialog):
    edits = True

    def __init__(self, app: Host, lineup: Lineup) -> None:
        super().__init__(app)
        self._lineup = lineup
        self._people = {player.person: player for player in lineup.players if player.person}
        self._columns = 1 if len(self._people) <= _IN_ONE_COLUMN else 2
        self._rows = math.ceil(len(self._people) / self._columns)
        self.size = (280 + 360 * self._columns, 226 + 54 * self._rows)

    def title(self) -> Text:
        return words.BY_FIELD["head_starts"].name()

    def body(self, area: FRect) -> Iterator[Widget]:
        about, people = column(area, [46, 0])
        yield Label(
            about,
            sentences(words.HEAD_START_IS(), words.HEAD_START_IS_FOR(len(self._lineup.rules.rounds))),
            PARAGRAPH,
        )
        cells = grid(people, self._columns, self._rows, gap=6)
        for cell, (key, player) in zip(cells, self._people.items(), strict=False):
            face, name, buttons = row(cell.inflate(-12, -6), [cell.h - 6, 0, 250])
            points = self._lineup.head_start(player)
            reading = words.POINTS_AHEAD(points) if points else words.NO_HEAD_START()
            yield Panel(cell)
            yield portrait_of(player, face)
            yield Label(name, verbatim(player.name), dataclasses.replace(NAME, wrap=True))
            label, change = words.HEAD_START_OF(name=player.name), partial(self._give, key, points)
            yield from stepper(
                buttons, Item(_Set.HEAD_START, key), label, reading, points, _HEAD_STARTS, change
            )

    def _give(self, person: str, before: int, points: int) -> None:
        """Sets a head start, rounded to a whole step, since a new game length may leave it between two."""
        to_a_step = math.floor if points > before else math.ceil
        self._lineup.give_head_start(person, to_a_step(points / _HEAD_STARTS.step) * _HEAD_STARTS.step)
