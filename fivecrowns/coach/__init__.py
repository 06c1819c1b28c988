"""Hints, the review of a game, and luck, with their reasons."""
