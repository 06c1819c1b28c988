"""The ladder: matches against one character each, and the badges that stored games have earned."""

from collections.abc import Collection

from msgspec.structs import replace

from fivecrowns.bots.characters import ON_RUNG
from fivecrowns.bots.rungs import RULES, RUNGS
from fivecrowns.game.players import Player, Setup, same_name
from fivecrowns.play.challenges.progress import Played, Progress
from fivecrowns.storage.games.screen_games import SavedGame
from fivecrowns.storage.store import Store

_MEASURED = 910, 940, 1000, 1030, 1070, 1120, 1180, 1230, 1320, 1340, 1380, 1390, 1480, 1540, 1640, 1800
RATINGS = dict(zip(RUNGS, _MEASURED, strict=True))
"""Each rung's rating, as measured by build/bench_ladder.py. See docs/strength.md."""
# Version 1.1.0 graded a little differently, and its badges must stay. Near the top, one slip costs hundreds.
_RATINGS_FOR_OLD_GAMES = {rung: min(rating - 100, 1500) for rung, rating in RATINGS.items()}


def opponent(rung: int, taken: Collection[str] = ()) -> Player:
    """Returns the rung's character. Nobody can stand in for it, so it gets a numeral if its name is taken."""
    player = ON_RUNG[rung]
    is_taken = any(same_name(player.name, other) for other in taken)
    return replace(player, name=f"{player.name} II") if is_taken else player


def nearest_to(rating: int) -> Player:
    """Returns the character whose rating is nearest to this one."""
    return opponent(min(RATINGS, key=lambda rung: abs(RATINGS[rung] - rating)))


def ladder_match(player: Player, rung: int) -> Setup:
    return Setup((player, opponent(rung, [player.name])), RULES)


def unfinished_match(store: Store, person: str | None, rung: int) -> tuple[str, SavedGame] | None:
    """Returns the person's unfinished match on this rung, with its key, or None."""
    return next((each for each in store.challenges_of(person).items() if each[1].sheet.rung == rung), None)


def counts(game: Played) -> bool:
    """Returns whether the match was played to its end with no undo and no hint. 1.1.0 allowed hints."""
    return game.outcome.total is not None and (game.result.old or not game.result.hinted)


def beats(game: Played) -> bool:
    return [each for each in game.result.outcomes if each.place == 1] == [game.outcome]


def outplays(game: Played) -> bool:
    rung, rating = game.result.rung, game.marks and game.marks.in_a_contest.rating
    needed = _RATINGS_FOR_OLD_GAMES if game.result.old else RATINGS
    return bool(rung and rating and rating >= needed[rung])


def earns_the_badge(game: Played) -> bool:
    return counts(game) and (beats(game) or outplays(game))


def badges(progress: Progress, person: str | None) -> set[int]:
    """Returns the rungs whose badge the person has."""
    return {rung for game in progress.games(person) if (rung := game.result.rung) and earns_the_badge(game)}


def suggested(progress: Progress, person: str | None) -> int:
    """Returns the rung above the highest that has a badge, or else the top one."""
    return min(max(badges(progress, person), default=0) + 1, len(RUNGS))
