"""The reasons for and against a discard."""

from msgspec.structs import replace

from fivecrowns.bots import evaluator
from fivecrowns.coach.claims import Claim, Reason
from fivecrowns.coach.outlook import Chance, Outlook
from fivecrowns.core.cards import Card, without
from fivecrowns.core.grouping import are_near
from fivecrowns.core.solver import arrange, best_discard, penalty
from fivecrowns.game.actions import Discard, Move
from fivecrowns.game.state import View


def best_discards(view: View) -> list[Card]:
    """Returns the discards that the evaluator cannot tell from its best, the lowest score first."""
    costs = {move.card: cost for move, cost in evaluator.costs(view).items() if isinstance(move, Discard)}
    equals = (card for card, cost in costs.items() if cost <= min(costs.values()) + evaluator.NOISE)
    return sorted(equals, key=lambda card: (view.left_after(card), costs[card]))


def goes_out(view: View, move: Move) -> bool:
    return isinstance(move, Discard) and not view.left_after(move.card)


def for_discarding(view: View, card: Card) -> Reason:
    """Returns the reason for a discard. One that does not score lowest is compared with the one that does."""
    table, kept = view.table, without(view.hand, card)
    points, (obvious, fewest) = penalty(kept, table.wild), best_discard(view.hand, table.wild)
    if not points:
        return Reason(Claim.DISCARD_MELDS_ALL if table.last_turn else Claim.DISCARD_GOES_OUT, card)
    reason = Reason(Claim.DISCARD_SCORES, card, score=table.rules.score(points))
    if points == fewest:
        claim = Claim.DISCARD_LEAST_OVER_CAP if points > reason.score else Claim.DISCARD_SCORES_LEAST
        reason = replace(reason, claim=claim)
    elif fewest and not table.last_turn:
        if told_apart := _told_apart(view, card, obvious):
            reason = told_apart[0]
        elif _gain(view, card, obvious) >= -evaluator.NOISE:
            reason = _better_later(view, card, obvious)
    return reason if table.last_turn else replace(reason, hope=Outlook(view, kept).hope())


def between_discards(view: View, better: Card, worse: Card) -> tuple[Reason, Reason]:
    table = view.table
    good, bad = view.left_after(better), view.left_after(worse)
    if good and not table.last_turn:
        pro, con = _told_apart(view, better, worse) or (
            _better_later(view, better, worse),
            Reason(Claim.BAD_DISCARD_WORSE_LATER, worse),
        )
        # A score that is low, but not the lowest, needs a reason for the points that it gives up.
        gives_up_points = pro.score > table.rules.score(best_discard(view.hand, table.wild)[1])
        if pro.claim is Claim.DISCARD_SCORES_LESS and gives_up_points:
            pro = _what_the_points_buy(view, pro)
        return pro, con
    if table.last_turn:
        against = Claim.BAD_DISCARD_SCORES_MORE
    elif bad:
        against = Claim.BAD_DISCARD_STAYS_IN
    else:  # Both go out, so all that differs is what the next player is offered.
        against = Claim.BAD_DISCARD_LOSES_WILD if worse.is_wild(table.wild) else Claim.BAD_DISCARD_FEEDS_NEXT
    return for_discarding(view, better), Reason(against, worse, score=table.rules.score(bad))


def _what_the_points_buy(view: View, scoring_less: Reason) -> Reason:
    """Adds to the reason how the discard compares with the one that scores lowest."""
    lowest = for_discarding(view, scoring_less.card)
    if lowest.claim not in (Claim.DISCARD_MORE_OUTS, Claim.DISCARD_MORE_MELDING):
        return replace(lowest, hope=None)
    return replace(lowest, claim=Claim.DISCARD_PAYS_FOR_HOPE, hope=None)


def _told_apart(view: View, better: Card, worse: Card) -> tuple[Reason, Reason] | None:
    """Returns reasons from the most important countable thing in which `better` is ahead, or None."""
    wild, kept = view.table.wild, without(view.hand, better)
    good, bad = Outlook(view, kept), Outlook(view, without(view.hand, worse))
    pro = Reason(Claim.DISCARD_SCORES, better, worse, good.score, bad.score)
    con = Reason(Claim.DISCARD_SCORES, worse, score=bad.score)

    def by(gain: Claim, loss: Claim, figures: tuple[int, int] = (0, 0)) -> tuple[Reason, Reason]:
        return replace(pro, claim=gain, figures=figures), replace(con, claim=loss)

    def by_chance(gain: Claim, more: Chance, fewer: Chance) -> tuple[Reason, Reason] | None:
        copies = more.copies, fewer.copies
        return by(gain, Claim.BAD_DISCARD_FEWER_CHANCES, copies) if more.copies > fewer.copies else None

    if worse.is_wild(wild) and not better.is_wild(wild):
        return by(Claim.DISCARD_KEEPS_WILD, Claim.BAD_DISCARD_LOSES_WILD)
    if found := by_chance(Claim.DISCARD_MORE_OUTS, good.chance(good.outs), bad.chance(bad.outs)):
        return found
    if pro.score < con.score:
        return by(Claim.DISCARD_SCORES_LESS, Claim.BAD_DISCARD_SCORES_MORE)
    averages = round(good.average), round(bad.average)
    if averages[0] < averages[1]:
        return by(Claim.DISCARD_LOWER_NEXT, Claim.BAD_DISCARD_WORSE_LATER, averages)
    if good.points < bad.points:
        return by(Claim.DISCARD_LESS_OVER_CAP, Claim.BAD_DISCARD_MORE_OVER_CAP)
    if _feeds_next_seat(view, worse) and not _feeds_next_seat(view, better):
        return by(Claim.DISCARD_FEEDS_NOBODY, Claim.BAD_DISCARD_FEEDS_NEXT)
    loose = arrange(kept, wild).leftover
    if worse in loose and not any(are_near(card, better, wild) for card in loose):
        pro = replace(pro, partners=tuple(c for c in without(loose, worse) if are_near(c, worse, wild)))
    if pro.partners:
        return by(Claim.DISCARD_KEEPS_PAIR, Claim.BAD_DISCARD_SPLITS_PAIR)
    # Beside cards that go out, a few more that only meld are no reason.
    if bad.chance(bad.outs).copies:
        return None
    return by_chance(Claim.DISCARD_MORE_MELDING, good.chance(good.melding), bad.chance(bad.melding))


def _better_later(view: View, card: Card, other: Card) -> Reason:
    """Returns the evaluator's word, for when nothing that can be counted tells two discards apart."""
    gain, score = _gain(view, card, other), view.table.rules.score
    claim = Claim.DISCARD_BETTER_LATER if gain > evaluator.NOISE else Claim.DISCARD_AS_GOOD_LATER
    scores = score(view.left_after(card)), score(view.left_after(other))
    return Reason(claim, card, other, *scores, figures=(round(gain), 0))


def _gain(view: View, card: Card, other: Card) -> float:
    costs = evaluator.costs(view)
    return costs[Discard(view.seat, other)] - costs[Discard(view.seat, card)]


def _feeds_next_seat(view: View, card: Card) -> bool:
    table = view.table
    following = table.left_of(view.seat, table.playing)
    taken = [turn.took for turn in table.history if turn.seat == following and turn.took]
    return card.is_wild(table.wild) or any(are_near(card, other, table.wild) for other in taken)
