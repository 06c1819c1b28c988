"""The prompt that tells a player what to do now, and the score shown for their hand."""

from fivecrowns.core.melds import SMALLEST_MELD, meld_of
from fivecrowns.game.events import Dealt, Discarded, Event, GameEnded, LaidDown, Reshuffled, RoundEnded, actor
from fivecrowns.game.players import Help
from fivecrowns.game.state import Phase, Table
from fivecrowns.game.to_win import target
from fivecrowns.play.match.row import Held, cards_of
from fivecrowns.play.match.seat import Seat, VisibleMatch
from fivecrowns.play.match.sorting import breaks_a_meld
from fivecrowns.words.cards import label, named
from fivecrowns.words.coach import reasons as coach_words
from fivecrowns.words.coach.options import figures
from fivecrowns.words.lists import listed
from fivecrowns.words.match import events
from fivecrowns.words.match import seat as words
from fivecrowns.words.match.hand import HOW_TO_MOVE
from fivecrowns.words.match.results import to_win
from fivecrowns.words.match.table import PICK_UP, PICK_UP_LAST, POINTS
from fivecrowns.words.text import NOTHING, Text, sentences


def prompt(seat: Seat, by_keyboard: bool, by_touch: bool = False) -> Text:
    view, table = seat.view, seat.match.table
    if seat.hand.selection and not (view.must_discard and seat.hand.selected):
        return sentences(_warning(table), HOW_TO_MOVE(), words.TAKE_EITHER() if view.must_draw else NOTHING)
    if table.rules.open_hands and not view.on_turn:  # Several people are reading, so it cannot say "you".
        return for_onlookers(seat.match)
    if view.must_draw:
        return _for_drawing(seat)
    if not view.must_discard:
        return sentences(_news(seat.match, seat.number), _while_waiting(seat))
    return sentences(_warning(table), _for_discarding(seat, by_keyboard, by_touch and not by_keyboard))


def for_onlookers(match: VisibleMatch) -> Text:
    """Returns the prompt for when no hand is shown."""
    table = match.table
    if not table.in_play:
        return sentences(_news(match, None), words.SCORES_NEXT())
    return sentences(_news(match, None), words.WAITING_FOR(name=match.names[table.turn]))


def to_pick_up(match: VisibleMatch) -> Text:
    """In the last turns nothing needs hiding, since each hand is laid down before the next person plays."""
    table = match.table
    return sentences(
        _warning(table), (PICK_UP_LAST if table.last_turn else PICK_UP)(name=match.names[table.turn])
    )


def while_passing(match: VisibleMatch) -> Text:
    return sentences(NOTHING if match.table.last_turn else _news(match, None), to_pick_up(match))


def for_big_screen(match: VisibleMatch) -> Text:
    table = match.table
    if not table.in_play:
        return for_onlookers(match)
    if table.phase is Phase.DISCARD:
        return sentences(_warning(table), _news(match, None))
    whose = words.LAST_TURN_OF if table.last_turn else words.TURN_OF
    return sentences(_news(match, None), whose(name=match.names[table.turn]))


def hinted(seat: Seat) -> Text:
    """Returns the reason for the seat's hint, or NOTHING if it has no hint."""
    if not seat.hint:
        return NOTHING
    table, reason = seat.match.table, seat.hint.reason
    warning = sentences(_warning(table), to_win(table, seat.number) if seat.view.must_draw else NOTHING)
    if seat.help is Help.GUIDED:
        return sentences(warning, coach_words.in_short(reason))
    return sentences(warning, coach_words.move_and_why(reason), _why_it_breaks_a_meld(seat))


def weighed(seat: Seat, held: Held) -> Text:
    """Returns what discarding this card leaves and costs, or NOTHING before a hint or an answer."""
    if not seat.hints.options:
        return NOTHING
    return sentences(*figures(seat.hints.options, held.card, last_turn=seat.match.table.last_turn))


def score(seat: Seat, offered: Held | None = None) -> tuple[Text, Text]:
    """Returns a caption and the hand's score without the card that is `offered`, selected or hinted."""
    due = seat.view.must_discard
    discard = (offered or seat.hand.selected or seat.hinted_card) if due else None
    left = seat.points_left(discard)
    caption = words.AFTER_DISCARDING(card=named(discard.card)) if discard else words.LEFT_OVER()
    if due and not discard and left and (wild := _wild_to_discard(seat, left)):
        # Before the last turn, a score that counts on discarding a wild would tempt the player to do so.
        if seat.match.table.last_turn:
            caption = words.AFTER_DISCARDING(card=named(wild.card))
        else:
            caption, left = words.KEEPING_WILDS(), _left_with_every_wild(seat, left)
    points = seat.match.table.rules.score(left)
    return caption, words.AT_THE_CAP(points) if points < left else POINTS(points)


def _wild_to_discard(seat: Seat, at_best: int) -> Held | None:
    """Returns the wild whose discard leaves the fewest points, if no other card's does."""
    wilds = (held for held in seat.hand.order if held.card.is_wild(seat.match.table.wild))
    best = next((held for held in wilds if seat.points_left(held) == at_best), None)
    return best if best and _left_with_every_wild(seat, at_best) > at_best else None


