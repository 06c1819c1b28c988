"""The end of a round, and of a game."""
