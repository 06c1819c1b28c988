"""Hints, the review of a game, luck, ratings and puzzles, with their reasons."""
