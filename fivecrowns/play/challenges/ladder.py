"""The ladder: matches against one character each, and the badges that stored games have earned."""

from collections.abc import Collection

from fivecrowns.bots.characters import ON_RUNG
from fivecrowns.bots.rungs import RULES, RUNGS
from fivecrowns.game.players import Player, Setup, same_name
from fivecrowns.play.challenges.progress import Played, Progress
from fivecrowns.storage.store import Store

_MEASURED = 910, 940, 1000, 1030, 1070, 1120, 1180, 1230, 1320, 1340, 1380, 1390, 1480, 1540, 1640, 1800
RATINGS = dict(zip(RUNGS, _MEASURED, strict=True))
"""Each rung's rating, as measured by build/bench_ladder.py. See docs/strength.md."""


def opponent(rung: int, taken: Collection[str] = ()) -> Player:
    """Returns the rung's character. Nobody can stand in for it, so it gets a numeral if its name is taken."""
    level, name, face = ON_RUNG[rung]
    if any(same_name(name, other) for other in taken):
        name += " II"
    return Player(name, face, level, rung=rung)


def nearest_to(rating: int) -> Player:
    """Returns the character whose rating is nearest to this one."""
    return opponent(min(RATINGS, key=lambda rung: abs(RATINGS[rung] - rating)))


def ladder_match(player: Player, rung: int) -> Setup:
    return Setup((player, opponent(rung, [player.name])), RULES)


def unfinished_match(store: Store, person: str | None, rung: int) -> str | None:
    """Returns the key of the person's unfinished match on this rung, or None."""
    return next((key for key, game in store.challenges_of(person).items() if game.sheet.rung == rung), None)


def beats(game: Played) -> bool:
    """Returns whether the person won alone. A match has no total if it was cut short, or aided by an undo."""
    winners = [each for each in game.result.outcomes if each.place == 1]
    return winners == [game.outcome] and game.outcome.total is not None


def outplays(game: Played) -> bool:
    rung, marks = game.result.rung, game.marks
    if not rung or not marks or game.outcome.total is None:
        return False
    return (marks.in_a_contest.rating or 0) >= RATINGS[rung]


def earns_the_badge(game: Played) -> bool:
    return beats(game) or outplays(game)


def badges(progress: Progress, person: str | None) -> set[int]:
    """Returns the rungs whose badge the person has."""
    return {rung for game in progress.games(person) if (rung := game.result.rung) and earns_the_badge(game)}


def outplayed(progress: Progress, person: str | None) -> set[int]:
    return {rung for game in progress.games(person) if (rung := game.result.rung) and outplays(game)}


def suggested(progress: Progress, person: str | None) -> int:
    """Returns the rung above the highest that has a badge, or else the top one."""
    return min(max(badges(progress, person), default=0) + 1, len(RUNGS))
