"""Entering one round's scores on the pad, a player at a time, or correcting them."""

from fivecrowns.commands import Refused
from fivecrowns.core.cards import JOKER, RANKS, Card, Suit, card_of
from fivecrowns.game.pad import is_possible, names_a_card, players_on, read_points, round_on, terms_in
from fivecrowns.game.tally import POINTS
from fivecrowns.play.pad.pad import Pad
from fivecrowns.words import pad as words
from fivecrowns.words.cards import rank, spoken_rank
from fivecrowns.words.text import Text, verbatim

_FACE_CARDS = {"j": 11, "q": 12, "k": 13}


def points_in(text: str, allowed: range) -> int:
    """Returns the points that were typed. Raises Refused if they cannot be read or are out of range."""
    points = read_points(text)
    if points is None or points not in allowed:
        raise Refused(words.NOT_POINTS(least=allowed[0], most=allowed[-1]))
    return points


class LineEntry:
    """The entry of one line of scores. It takes any score, and says which ones deserve a question."""

    def __init__(self, pad: Pad, line: int, seat: int | None = None) -> None:
        sheet = pad.sheet
        self._pad, self.line = pad, line
        self.round, self.seats = round_on(sheet, line), players_on(sheet, line)
        self.wild, self.table_size = sheet.rules.wild(self.round), len(sheet.seated_for(line))
        self._written = sheet.scores[line] if line < len(sheet.scores) else None
        known = dict(enumerate(self._written.points)) if self._written else pad.saved.draft
        self.points = {each: points for each in self.seats if (points := known.get(each)) is not None}
        self.seat = (*self.missing, self.seats[-1])[0] if seat is None else seat

    @property
    def missing(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.points]

    @property
    def points_for_going_out(self) -> int:
        return -self._pad.sheet.rules.values.bonus

    @property
    def _cards(self) -> dict[str, Card]:
        """Each card that a sum can name, in English or in the player's language."""
        ranks = _FACE_CARDS | {name(each).casefold(): each for each in RANKS for name in (rank, spoken_rank)}
        cards = {name: card_of(each, Suit.SPADES) for name, each in ranks.items()}
        return cards | dict.fromkeys(("jk", "joker"), JOKER)

    @property
    def _earlier_bonuses(self) -> set[int]:
        """The negative scores on the sheet. The family has confirmed each of them once."""
        return {
            points for score in self._pad.sheet.scores for points in score.points if points and points < 0
        }

    def read(self, text: str, *, by_card: bool) -> tuple[int, list[Text]]:
        """Returns a sum's points and how each term counts, or raises Refused.

        If the sum names a card, or a card key was used, then its numbers are cards too.
        """
        cards = self._cards if by_card or names_a_card(text) else {}
        points = read_points(text, {name: self.points_of(card) for name, card in cards.items()})
        if points is None or points not in POINTS:
            raise Refused(words.NOT_A_SCORE(least=POINTS[0], most=POINTS[-1]))
        terms = terms_in(text)
        if cards and (too_low := [term for term in terms if term in ("1", "2")]):
            raise Refused(words.NO_SUCH_CARD(number=too_low[0]))
        return points, [self.counted(cards[term]) if term in cards else verbatim(term) for term in terms]

    def points_of(self, card: Card) -> int:
        return self._pad.sheet.rules.values.of(card, self.wild)

    def counted(self, card: Card) -> Text:
        """Returns a card's points, with its name unless they are the number on its face."""
        points = self.points_of(card)
        if card.is_wild(self.wild):
            return (words.WILD_POINTS if card.suit else words.JOKER_POINTS)(points=points)
        face = rank(card.rank)
        return face if face.isdecimal() else verbatim(f"{face} {points}")

    def doubts(self, points: int) -> bool:
        """Returns whether the rules cannot give this score, and it has not been confirmed before."""
        is_new = points != self.points.get(self.seat) and points not in self._earlier_bonuses
        return is_new and not is_possible(points, self._pad.sheet.rules, self.round, self.table_size)

    def enter(self, points: int | None) -> None:
        """Sets the current seat's score, or with None erases it."""
        if points is None:
            self.points.pop(self.seat, None)
        else:
            self.points[self.seat] = points
        if not self._written and self.points != self._pad.saved.draft:
            self._pad.note(dict(self.points))

    def move_on(self) -> bool:
        """Moves to the next seat with no score. Returns whether there is one."""
        self.seat = next(iter(self._pad.sheet.starting_at(self.seat, self.missing)), self.seat)
        return bool(self.missing)

    def who_went_out(self) -> list[int | None]:
        """Returns the possible answers, where None is nobody. With no answer, the round is in doubt."""
        goal, written = self.points_for_going_out, self._written
        # Others can score 0 on their last turn, and a lower score may be a bonus that the pad does not know.
        seats = [seat for seat in self.seats if self.points[seat] <= goal]
        seats = [seat for seat in seats if self.points[seat] in self._earlier_bonuses] or seats
        if written and self.seat not in seats:
            out = written.out
            if not seats if out is None else self.points[out] == written.points[out]:
                return [out]
        return [*seats]

    def write(self, out: int | None) -> None:
        self._pad.write(self.line, self.points, out)