def _left_with_every_wild(seat: Seat, default: int) -> int:
    others = (held for held in seat.hand.order if not held.card.is_wild(seat.match.table.wild))
    return min(map(seat.points_left, others), default=default)


def must_break_a_meld(seat: Seat) -> bool:
    """Whether every card lies in a meld, and yet no discard goes out."""
    is_all_melded = sum(map(len, seat.hand.row.melds)) == len(seat.hand.order)
    return seat.helped and seat.view.must_discard and is_all_melded and not seat.can_go_out


def recap(match: VisibleMatch, seat: int) -> list[Event]:
    """Returns what the others have done in public since this seat's last turn."""
    log = match.log
    ends = [at for at, event in enumerate(log) if isinstance(event, Discarded) and event.seat == seat]
    return [event for event in (log[ends[-1] :] if ends else log) if actor(event) != seat]


def why_last_turn(match: VisibleMatch, seat: int) -> Text:
    table = match.table
    if table.out is None:
        return NOTHING
    has_played = any(turn.seat == seat for turn in table.history)
    return (words.WENT_OUT if has_played else words.WENT_OUT_AT_ONCE)(name=match.names[table.out])


def _news(match: VisibleMatch, reader: int | None) -> Text:
    """Describes the latest move, unless it is the deal or the reader's own discard or lay-down."""
    latest = next(e for e in reversed(match.log) if not isinstance(e, Reshuffled | RoundEnded | GameEnded))
    if isinstance(latest, Dealt) or (isinstance(latest, Discarded | LaidDown) and latest.seat == reader):
        return NOTHING
    return events.told([latest], match.names)


def _while_waiting(seat: Seat) -> Text:
    table = seat.match.table
    if not table.in_play:
        return words.SCORES_NEXT()
    if not seat.holds_cards:
        return words.OTHERS_FINISH()
    if table.playing[table.playing.index(seat.number) - 1] == table.turn:
        return words.LAST_TURN_NEXT() if table.last_turn else words.YOU_ARE_NEXT()
    return words.LAST_TURN_TO_COME() if table.last_turn else words.SORT_MEANWHILE()


def _can_reach_the_target(seat: Seat) -> bool:
    """Once the card is drawn, what it takes to win is worth saying only if some discard can do it."""
    table = seat.match.table
    if not (to_win(table, seat.number) and (needed := target(table, seat.number))):
        return False
    return not seat.helped or needed.most is None or table.rules.score(seat.points_left()) <= needed.most


def _hopes_for_a_meld_too_many(seat: Seat) -> bool:
    """A pair's label asks for a third card, but five cards cannot hold two melds."""
    row = seat.hand.row
    return (
        len(row.order) < 2 * SMALLEST_MELD
        and bool(row.melds)
        and any(row.read(each).needs for each in row.groups)
    )


def _for_drawing(seat: Seat) -> Text:
    table = seat.match.table
    warning = sentences(_warning(table), to_win(table, seat.number) or why_last_turn(seat.match, seat.number))
    by_name = (
        words.YOUR_TURN_BY_NAME(name=seat.match.names[seat.number]) if table.rules.open_hands else NOTHING
    )
    if table.top and (meld := meld_of((*cards_of(seat.partners), table.top), table.wild)):
        return sentences(by_name, _warning(table), words.TAKE_FOR_A_MELD[meld.kind](card=named(table.top)))
    if not warning and _hopes_for_a_meld_too_many(seat):
        warning = words.ROOM_FOR_ONE_MELD()
    how = words.TAKE_EITHER() if table.stock_size else words.TAKE_OR_RESHUFFLE()
    return sentences(by_name, warning, NOTHING if by_name or warning else words.YOUR_TURN(), how)


def _for_discarding(seat: Seat, by_keyboard: bool, by_touch: bool) -> Text:
    table, chosen = seat.match.table, seat.hand.selected
    if seat.can_go_out and by_touch:
        return words.TAP_LAY_DOWN() if table.last_turn else words.TAP_GO_OUT()
    if seat.can_go_out:
        return words.CAN_GO_OUT[table.last_turn, by_keyboard]()
    if not chosen and _can_reach_the_target(seat):
        return sentences(to_win(table, seat.number), words.NOW_DISCARD())
    if not chosen and must_break_a_meld(seat):
        return words.ONE_MUST_GO()
    if by_keyboard:
        return words.DISCARD_BY_KEY()
    if chosen:
        return (words.TAP_DISCARD if by_touch else words.DISCARD_CHOSEN)(card=named(chosen.card))
    return words.DISCARD_BY_TOUCH() if by_touch else words.DISCARD_BY_POINTER()


def _why_it_breaks_a_meld(seat: Seat) -> Text:
    held, row = seat.hinted_card, seat.hand.row
    if not (held and seat.helped and breaks_a_meld(row, held)):
        return NOTHING
    made = [set(meld) for meld in row.melds]
    new = next((cards_of(meld) for meld in seat.arranged.melds if set(meld) not in made), None)
    return words.MELDS_INSTEAD(cards=listed([label(card) for card in new])) if new else words.WORTH_A_MELD()


def _warning(table: Table) -> Text:
    return words.LAST_TURN() if table.last_turn else NOTHING
