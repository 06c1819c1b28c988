"""The reasons for and against each pile."""

from fractions import Fraction

from msgspec.structs import replace

from fivecrowns.bots import winning
from fivecrowns.coach.claims import Claim, Reason
from fivecrowns.coach.outlook import Outlook
from fivecrowns.coach.plans import Plan, after_taking
from fivecrowns.core.cards import Card, without
from fivecrowns.core.grouping import are_near
from fivecrowns.core.solver import penalty
from fivecrowns.game.actions import Pile
from fivecrowns.game.state import View
from fivecrowns.game.to_win import target


def for_either_pile(view: View, ahead: Outlook) -> Reason | None:
    """Returns a reason if the choice of pile makes little or no difference, or else None."""
    top = view.table.discards[-1]
    score = ahead.score_with(top)
    if winning.better_pile(view):
        return None
    if ahead.chance(card for card in Card if ahead.score_with(card) != score).copies:
        close = view.table.last_turn and 0 < score == round(ahead.average) < ahead.score
        return Reason(Claim.EITHER_IS_CLOSE, top, score=score) if close else None
    if view.table.last_turn:
        return Reason(Claim.EITHER_SCORES, top, score=score)
    return None if score else Reason(Claim.EITHER_GOES_OUT, top)


def for_taking(view: View, ahead: Outlook, plan: Plan) -> Reason:
    """Returns the reason to take the top discard. Its figures assume the plan's discard."""
    table, top = view.table, view.table.discards[-1]
    score = table.rules.score(penalty(plan.kept, table.wild))
    reason = Reason(Claim.TAKE_SCORES, top, plan.discard, score, ahead.score)
    if not score:
        return replace(reason, claim=Claim.TAKE_MELDS_ALL if table.last_turn else Claim.TAKE_GOES_OUT)
    if (percents := _percents(view))[1] > percents[0]:
        return replace(reason, claim=Claim.TAKE_TO_WIN, figures=percents[::-1])
    if table.last_turn:
        average = round(ahead.average)
        return replace(reason, claim=Claim.TAKE_BEATS_AVERAGE, average=average) if score < average else reason
    reason = replace(reason, hope=Outlook(view, plan.kept).hope())
    if top not in plan.loose:
        meld = next(meld.cards for meld in plan.melds if top in meld.cards)
        return replace(reason, claim=Claim.TAKE_MELDS, partners=without(meld, top))
    if top.is_wild(table.wild):
        return replace(reason, claim=Claim.TAKE_IS_WILD)
    if near := next((card for card in without(plan.loose, top) if are_near(card, top, table.wild)), None):
        return replace(reason, claim=Claim.TAKE_MAKES_PAIR, partners=(near,))
    lower = plan.discard and top.points(table.wild) < plan.discard.points(table.wild)
    return replace(reason, claim=Claim.TAKE_IS_LOWER) if lower else reason


def for_drawing(view: View, ahead: Outlook) -> Reason:
    table, top = view.table, view.table.discards[-1]
    score, average = ahead.score_with(top), round(ahead.average)
    if (percents := _percents(view))[0] > percents[1]:
        most = needed.most if (needed := target(table, view.seat)) else None
        hope = ahead.hope_for_at_most(most) if most is not None and most < score else ahead.hope(top)
        return Reason(Claim.DRAW_TO_WIN, top, score=score, figures=percents, hope=hope)
    taken = after_taking(view)
    # A wild is given up only on a last turn, or to go out.
    spare = (card for card in taken.hand if table.last_turn or not score or not card.is_wild(table.wild))
    discard = min(spare, key=taken.left_after, default=top)
    if ahead.points_with[top] == ahead.points:
        may_meld = top.is_wild(table.wild) or any(are_near(card, top, table.wild) for card in view.hand)
        claim = Claim.DRAW_TOP_SAVES_NOTHING if may_meld else Claim.DRAW_TOP_IS_NO_USE
    elif score == ahead.score:
        claim = Claim.DRAW_TOP_SAVES_NOTHING
    elif (score := table.rules.score(taken.left_after(discard))) >= ahead.score:
        claim = Claim.DRAW_TOP_COSTS_A_WILD
    else:
        claim = Claim.DRAW_BEATS_TOP if table.last_turn and average < score else Claim.DRAW_TOP_LEAVES_POINTS
    return Reason(claim, top, discard, score, ahead.score, average, hope=ahead.hope(rather_than=top))


def against_taking(drawing: Reason) -> Reason:
    if drawing.hope:
        return Reason(Claim.BAD_TAKE_GIVES_UP_HOPE, drawing.card)
    return Reason(Claim.BAD_TAKE_IS_NO_BETTER, drawing.card)


def against_drawing(ahead: Outlook, taking: Reason) -> Reason:
    top = taking.card
    if taking.claim is Claim.TAKE_GOES_OUT:
        return Reason(Claim.BAD_DRAW_MAY_STAY_IN, top)
    if taking.claim is Claim.TAKE_MELDS_ALL:
        return Reason(Claim.BAD_DRAW_MAY_SCORE, top)
    chance = ahead.chance(ahead.scoring_less_than(taking.score))
    over_cap = ahead.points_with[top] > taking.score  # Above the cap, every score looks the same.
    if taking.claim is Claim.EITHER_GOES_OUT or over_cap or chance.roughly >= Fraction(1, 2):
        return Reason(Claim.BAD_DRAW_PASSES_IT_UP, top)
    claim = Claim.BAD_DRAW_SELDOM_BEATS if chance.copies else Claim.BAD_DRAW_CANNOT_BEAT
    return Reason(claim, top, score=taking.score, chance=chance)


def _percents(view: View) -> tuple[int, int]:
    """Returns the chance of winning by the draw pile and by the discard. Only a sure one is 0 or 100."""
    chances = winning.by_pile(view) or dict.fromkeys(Pile, 0)
    stock, top = (
        min(max(round(100 * each), each > 0), 100 - (each < 1))
        for each in (chances[Pile.STOCK], chances[Pile.DISCARD])
    )
    return int(stock), int(top)
