"""Sets up the players and the rules of an earlier game again."""

from collections.abc import Sequence

from msgspec.structs import replace

from fivecrowns.bots.characters import character
from fivecrowns.core.rules import SEATS
from fivecrowns.game.players import Level, Player, Setup
from fivecrowns.game.sheet import Sheet
from fivecrowns.storage.people import LastTable
from fivecrowns.storage.statistics.family import StatisticsTracker
from fivecrowns.storage.store import Store


def missed_the_end(sheet: Sheet) -> list[int]:
    """Returns the seats of people who were sitting out or away at the end, unless only one played."""
    people = [seat for seat in sheet.clockwise if not sheet.at_the_table[seat].level]
    gone = [seat for seat in people if seat not in sheet.seated or sheet.at_the_table[seat].away]
    return gone if len(people) > 1 else []


def rematch_setup(sheet: Sheet, left_out: Sequence[int]) -> Setup:
    """Returns the setup for a rematch, in the latest order. Computers fill in if too few players are left."""
    seats = [seat for seat in sheet.clockwise if seat not in left_out]
    players = [sheet.at_the_table[seat] for seat in seats]
    starts = tuple(map(sheet.rules.full_head_start, seats))
    while len(players) < SEATS[0]:
        players.append(character(Level.CASUAL, [player.name for player in players]))
    return Setup(tuple(players), replace(sheet.rules.for_another_game(), head_starts=starts * any(starts)))


def own_table(store: Store, tracker: StatisticsTracker, player: Player) -> LastTable | None:
    """Returns the table at which the person last played the computer in an ordinary game."""

    def is_theirs(players: tuple[Player, ...]) -> bool:
        return [store.people.key_of(each.person) for each in players if not each.level] == [player.person]

    if is_theirs((last := store.table_for(together=False)).players):
        return last
    tracker.catch_up()
    finished = (
        tracker.game(result)
        for result in tracker.statistics.person_records[player.person or ""].games
        if not (result.real_cards or result.daily or result.rung)
        and sum(bool(each.person) for each in result.outcomes) == 1
    )
    latest = (
        next(
            (game for game in games if game and is_theirs(game.players) and not game.sheet.is_a_challenge),
            None,
        )
        for games in (finished, store.games.unfinished().values())
    )
    if not (game := max(filter(None, latest), key=lambda each: each.recency, default=None)):
        return None
    setup = rematch_setup(game.sheet, left_out=())
    return LastTable(tuple(each if each.level else player for each in setup.players), setup.rules)
