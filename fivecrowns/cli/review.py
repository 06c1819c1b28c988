"""`fivecrowns review`: play and luck in a finished game's file."""

import json
from argparse import Namespace
from collections.abc import Iterator

from fivecrowns.cli.errors import BadInput
from fivecrowns.cli.output import say
from fivecrowns.coach.margin import margin
from fivecrowns.coach.review import Review, review_game
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.state import Phase
from fivecrowns.storage.files.problems import Unreadable
from fivecrowns.storage.games.screen_games import load_game
from fivecrowns.words.coach import verdict
from fivecrowns.words.coach.reasons import contrast
from fivecrowns.words.home.storage import unreadable
from fivecrowns.words.match.results import head_start_note
from fivecrowns.words.match.table import SITS_OUT, line_name

_MISTAKES_PER_PERSON = 3


def run(args: Namespace) -> int:
    if isinstance(found := load_game(args.file), Unreadable):
        raise BadInput(f"cannot review {args.file}. {unreadable(found)}")
    saved, game = found
    if game.table.phase is not Phase.OVER:
        raise BadInput(f"cannot review {args.file}. The game is not finished.")
    review, sheet = review_game(saved.record), saved.sheet
    if args.json:
        say(json.dumps({"seats": list(_seats(sheet, review, saved.helped))}, separators=(",", ":")))
    else:
        say("\n".join(_in_words(sheet, review, saved.helped)))
    return 0


def _seats(sheet: Sheet, review: Review, helped: set[int]) -> Iterator[dict[str, object]]:
    for seat, player in enumerate(sheet.players):
        luck, choices = review.luck(seat), review.choices(seat, helped)
        kinds = {"deals": luck.deals, "draws": luck.draws, "upcards": luck.upcards}
        yield {
            "name": player.name,
            "score": sheet.totals[seat],
            "place": sheet.places[seat] if seat in sheet.contenders else None,
            "left": seat in sheet.listed and seat not in sheet.contenders,
            "lost": round(float(review.points_lost(seat)), 1),
            "luck": round(luck.points, 1),
            "rating": choices.rating,
            "accuracy": choices.accuracy,
            "luck_by_kind": {kind: round(float(points), 1) for kind, points in kinds.items()},
            "mistakes": len(review.mistakes(seat)),
        }


def _in_words(sheet: Sheet, review: Review, helped: set[int]) -> Iterator[str]:
    names, scores = sheet.names, sheet.totals
    for seat in sheet.people or [0]:
        split = margin(review, sheet, seat)
        yield verdict.verdict(split, names, to_them=False)
        yield f"  Against {names[split.rival]}, with + for what was good for {names[seat]}:"
        yield from (f"  {name:18}{points:+5}" for name, _, points in verdict.parts(split))
        yield f"  {verdict.outcome(split, names)}."
        for decision in review.mistakes(seat)[:_MISTAKES_PER_PERSON]:
            assert decision.grade.why
            better, worse = contrast(decision.grade.why)
            yield f"  {line_name(sheet.rules, decision.round)}: {verdict.cost(decision)}."
            yield f"    {better} {worse}"
        yield ""
    yield "Score  Lost by play  Luck  Rating"
    for seat in sheet.listed_by_place:
        luck, rating = review.luck(seat).whole_points, review.choices(seat, helped).rating or "-"
        name = names[seat] if seat in sheet.contenders else f"{names[seat]} ({SITS_OUT()})"
        yield f"{scores[seat]:5}  {review.points_lost(seat):12.0f}  {luck:+4}  {rating:>6}  {name}"
    if note := head_start_note(sheet):
        yield note
