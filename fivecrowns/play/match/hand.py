"""A seat's row of cards, and how its player selects, moves and groups them. None of that is a move."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from fivecrowns.core.cards import Card, Cards
from fivecrowns.game.players import Sorting
from fivecrowns.play.match.landing import Landing, fits, joins, landed, onto, steps
from fivecrowns.play.match.row import Block, Held, Row, cards_of
from fivecrowns.play.match.sorting import in_order, with_singles_sorted


class Hand:
    def __init__(self, row: Row, size: int, save: Callable[[], None]) -> None:
        """It has `size` cards between turns, and calls `save` whenever the player has reordered them."""
        self.row, self._size, self._save = row, size, save
        self.selection: Block = ()  # This is one card, a whole group, or nothing.
        self.drawn: Held | None = None  # This is the card drawn most recently.
        self.earlier: list[Row] = []  # These are the rows since the last move, for undo.
        self._removed: list[tuple[Held, Row]] = []  # Each card that has left is kept with the row it left.
        self._stepping: tuple[Block, list[Row]] = (), []

    @property
    def order(self) -> tuple[Held, ...]:
        return self.row.order

    @property
    def cards(self) -> Cards:
        return self.row.cards

    @property
    def selected(self) -> Held | None:
        """The selected card, or None if a group or nothing is selected."""
        return self.selection[0] if len(self.selection) == 1 else None

    @property
    def _is_discard_due(self) -> bool:
        return len(self.order) > self._size

    def select(self, cards: Block) -> None:
        """Selects a card or a group, or lets go of it if it was selected."""
        self.selection = () if set(self.selection) == set(cards) else cards

    def click_card(self, held: Held) -> None:
        """Adds the selection to this card or its group if it belongs there, and otherwise selects the card.

        While a discard is due, a second click keeps the card selected, since it is often a slow double click.
        """
        row, selection = self.row, self.selection
        block = row.block_of(held)
        is_any_card = len(block) == 1 and any(each.card.is_wild(row.wild) for each in (*selection, held))
        if selection and not set(selection) & set(block) and not is_any_card and fits(row, selection, block):
            self.move(selection, onto(row, selection, held))
        elif not (self._is_discard_due and selection == (held,)):
            self.select((held,))

    def click_group(self, group: Block) -> None:
        """Adds the selection or the offered card to this group, or else selects the group."""
        row, offered = self.row, self.offered_to(group)
        carried = (offered,) if offered else self.selection
        if carried and not set(carried) & set(group) and joins(row, carried, group):
            self.move(carried, Landing(row.without(carried).blocks.index(group), len(group)))
        else:
            self.select(group)

    def offered_to(self, group: Block) -> Held | None:
        """Returns the selected card, or else the one just drawn, if this group would make a meld with it."""
        row = self.row
        drawn = self.drawn if self._is_discard_due and (self.drawn,) in row.blocks else None
        held = self.selected if self.selection else drawn
        if not held or held in group or not row.read((*group, held)).is_meld:
            return None
        # Every meld would take a wild, but none needs it.
        needs_it = not (held.card.is_wild(row.wild) and row.read(group).is_meld)
        return held if needs_it or self.selection else None

    def move(self, carried: Block, landing: Landing | None) -> None:
        self.hold(landed(self.row, carried, landing))

    def sort_another_way(self) -> None:
        """Sorts the loose cards and keeps the groups. After that it sorts by rank, and then by suit."""
        row = self.row
        by_rank, by_suit = (in_order(row, how) for how in (Sorting.BY_RANK, Sorting.BY_SUIT))
        kept = with_singles_sorted(row)
        is_sorted = row.order in (by_rank.order, by_suit.order, kept.order)
        self.hold(
            kept if row.groups and not is_sorted else by_suit if row.order == by_rank.order else by_rank
        )

    def hold(self, row: Row) -> None:
        """Changes to this row, in a way that can be undone. A row of other cards is out of date."""
        if set(row.order) != set(self.order):
            return
        if row != self.row:
            self.earlier.append(self.row)
            self.row, self._stepping = row, ((), [])
        self.selection = ()
        self._save()

    def step(self, carried: Block, by: int, *, to_a_group: bool = False, by_ear: bool = False) -> None:
        """Moves cards along by some landing places, or as far as the next group that they can join.

        Steps count from where the cards first were, so the cards passed on the way are left as they lay.
        For a listener they go through the hand as it is read, with its leftovers first.
        """
        stepped, rows = self._stepping
        if set(stepped) != set(carried) or self.row not in rows:
            rows = steps(self.row, carried)
            self.earlier.append(self.row)
            if by_ear:
                self.row = self.row.leftovers_first
                rows = list(dict.fromkeys(row.leftovers_first for row in steps(self.row, carried)))
        at = rows.index(self.row)
        ahead = rows[at + 1 :] if by > 0 else rows[:at][::-1]
        if to_a_group:
            mates = set(self.row.block_of(carried[0]))
            joined = (row for row in ahead if len(set(row.block_of(carried[0])) - mates) > 1)
            ahead = [*joined, *ahead[-1:]]
        self.row = ahead[: abs(by)][-1] if ahead else self.row
        self._stepping = carried, rows
        if self.earlier and self.row == self.earlier[-1]:
            self.earlier.pop()
            self._stepping = (), []
        self._save()

    def undo(self) -> None:
        earlier = self.earlier.pop()
        self._forget(self.earlier)
        self.row = replace(earlier, helped=self.row.helped)
        self._save()

    def add(self, card: Card) -> None:
        self.drawn = Held(card)
        self.row = self.row.with_blocks((*self.row.blocks, (self.drawn,)))
        self._forget([])

    def remove(self, held: Held) -> None:
        self._removed.append((held, self.row))
        self.row = self.row.without([held])
        self._forget([])

    def go_back_to(self, cards: Cards) -> None:
        """Restores the cards that the hand held before its last move."""
        had, wanted = Counter(self.cards), Counter(cards)
        for card in (had - wanted).elements():
            self.row = self.row.without([self.newest(card)])
        for card in (wanted - had).elements():
            self._bring_back(card)
        self._forget([])

    def find(self, cards: Iterable[Card]) -> list[Held]:
        """Returns a distinct `Held` for each of `cards`, searching from the left."""
        rest = list(self.order)
        return [rest.pop(cards_of(rest).index(card)) for card in cards]

    def newest(self, card: Card) -> Held:
        """Returns the copy of `card` that was just drawn. Failing that, it prefers a loose one."""
        twins = [held for held in reversed(self.order) if held.card is card]
        return min(twins, key=lambda held: (held is not self.drawn, len(self.row.block_of(held))))

    def _bring_back(self, card: Card) -> None:
        """A card returns to its group if that is still as the card left it."""
        row, left = self.row, [each for each in self._removed if each[0].card is card]
        if not left:
            self.row = row.with_blocks((*row.blocks, (Held(card),)))
            return
        self._removed.remove(left[-1])
        held, before = left[-1]
        block = before.block_of(held)
        mates = [at for at, each in enumerate(row.blocks) if {*each, held} == set(block)]
        gap = min(before.blocks.index(block), len(row.blocks))
        self.row = row.spliced(mates[0], mates[0] + 1, block) if mates else row.spliced(gap, gap, (held,))

    def _forget(self, earlier: list[Row]) -> None:
        self.earlier, self.selection, self._stepping = earlier, (), ((), [])
