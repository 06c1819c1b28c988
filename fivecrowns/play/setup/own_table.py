"""Finds the opponents and the rules with which a person last played the computer."""

from msgspec.structs import replace

from fivecrowns.game.players import Player
from fivecrowns.game.sheet import Sheet
from fivecrowns.storage.people import LastTable
from fivecrowns.storage.statistics.family import StatisticsTracker
from fivecrowns.storage.store import Store


def own_table(store: Store, tracker: StatisticsTracker, player: Player) -> LastTable | None:
    """Returns the remembered table if it is theirs, or else that of their latest ordinary game."""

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
    game = max(filter(None, latest), key=lambda each: each.recency, default=None)
    return _table_of(game.sheet, player) if game else None


def _table_of(sheet: Sheet, player: Player) -> LastTable:
    players = tuple(
        sheet.at_the_table[seat] if sheet.at_the_table[seat].level else player for seat in sheet.clockwise
    )
    starts = tuple(map(sheet.rules.full_head_start, sheet.clockwise))
    return LastTable(players, replace(sheet.rules.for_another_game(), head_starts=starts * any(starts)))
