"""The screen, the score pad and the record give the same places, whoever comes and goes."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from fivecrowns.bots.casual import choose
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Player, SeatChanges, Setup
from fivecrowns.play import seating
from fivecrowns.play.match.match import Match
from fivecrowns.play.pad.pad import Pad
from fivecrowns.play.setup.length import Length
from fivecrowns.play.setup.lineup import Lineup
from fivecrowns.play.setup.rematch import rematch_setup
from fivecrowns.storage.statistics.results import result_of
from tests.game.notebook import Notebook
from tests.game.sheets import sheet_of
from tests.seating import InstantWorker, seated
from tests.storage.saving import begin, reopened, resume
from tests.storage.scoring import people, person_records, scored


def play_until(match, done):
    while not done(match.table):
        if match.table.in_play:
            match.play(choose(match.seats[match.table.turn].view))
        else:
            match.deal_round()
    return match


class Evening:
    """Plays a seeded game on the screen, and keeps a score pad and a notebook beside it."""

    def __init__(self, store, seed):
        self.chance = chance = random.Random(seed)
        seats, rounds = chance.randint(2, 4), chance.randint(1, 3)
        starts = tuple(chance.choices([0, 0, 0, 1, 5, 50], k=seats))
        rules = Rules(rounds, cap=chance.choice([None, 1, 1, 5]), tiebreak=seed % 3 > 0, head_starts=starts)
        setup = Setup(seated(seats), rules, deal=seed + 1)
        self.match, self.pad = Match.begin(setup, InstantWorker(), store), Pad.begin(setup, store)
        self.notebook, self.cap = Notebook(rounds, dict(enumerate(starts))), rules.cap or 999
        self.names = {}  # This says who last moved for each seat in a completed round.
        self.guests = (Player(f"Guest {number}") for number in range(99))
        while not self.match.table.over:
            self.play_a_round()
        self.match.settle()

    def play_a_round(self):
        match, movers = self.match, {}
        self.change_the_table()
        if not self.finishes(0.15):
            match.deal_round()
        while match.table.in_play and not self.finishes(0.015):
            computers = [seat for seat in match.table.seated if match.players[seat].level]
            if computers and self.chance.random() < (0.15 if match.table.laid else 0.02):
                match.take_over(self.chance.choice(computers), next(self.guests))
            movers[match.table.turn] = match.players[match.table.turn].name
            match.play(choose(match.seats[match.table.turn].view))
        if not match.table.ended_early:
            points = {seat: hand.penalty for seat, hand in match.table.laid}
            self.names |= movers
            self.notebook.write({seat: min(each, self.cap) for seat, each in points.items()})
            self.pad.write(self.pad.next_deal, points, match.table.out)

    def change_the_table(self):
        table, chance = self.match.table, self.chance
        joining = (next(self.guests),) * (chance.random() < 0.4)
        leaving = (chance.choice(table.seated),) * (chance.random() < 0.4)
        if table.scores and table.allows(SeatChanges(joining, leaving).reseating):
            self.match.expect(SeatChanges(joining, leaving))
            self.pad.expect(SeatChanges(joining, leaving))

    def finishes(self, odds):
        if self.match.table.scores and self.chance.random() < odds:
            self.match.finish_now()
            self.pad.finish_now()
        return self.match.table.ended_early


def test_places_agree_with_an_independent_count(store):
    evenings, seen = [Evening(store, seed) for seed in range(36)], Counter()
    stored = reopened(store).games.finished()
    for seed, evening in enumerate(evenings):
        notebook, saved = evening.notebook, stored[evening.match.key]
        places, sheet = notebook.places(), saved.sheet
        for each in evening.match.table, evening.match.sheet, evening.pad.sheet, sheet:
            assert each.over, seed
            assert {seat: each.places[seat] for seat in each.ranking} == places, seed
            assert {seat: each.totals[seat] for seat in each.ranking} == notebook.totals(), seed
            assert list(each.leaders) == notebook.winners(), seed
            assert list(each.listed_by_place) == sorted(sorted(places), key=places.get) + notebook.left(), (
                seed
            )
        recorded = {each.name: each.place for each in result_of("key", saved, sheet).outcomes}
        assert recorded == {
            name: places.get(seat, len(places) + 1) for seat, name in evening.names.items()
        }, seed
        seen.update(
            tiebreak=bool(notebook.tiebreaks),
            left=bool(notebook.left()),
            left_too_late=not set(sheet.contenders) <= set(sheet.seated),
            joined_too_late=len(sheet.listed) < sheet.seats,
            took_over_too_late=bool(sheet.too_late) and not sheet.ended_early,
            took_over_and_finished=bool(sheet.too_late) and sheet.ended_early,
            head_start_shrank=sheet.ended_early and sheet.decided_by_head_start,
        )
    assert all(seen.values()), seen


def test_a_takeover_and_finish_now_count_for_the_computer_even_after_a_restart(store):
    ann, ben = people(store, "Ann", "Ben")
    match = Match.begin(Setup((ann, seated(2)[1]), deal=1), InstantWorker(), store)
    play_until(match, lambda table: table.round == 2).take_over(1, ben)
    match = resume(store := reopened(store))
    match.finish_now()
    assert match.names == match.sheet.names == ["Ann", "Barnaby"]
    assert not match.analysis.record.minded  # The review therefore grades Barnaby's moves.
    assert {name: len(each.games) for name, each in person_records(store).items()} == {"Ann": 1, "Ben": 0}
    assert [player.name for player in rematch_setup(match.sheet, []).players] == ["Ann", "Ben"]


def test_finishing_asks_with_a_word_on_head_starts_and_on_those_who_came_too_late(store):
    plain = play_until(begin(store, seats=3), lambda table: table.round == 2)
    assert not seating.cost_of_finishing(plain)
    match = play_until(begin(store, seats=3, head_starts=(50,)), lambda table: table.round == 2)
    match.take_over(1, Player("Ben"))
    seating.join(match, Player("Cleo"))
    assert seating.cost_of_finishing(match) == (
        "A head start shrinks to fit the rounds that were played. "
        "Ben and Cleo haven't finished a round, and won't be in the results."
    )


def test_a_head_start_follows_the_length_of_the_game_and_the_rounds_played(store):
    scored(store, (0, 9), last_round=11, head_starts=(0, 50))
    lineup = Lineup(store, real_cards=True)
    lineup.rules = Length.BIG_FINISH.of(lineup.rules)
    assert lineup.setup.rules.head_starts == (0, 14)
    pad = Pad.begin(lineup.setup, store)
    pad.write(0, {0: 0, 1: 9}, out=0)
    assert pad.sheet.leaders == (1,)
    pad.finish_now()
    assert (pad.sheet.totals, pad.sheet.leaders) == ((0, 4), (0,))
    assert rematch_setup(pad.sheet, []).rules == lineup.setup.rules
    lineup.rules = Length.FULL.of(lineup.rules)
    assert lineup.setup.rules.head_starts == (0, 50)


def test_a_head_start_grows_no_larger_than_the_rules_allow(store):
    scored(store, (0, 9), head_starts=(0, 50))
    lineup = Lineup(store, real_cards=True)
    lineup.rules = Length.FULL.of(lineup.rules)
    assert lineup.setup.rules.head_starts == (0, 200)


def test_a_game_that_an_earlier_release_finished_early_keeps_its_totals(store):
    saved = replace(scored(store, (0, 9), last_round=11, head_starts=(0, 50)).saved, ended_early=True)
    assert saved.sheet.totals == (0, -41)


@pytest.mark.parametrize(
    ("sheet", "head_start", "decided"),
    [
        (sheet_of((9, 0)), 10, True),
        (sheet_of((9, 0)), 9, True),
        (sheet_of((0, 0)), 1, True),
        (sheet_of((9, 0)), 8, False),
        (sheet_of((0, 9)), 50, False),
        (sheet_of((9, 0), tiebreaks=[(0, 5)]), 9, True),
        (sheet_of((9, 0), tiebreaks=[(5, 0)]), 9, False),
    ],
)
def test_a_head_start_decided_the_game_only_if_it_changed_who_won(sheet, head_start, decided):
    rules = replace(sheet.rules, head_starts=(head_start,))
    assert replace(sheet, rules=rules).decided_by_head_start == decided
