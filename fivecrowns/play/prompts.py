"""The one line that says what to do now, or what has just happened."""

from fivecrowns.game.events import Dealt, Discarded, GameEnded, Reshuffled, RoundEnded
from fivecrowns.game.players import Help
from fivecrowns.play import assist
from fivecrowns.play.seat import Referee, Seat
from fivecrowns.words import coach, events
from fivecrowns.words import seat as words
from fivecrowns.words.cards import named
from fivecrowns.words.text import NOTHING, Text, sentences


def prompt(seat: Seat, by_keyboard: bool) -> Text:
    view, table = seat.view, seat.match.table
    if view.must_draw:
        return _for_drawing(seat)
    if not view.must_discard:
        return latest_news(seat.match, seat.number)
    if seat.can_go_out:
        return sentences(words.LAST_TURN(), words.CAN_MELD_ALL()) if table.last_turn else words.CAN_GO_OUT()
    return sentences(_warning(seat), words.DISCARD_BY_KEY() if by_keyboard else words.DISCARD_BY_POINTER())


def hinted(seat: Seat) -> Text:
    """The reason for the hint, if one has come."""
    return sentences(_warning(seat), coach.advice(seat.hint.reason)) if seat.hint else NOTHING


def latest_news(match: Referee, reader: int | None) -> Text:
    """For an onlooker, or a seat that is waiting. Nobody is told of their own discard."""
    table = match.table
    latest = next(e for e in reversed(match.log) if not isinstance(e, Reshuffled | RoundEnded | GameEnded))
    if isinstance(latest, Dealt) or (isinstance(latest, Discarded) and latest.seat == reader):
        return words.IS_NEXT(name=match.names[table.turn])
    return sentences(words.LAST_TURNS() if table.last_turn else NOTHING, events.sentence(latest, match.names))


def _for_drawing(seat: Seat) -> Text:
    table = seat.match.table
    warning = NOTHING
    if table.out is not None:
        warning = sentences(words.LAST_TURN(), words.WENT_OUT(name=seat.match.names[table.out]))
    if table.top and seat.help is Help.GUIDED and assist.partners_of_top(seat.view):
        return sentences(warning, words.TOP_WOULD_MELD(card=named(table.top)))
    how = words.TAKE_EITHER() if table.stock_size else words.TAKE_OR_RESHUFFLE()
    return sentences(warning or words.YOUR_TURN(), how)


def _warning(seat: Seat) -> Text:
    return words.LAST_TURN() if seat.match.table.last_turn else NOTHING
