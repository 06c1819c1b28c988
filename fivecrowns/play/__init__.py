"""A game in progress: who sits where, whose hand may be shown, and background thinking."""
