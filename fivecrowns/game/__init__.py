"""A game for 2 to 14 seats: immutable state, actions in, events out."""
